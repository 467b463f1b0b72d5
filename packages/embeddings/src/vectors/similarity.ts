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

/** The product of `vector` with the row of `values` that starts at `from`. Two sums let the additions overlap. */
function dot(vector: Float32Array, values: Float32Array, from = 0): number {
  let even = vector.length % 2 === 0 ? 0 : vector[0] * values[from];
  let odd = 0;
  for (let at = vector.length % 2; at < vector.length; at += 2) {
    even += vector[at] * values[from + at];
    odd += vector[at + 1] * values[from + at + 1];
  }
  return even + odd;
}

const squaredLength = (vector: Float32Array): number => dot(vector, vector);

/** From two vectors' product and that of their squared lengths. 0 if either has no length. */
const cosine = (product: number, squares: number): number =>
  product && Math.max(-1, Math.min(1, product / Math.sqrt(squares)));

const knownSquares = new WeakMap<WordVectors, Float64Array>();

/** Each word's squared length, worked out on the first search. */
function squaredLengths(vectors: WordVectors): Float64Array {
  const { words, dimensions, values } = vectors;
  const squares =
    knownSquares.get(vectors) ??
    new Float64Array(words.length).map((_, row) => squaredLength(rowAt(values, dimensions, row)));
  knownSquares.set(vectors, squares);
  return squares;
}

/** The cosine between two words; undefined if either is unknown. */
export function similarity(vectors: WordVectors, first: string, second: string): number | undefined {
  const [a, b] = [vectorOf(vectors, first), vectorOf(vectors, second)];
  return a && b && cosine(dot(a, b), squaredLength(a) * squaredLength(b));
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
  const [squares, targetSquare] = [squaredLengths(vectors), squaredLength(target)];
  let best: SimilarWord[] = [];
  const cut = (): SimilarWord[] => best.sort((a, b) => b.similarity - a.similarity).slice(0, count);
  for (let row = 0, least = -Infinity; row < words.length; row++) {
    const similarity = cosine(dot(target, values, row * dimensions), targetSquare * squares[row]);
    if (!(similarity > least) || given.has(words[row])) continue;
    if (best.push({ word: words[row], similarity }) < 2 * count) continue;
    best = cut();
    least = best[count - 1].similarity;
  }
  return cut();
}

/** Completes "`a` is to `b` as `c` is to …". The list is empty if a word is unknown. */
export function analogy(
  vectors: WordVectors,
  [a, b, c]: readonly [string, string, string],
  options?: Pick<NearestOptions, "count">,
): SimilarWord[] {
  return nearest(vectors, [b, c], { ...options, minus: [a] });
}
