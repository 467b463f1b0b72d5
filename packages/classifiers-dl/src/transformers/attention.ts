// Multi-head self-attention (Vaswani et al. 2017): each token takes a mean of its text's values, weighted by the
// softmax of its query's products with their keys. Texts are handled one by one, so nothing is padded or masked.
import * as tf from "@tensorflow/tfjs-core";
import type { Kernels } from "../backend/kernels.js";
import { pickRows } from "../backend/operations.js";
import { lengthsOf } from "../backend/selection.js";

/** For rows ordered by token and then by slot, the order by text, slot and token. */
function bySlot(offsets: Int32Array, slots: number): Int32Array {
  const order = new Int32Array(offsets[offsets.length - 1] * slots);
  for (let text = 0, at = 0; text + 1 < offsets.length; text++) {
    for (let slot = 0; slot < slots; slot++) {
      for (let token = offsets[text]; token < offsets[text + 1]; token++) order[at++] = token * slots + slot;
    }
  }
  return order;
}

function inverse(order: Int32Array): Int32Array {
  const places = new Int32Array(order.length);
  order.forEach((row, at) => (places[row] = at));
  return places;
}

/** `projected` has a row for each token: its query, key and value side by side. */
export function attend(kernels: Kernels, projected: tf.Tensor2D, offsets: Int32Array, heads: number): tf.Tensor2D {
  const width = projected.shape[1] / 3;
  const depth = width / heads;
  const lengths = [...lengthsOf(offsets)];
  const sorted = pickRows(kernels, tf.reshape(projected, [-1, depth]), bySlot(offsets, 3 * heads));
  const sizes = lengths.flatMap((length) => [heads * length, heads * length, heads * length]);
  const parts = tf.split(sorted, sizes).map((part) => tf.reshape(part, [heads, -1, depth]));
  const mixed = lengths.map((_, text) => {
    const [queries, keys, values] = parts.slice(3 * text, 3 * text + 3);
    const scores = tf.mul(tf.matMul(queries, tf.transpose(keys, [0, 2, 1])), depth ** -0.5);
    return tf.reshape<tf.Rank.R2>(tf.matMul(tf.softmax(scores), values), [-1, depth]);
  });
  return tf.reshape(pickRows(kernels, tf.concat(mixed), inverse(bySlot(offsets, heads))), [-1, width]);
}
