import { type Random, createRandom } from "@urdu-sa/core";
import type { TaggedSentence } from "../../../../benchmarks/tagged.js";
import { fusedVerbRoot } from "../../src/fused-verbs.js";
import { type TaggerModel, createWordReader } from "../../src/tagger.js";
import { createCrfTrainer } from "./crf.js";

const EPOCHS = 12;

/** In parts of the corpus a number carries a neighbour's tag, and throughout it a fused verb is called a noun. */
const corrected = (word: string, tag: string): string => (/^\d/.test(word) ? "CD" : fusedVerbRoot(word) ? "VBF" : tag);

/** People's texts run to several sentences, and often lack the last stop. */
function asTexts(sentences: readonly TaggedSentence[], random: Random): TaggedSentence[] {
  const texts: TaggedSentence[] = [];
  for (let at = 0; at < sentences.length;) {
    const group = sentences.slice(at, (at += 1 + random.below(3)));
    const end = random.next() < 0.5 ? -1 : undefined;
    texts.push({
      words: group.flatMap(({ words }) => words).slice(0, end),
      tags: group.flatMap(({ tags }) => tags).slice(0, end),
    });
  }
  return texts.filter(({ words }) => words.length > 0);
}

export function trainTagger(sentences: readonly TaggedSentence[], seed: number): TaggerModel {
  const random = createRandom(seed);
  const tags = [...new Set(sentences.flatMap((sentence) => sentence.tags))].sort();
  const read = createWordReader();
  const trainer = createCrfTrainer({
    labels: tags.length,
    slotBits: 20,
    rate: 0.2,
    dropout: 0.35,
    random: random.next,
  });
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const text of random.shuffle(asTexts(sentences, random))) {
      const gold = text.tags.map((tag, at) => tags.indexOf(corrected(text.words[at], tag)));
      trainer.learn(read(text.words), gold);
    }
  }
  return { tags, crf: trainer.finish() };
}
