import { numberBetween, positiveNumber, wholeNumber } from "@urdu-sa/core";
import { either } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { unitsOption } from "../units/vocabulary.js";
import { MAX_DIMENSIONS } from "../vectors/word-vectors.js";
import { watchOptions } from "../watch-options.js";

const subwordOptions = v.pipe(
  v.strictObject({
    minLength: v.optional(wholeNumber(1, 20), 3),
    maxLength: v.optional(wholeNumber(1, 20), 6),
    maxNgrams: v.optional(wholeNumber(1), 200_000),
  }),
  v.forward(
    v.check(({ minLength, maxLength }) => minLength <= maxLength, "must be at least minLength"),
    ["maxLength"],
  ),
);

export type SubwordSettings = v.InferOutput<typeof subwordOptions>;

/** The options that decide what is learnt. They are plain data, so a learner may hold them among its own. */
export const trainingOptions = v.strictObject({
  model: v.optional(v.picklist(["skip-gram", "cbow"]), "skip-gram"),
  units: v.optional(unitsOption(), "words"),
  dimensions: v.optional(wholeNumber(1, MAX_DIMENSIONS), 300),
  window: v.optional(wholeNumber(1, 100), 5),
  negatives: v.optional(wholeNumber(1, 100), 5),
  epochs: v.optional(wholeNumber(1, 10_000), 5),
  minCount: v.optional(wholeNumber(1), 5),
  maxWords: v.optional(wholeNumber(1)),
  /** Words more frequent than about this share of the corpus are thinned out. 0 keeps them all. */
  subsample: v.optional(numberBetween(0, 1), 0.001),
  /** 0.025 for skip-gram and 0.05 for CBOW when left out. It falls evenly to almost nothing. */
  learningRate: v.optional(v.pipe(positiveNumber(), v.maxValue(1))),
  subwords: v.optional(
    either((given) => typeof given === "object", subwordOptions, v.boolean()),
    false,
  ),
});

export const runOptions = v.strictObject({
  ...trainingOptions.entries,
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1), 0),
  /** Every core when left out. Browsers use one thread. */
  threads: v.optional(wholeNumber(1, 1024)),
  /** Threads overwrite each other's rows, so no two runs are equal. It scales further on many cores. */
  lockFree: v.optional(v.boolean(), false),
  ...watchOptions,
});

/** The options of `trainWordVectors`. */
export type WordVectorsOptions = v.InferInput<typeof runOptions>;
export type Settings = v.InferOutput<typeof runOptions>;

export function subwordSettings({ subwords }: Settings): SubwordSettings | undefined {
  return subwords === true ? v.parse(subwordOptions, {}) : subwords || undefined;
}
