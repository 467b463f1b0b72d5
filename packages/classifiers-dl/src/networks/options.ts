import { numberBetween, wholeNumber } from "@urdu-sa/core";
import { either } from "@urdu-sa/core/internal";
import { trainingOptions, wordVectorsOption } from "@urdu-sa/embeddings/internal";
import * as v from "valibot";
import { trainingEntries } from "../training/options.js";

const MAX_UNITS = 4096;
const MAX_LAYERS = 16;

type Option<T> = v.OptionalSchema<v.GenericSchema<T>, T>;

export const size = (fallback: number): Option<number> => v.optional(wholeNumber(1, MAX_UNITS), fallback);

export const rate = (fallback: number): Option<number> => v.optional(numberBetween(0, 0.95), fallback);

export function list<T>(item: v.GenericSchema<T>, fallback: readonly T[], least = 1): Option<readonly T[]> {
  const items = v.pipe(v.array(item), v.minLength(least), v.maxLength(MAX_LAYERS));
  return v.optional(items as v.GenericSchema<readonly T[]>, fallback as never);
}

/** One size, or one for each layer of a stack. */
export function sizes(fallback: number | readonly number[], least = 1): Option<number | readonly number[]> {
  const one = wholeNumber(1, MAX_UNITS);
  const many = list(one, [], least).wrapped;
  return v.optional(either(Array.isArray, many, one), fallback);
}

/** What every network takes. A network may give some of these other defaults. */
export const sharedEntries = {
  /** The width of a word's or a sparse column's vector. */
  dimensions: size(64),
  /** The most words with a vector of their own. */
  vocabulary: v.optional(wholeNumber(1), 20_000),
  /** How often a word must occur to have a vector of its own. */
  minCount: v.optional(wholeNumber(1), 1),
  /** The most character n-grams that add to words' vectors. 0 uses none, and so do pretrained vectors. */
  subwords: v.optional(wholeNumber(0), 20_000),
  /** Pretrained vectors to start from. They set the dimensions. */
  vectors: v.optional(wordVectorsOption()),
  /** Or the settings with which to train such vectors on the training rows first. */
  word2vec: v.optional(v.strictObject({ ...v.omit(trainingOptions, ["dimensions", "units"]).entries })),
  /** Keeps pretrained vectors as they are. */
  freeze: v.optional(v.boolean(), false),
  /** The share of words read as unknown while training. */
  wordDropout: rate(0.25),
  embeddingDropout: rate(0.4),
  /** Before the output layer. */
  dropout: rate(0.3),
  /** A text with more tokens is read in windows, whose answers are averaged. */
  window: v.optional(wholeNumber(1, 16_384), 1024),
  /** How many columns of a dense row make one step. The number of classes if that divides them, or else all. */
  stepWidth: v.optional(wholeNumber(1)),
  ...trainingEntries,
};

export type NetworkOptions = v.InferOutput<v.StrictObjectSchema<typeof sharedEntries, undefined>>;
