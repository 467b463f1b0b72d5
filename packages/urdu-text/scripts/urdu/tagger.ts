import { createRandom } from "@urdu-sa/core";
import { fusedVerbRoot } from "../../src/fused-verbs.js";
import { type TaggerModel, createWordReader } from "../../src/tagger.js";
import type { TaggedSentence } from "../../../../benchmarks/tagged.js";
import { createCrfTrainer } from "./crf.js";

const EPOCHS = 12;

/** In parts of the corpus a number carries a neighbour's tag, and throughout it a fused verb is called a noun. */
const corrected = (word: string, tag: string): string => (/^\d/.test(word) ? "CD" : fusedVerbRoot(word) ? "VBF" : tag);

export function trainTagger(sentences: readonly TaggedSentence[], seed: number): TaggerModel {
  const random = createRandom(seed);
  const tags = [...new Set(sentences.flatMap((sentence) => sentence.tags))].sort();
  const read = createWordReader();
  const examples = sentences.map((sentence) => ({
    sequence: read(sentence.words),
    gold: sentence.tags.map((tag, at) => tags.indexOf(corrected(sentence.words[at], tag))),
  }));
  const trainer = createCrfTrainer({
    labels: tags.length,
    slotBits: 20,
    rate: 0.2,
    dropout: 0.35,
    random: random.next,
  });
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { sequence, gold } of random.shuffle(examples)) trainer.learn(sequence, gold);
  }
  return { tags, crf: trainer.finish() };
}
