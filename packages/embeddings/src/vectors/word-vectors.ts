import * as v from "valibot";
import { type Subwords, subwordsOf } from "./subwords.js";

/** Plain data, so it can sit in a learner's options and in a model file. It must not be changed once used. */
export interface WordVectors {
  /** Normalised, each once, and most frequent first where that is known. A phrase is its words joined by `_`. */
  readonly words: readonly string[];
  readonly dimensions: number;
  /** Word w is `values[w * dimensions]` up to `values[(w + 1) * dimensions]`. */
  readonly values: Float32Array;
  /** Present when vectors can be composed for words that training never saw. */
  readonly subwords?: Subwords;
}

export const MAX_DIMENSIONS = 4096;

const indexes = new WeakMap<readonly string[], Map<string, number>>();

/** Each word's place in a list, built once for that list. */
export function indexOf(words: readonly string[]): ReadonlyMap<string, number> {
  let index = indexes.get(words);
  if (!index) {
    index = new Map();
    for (let at = words.length - 1; at >= 0; at--) index.set(words[at], at);
    indexes.set(words, index);
  }
  return index;
}

/** A view of one row, not a copy. */
export function rowAt(values: Float32Array, dimensions: number, row: number): Float32Array {
  return values.subarray(row * dimensions, (row + 1) * dimensions);
}

/** The vector of a word that is already normalised: a view of its row, or else the mean of its known subwords. */
export function lookUp({ words, dimensions, values, subwords }: WordVectors, word: string): Float32Array | undefined {
  const row = indexOf(words).get(word);
  if (row !== undefined) return rowAt(values, dimensions, row);
  if (!subwords) return undefined;
  const index = indexOf(subwords.ngrams);
  const parts = subwordsOf(word, subwords).flatMap((ngram) => index.get(ngram) ?? []);
  if (parts.length === 0) return undefined;
  const mean = new Float32Array(dimensions);
  for (const part of parts) {
    for (let at = 0; at < dimensions; at++) mean[at] += subwords.values[part * dimensions + at] / parts.length;
  }
  return mean;
}

function isWordVectors(given: unknown): boolean {
  const { words, dimensions = 0, values, subwords } = (given ?? {}) as Partial<WordVectors>;
  const fills = (keys: unknown, table: unknown): boolean =>
    Array.isArray(keys) && table instanceof Float32Array && table.length === keys.length * dimensions;
  return dimensions > 0 && fills(words, values) && (!subwords || fills(subwords.ngrams, subwords.values));
}

/** The schema of an option that holds word vectors. `holds` marks it as one for which a recipe may name a file. */
export function wordVectorsOption(): v.GenericSchema<WordVectors> {
  const message =
    "must be word vectors: { words, dimensions, values }, with a Float32Array of `dimensions` values for each word";
  return Object.assign(v.custom<WordVectors>(isWordVectors, message), { holds: "vectors" });
}
