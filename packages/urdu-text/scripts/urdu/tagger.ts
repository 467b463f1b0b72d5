import { createRandom } from "@urdu-sa/core";
import { type TaggerModel, createWordReader } from "../../src/tagger.js";
import type { TaggedSentence } from "./corpus.js";
import { createCrfTrainer } from "./crf.js";

const EPOCHS = 8;

export function trainTagger(sentences: readonly TaggedSentence[], seed: number): TaggerModel {
  const random = createRandom(seed);
  const tags = [...new Set(sentences.flatMap((sentence) => sentence.tags))].sort();
  const read = createWordReader();
  // In parts of the corpus a number carries a neighbour's tag.
  const examples = sentences.map((sentence) => ({
    sequence: read(sentence.words),
    gold: sentence.tags.map((tag, at) => tags.indexOf(/^\d/.test(sentence.words[at]) ? "CD" : tag)),
  }));
  const trainer = createCrfTrainer({ labels: tags.length, slotBits: 20, rate: 0.2, dropout: 0.2, random: random.next });
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { sequence, gold } of random.shuffle(examples)) trainer.learn(sequence, gold);
  }
  return { tags, crf: trainer.finish() };
}
