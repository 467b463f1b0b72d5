import { InputError, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { normalizeUnit } from "../units/words.js";
import { type WordVectors, indexOf, lookUp, rowAt } from "./word-vectors.js";

/** A word, and its cosine with what was asked for. */
export interface SimilarWord {
  readonly word: string;
  /** The cosine, from -1 to 1. */
  readonly similarity: number;
}

const nearestOptions = v.strictObject({
  count: v.optional(wholeNumber(1), 10),
  /** Words whose directions are taken away. */
  minus: v.optional(v.array(v.string()), []),
});

/** The options of `nearest`. */
export type NearestOptions = v.InferInput<typeof nearestOptions>;

function spellingIn({ words }: WordVectors, word: string): string {
  if (typeof word !== "string") throw new InputError(`A word must be a string, but ${typeof word} was given.`);
  return indexOf(words).has(word) ? word : normalizeUnit(word);
}

/** A copy of the vector of a word or phrase, however it is spelt or typed; undefined if it is unknown. */
export function vectorOf(vectors: WordVectors, word: string): Float32Array | undefined {
  return lookUp(vectors, spellingIn(vectors, word))?.slice();
}

/** 0 if either has no length. */
function cosine(a: Float32Array, b: Float32Array): number {
  let product = 0;
  let squaresA = 0;
  let squaresB = 0;
  for (let at = 0; at < a.length; at++) {
    product += a[at] * b[at];
    squaresA += a[at] * a[at];
    squaresB += b[at] * b[at];
  }
  return product && Math.max(-1, Math.min(1, product / Math.sqrt(squaresA * squaresB)));
}

/** The cosine between two words; undefined if either is unknown. */
export function similarity(vectors: WordVectors, first: string, second: string): number | undefined {
  const [a, b] = [vectorOf(vectors, first), vectorOf(vectors, second)];
  return a && b && cosine(a, b);
}

/** The sum of the words' directions, less those of `minus` (Mikolov et al. 2013). */
function direction(
  vectors: WordVectors,
  plus: readonly (string | Float32Array)[],
  minus: readonly string[],
): Float32Array | undefined {
  const sum = new Float32Array(vectors.dimensions);
  for (const [place, word] of [...plus, ...minus].entries()) {
    const vector = word instanceof Float32Array ? word : vectorOf(vectors, word);
    if (!vector) return undefined;
    const scale = (place < plus.length ? 1 : -1) / (Math.hypot(...vector) || 1);
    vector.forEach((value, at) => (sum[at] += scale * value));
  }
  return sum;
}

/**
 * The words closest to a word, to several together, or to a vector, best first and without the given words. The list is
 * empty if a given word is unknown.
 */
export function nearest(
  vectors: WordVectors,
  query: string | readonly string[] | Float32Array,
  options?: NearestOptions,
): SimilarWord[] {
  const { count, minus } = parseOptions("nearest", nearestOptions, options);
  const { words, dimensions, values } = vectors;
  const isVector = query instanceof Float32Array;
  if (isVector && (query.length !== dimensions || !query.every(Number.isFinite))) {
    const fault = query.length === dimensions ? "one is not finite" : `it has ${query.length}`;
    throw new InputError(`A query vector must have ${dimensions} finite numbers, but ${fault}.`);
  }
  const plus = isVector ? [] : [query].flat();
  const target = direction(vectors, isVector ? [query] : plus, minus);
  if (!target?.some((value) => value !== 0)) return [];

  const given = new Set([...plus, ...minus].map((word) => spellingIn(vectors, word)));
  const scores = Float64Array.from(words, (_, row) => cosine(target, rowAt(values, dimensions, row)));
  const least = scores.toSorted().at(-count - given.size) ?? -1;
  return words
    .flatMap((word, row) => (scores[row] >= least && !given.has(word) ? { word, similarity: scores[row] } : []))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, count);
}

/** Completes "`a` is to `b` as `c` is to …". The list is empty if a word is unknown. */
export function analogy(
  vectors: WordVectors,
  [a, b, c]: readonly [string, string, string],
  options?: Pick<NearestOptions, "count">,
): SimilarWord[] {
  return nearest(vectors, [b, c], { ...options, minus: [a] });
}
