import type { MorphologyModel } from "../../src/morphology/rules.js";
import { createUrduStemmer } from "../../src/morphology/stemmer.js";
import { createNormalizer } from "../../src/normalize.js";
import type { TaggedSentence } from "../../../../benchmarks/tagged.js";
import { Tally } from "./corpus.js";

/** The words that are nearly always tagged as names, and that the stemmer's rules would cut. */
export function learnNames(sentences: readonly TaggedSentence[], model: Omit<MorphologyModel, "names">): string[] {
  const normalize = createNormalizer(model.spelling);
  const stem = createUrduStemmer({ ...model, names: [] }, false);
  const votes = new Tally();
  for (const { words, tags } of sentences)
    words.forEach((word, at) => votes.add(normalize(word), tags[at] === "NNP" ? 1 : -2));
  return [...votes.keys()].filter((word) => votes.of(word) > 0 && stem(word) !== word && !word.endsWith("وں")).sort();
}
