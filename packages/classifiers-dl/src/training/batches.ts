import * as tf from "@tensorflow/tfjs-core";
import { type DenseMatrix, range, softmaxRows, zeros } from "@urdu-sa/core";
import type { Pass } from "../blocks/block.js";

/** What a network reads, whatever its form. */
export interface Items {
  /** How many vectors each item has, which bounds a batch's memory. */
  readonly lengths: Int32Array;
  readonly classes: number;
  /** How many vectors to read at a time when nothing is learnt. */
  readonly readingVectors?: number;
  /** A row of logits for each of the items. */
  scores(items: Int32Array, pass: Pass): tf.Tensor2D;
}

/** Small enough that the tables between layers stay in the processor's cache. */
const READING_VECTORS = 4096;

/** Consecutive runs of `order` with at most `size` items and `vectors` vectors, or one item if it alone has more. */
export function* batchesOf(
  order: Int32Array,
  lengths: Int32Array,
  size: number,
  vectors: number,
): Generator<Int32Array> {
  for (let start = 0, end = 0; start < order.length; start = end) {
    let held = lengths[order[end++]];
    while (end < order.length && end - start < size && (held += lengths[order[end]]) <= vectors) end++;
    yield order.subarray(start, end);
  }
}

/** Items of like length share a batch, so that a recurrent layer's steps are full. */
export async function probabilitiesOf(items: Items, pass: Pass, pace: () => Promise<void>): Promise<DenseMatrix> {
  const { lengths, classes, readingVectors = READING_VECTORS } = items;
  const logits = zeros(lengths.length, classes);
  const order = range(lengths.length).sort((a, b) => lengths[a] - lengths[b]);
  for (const batch of batchesOf(order, lengths, Infinity, readingVectors)) {
    if (batch.length < order.length) await pace();
    const scores = tf.tidy(() => items.scores(batch, pass));
    const values = await scores.data().finally(() => scores.dispose());
    batch.forEach((item, at) => {
      for (let c = 0; c < classes; c++) logits.values[item * classes + c] = values[at * classes + c];
    });
  }
  return softmaxRows(logits);
}
