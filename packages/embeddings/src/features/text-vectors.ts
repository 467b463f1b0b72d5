// A text is the weighted mean of its words' vectors, and of its phrases' where the vectors have them.
import { type DenseMatrix, type Texts, createPacer, defineFeaturizer, rowOf, zeros } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { SCANNER_VERSION, type SpellingLists, spellingLists } from "@urdu-sa/urdu-text/internal";
import * as v from "valibot";
import { type EncodedRows, type Encoder, createEncoder } from "../units/token-rows.js";
import { type WordVectors, lookUp, rowAt, wordVectorsOption } from "../vectors/word-vectors.js";
import { trainingOptions } from "../word2vec/options.js";
import { trainWordVectors } from "../word2vec/training.js";

interface State {
  readonly vectors: WordVectors;
  readonly spelling: SpellingLists;
  /** A weight for each word, then one for all words that are composed of subwords. All equal when left out. */
  readonly weights?: Float32Array;
  readonly unitLength: boolean;
}

const ROWS_BETWEEN_PAUSES = 256;

/** Smoothed as in scikit-learn: ln((1 + texts) / (1 + texts with the word)) + 1. */
function inverseFrequencies({ rows, offsets, ids }: EncodedRows, words: number): Float32Array {
  const texts = new Int32Array(words + 1);
  const lastRow = new Int32Array(words).fill(-1);
  for (let row = 0; row < rows; row++) {
    for (const id of ids.subarray(offsets[row], offsets[row + 1])) {
      if (id >= words || lastRow[id] === row) continue;
      lastRow[id] = row;
      texts[id]++;
    }
  }
  return Float32Array.from(texts, (count) => Math.log((1 + rows) / (1 + count)) + 1);
}

function addVector(sum: Float64Array, vector: Float32Array, weight: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += weight * vector[at];
}

async function meansOf(texts: Texts, encode: Encoder, { vectors, weights, unitLength }: State): Promise<DenseMatrix> {
  const { words, dimensions, values } = vectors;
  const { rows, offsets, ids, unseen } = await encode(texts, { open: true });
  const composed = unseen.map((word) => lookUp(vectors, word));
  const means = zeros(rows, dimensions);
  const pace = createPacer();
  for (let row = 0; row < rows; row++) {
    const mean = rowOf(means, row);
    let total = 0;
    for (const id of ids.subarray(offsets[row], offsets[row + 1])) {
      const vector = id < words.length ? rowAt(values, dimensions, id) : composed[id - words.length];
      if (!vector) continue;
      const weight = weights?.[Math.min(id, words.length)] ?? 1;
      addVector(mean, vector, weight);
      total += weight;
    }
    const divisor = (unitLength ? Math.sqrt(mean.reduce((sum, value) => sum + value * value, 0)) : total) || 1;
    for (let at = 0; at < dimensions; at++) mean[at] /= divisor;
    if ((row + 1) % ROWS_BETWEEN_PAUSES === 0) await pace();
  }
  return means;
}

/** A dense row for each text, from given vectors or ones trained on the texts. With no known word it is all zeros. */
export const textVectors = defineFeaturizer({
  kind: "text-vectors",
  version: SCANNER_VERSION,
  options: v.pipe(
    v.strictObject({
      vectors: v.optional(wordVectorsOption()),
      /** How to train vectors on the training texts, when none are given. */
      training: v.optional(trainingOptions),
      weighting: v.optional(v.picklist(["equal", "idf"]), "equal"),
      unitLength: v.optional(v.boolean(), false),
    }),
    v.forward(
      v.check(({ vectors, training }) => !(vectors && training), "cannot be given together with vectors"),
      ["training"],
    ),
  ),
  accepts: ["text"],
  produces: "dense",
  async fit(texts: Texts, options, { seed, signal, onProgress }): Promise<{ state: State }> {
    const { training, weighting, unitLength } = options;
    const vectors =
      options.vectors ?? (await trainWordVectors(texts, { ...training, seed: seed >>> 0, signal, onProgress }));
    const state = { vectors, spelling: spellingLists(), unitLength };
    if (weighting === "equal") return { state };
    const rows = await createEncoder(vectors.words, state.spelling)(texts, { open: true });
    return { state: { ...state, weights: inverseFrequencies(rows, vectors.words.length) } };
  },
  transform(state: State) {
    const encoder = once(() => createEncoder(state.vectors.words, state.spelling));
    return { apply: (texts: Texts) => meansOf(texts, encoder(), state) };
  },
});
