// Multi-head self-attention (Vaswani et al. 2017): each token takes a mean of its text's values, weighted by the
// softmax of its query's products with their keys. Texts are handled one by one, so nothing is padded or masked.
import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "../backend/gradient.js";
import type { Kernels } from "../backend/kernels.js";
import { lengthsOf, singly } from "../backend/selection.js";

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

const flipped = (stack: tf.Tensor3D): tf.Tensor3D => tf.transpose(stack, [0, 2, 1]);

/**
 * `projected` has a row for each token: its query, key and value side by side. The gradient is written out because the
 * engine's would need `tf.split`, which on WebAssembly copies the whole tensor for every part.
 */
export function attend(kernels: Kernels, projected: tf.Tensor2D, offsets: Int32Array, heads: number): tf.Tensor2D {
  const { products, sumRows } = kernels;
  const depth = projected.shape[1] / 3 / heads;
  const lengths = [...lengthsOf(offsets)];

  /** Reads a text's `parts` stacks, each with a matrix for every head. */
  function reader(table: tf.Tensor2D, parts: number): (text: number) => tf.Tensor3D[] {
    const [rows, order] = [tf.reshape<tf.Rank.R2>(table, [-1, depth]), bySlot(offsets, parts * heads)];
    return (text) =>
      Array.from({ length: parts }, (_, part) => {
        const start = heads * (parts * offsets[text] + part * lengths[text]);
        const picked = sumRows(rows, singly(order.subarray(start, start + heads * lengths[text])));
        return tf.reshape(picked, [heads, -1, depth]);
      });
  }

  /** The reverse: a row for each token, from every text's stacks. */
  function joined(stacksOf: (text: number) => tf.Tensor3D[]): tf.Tensor2D {
    const stacks = lengths.flatMap((_, text) => tf.tidy(() => stacksOf(text)));
    const rows = tf.concat(stacks.map((stack) => tf.reshape<tf.Rank.R2>(stack, [-1, depth])));
    const slots = (heads * stacks.length) / lengths.length;
    return tf.reshape(sumRows(rows, singly(inverse(bySlot(offsets, slots)))), [-1, slots * depth]);
  }

  const sharesOf = (queries: tf.Tensor3D, keys: tf.Tensor3D): tf.Tensor3D =>
    tf.softmax(tf.mul<tf.Tensor3D>(products(queries, flipped(keys)), depth ** -0.5));

  return withGradient([projected], () => {
    const read = reader(projected, 3);
    return {
      value: joined((text) => {
        const [queries, keys, values] = read(text);
        return [products(sharesOf(queries, keys), values)];
      }),
      saved: [projected],
      gradient(dValue, [input]) {
        const [readInput, readChange] = [reader(input, 3), reader(dValue, 1)];
        const gradient = joined((text) => {
          const [[queries, keys, values], [dMixed]] = [readInput(text), readChange(text)];
          const shares = sharesOf(queries, keys);
          const pull = tf.mul(products(dMixed, flipped(values)), shares);
          const dScores = tf.mul<tf.Tensor3D>(tf.sub(pull, tf.mul(shares, tf.sum(pull, 2, true))), depth ** -0.5);
          return [products(dScores, keys), products(flipped(dScores), queries), products(flipped(shares), dMixed)];
        });
        return [gradient];
      },
    };
  });
}
