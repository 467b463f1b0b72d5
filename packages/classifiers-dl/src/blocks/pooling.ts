// From a text's vectors to one vector. Attention is that of Yang et al. 2016: a learnt score for each vector, whose
// softmax over the text weights the sum.
import * as tf from "@tensorflow/tfjs-core";
import { range } from "@urdu-sa/core";
import { maxRows, pickRows, product, sumRows } from "../backend/operations.js";
import { lengthsOf, owners } from "../backend/selection.js";
import { type Block, type Declare, type Pass, type Sequences, inOrder, uniform, vectorsOf } from "./block.js";
import { dense } from "./dense.js";

export type PoolingMode = "max" | "mean" | "bag" | "last" | "attention";

type Pool = (input: Sequences, pass: Pass) => tf.Tensor2D;

/** The sum, over the length to this power. */
function scaledSum(power: number): Pool {
  return ({ table, rows, offsets }, { kernels }) => {
    const weights = new Float32Array(rows.length);
    lengthsOf(offsets).forEach((length, text) => weights.fill(length ** -power, offsets[text], offsets[text + 1]));
    return sumRows(kernels, table, { offsets, rows, weights });
  };
}

/** Each direction's state after it has read the whole text. */
const last: Pool = ({ table, rows, offsets, backwardFrom }, { kernels }) => {
  const ends = offsets.subarray(1).map((end) => rows[end - 1]);
  const atEnd = pickRows(kernels, table, ends);
  if (backwardFrom === undefined) return atEnd;
  const starts = offsets.subarray(0, -1).map((start) => rows[start]);
  const atStart = pickRows(kernels, table, starts);
  return tf.concat([tf.slice(atEnd, 0, [-1, backwardFrom]), tf.slice(atStart, [0, backwardFrom])], 1);
};

/** On WebAssembly `tf.tanh` costs fifteen times as much as a sigmoid. */
const tanh = (x: tf.Tensor2D): tf.Tensor2D => tf.sub(tf.mul(tf.sigmoid(tf.mul(x, 2)), 2), 1);

function attention(declare: Declare, width: number): Pool {
  const hidden = dense(declare, width, width, false);
  const context = declare(uniform("context", [width, 1], 1 / Math.sqrt(width)));
  return (input, pass) => {
    const { kernels } = pass;
    const texts = { offsets: input.offsets, rows: range(input.rows.length) };
    const scores = product(kernels, tanh(hidden.apply(input, pass).table), pass.weights(context));
    const tops = pickRows(kernels, maxRows(kernels, scores, texts), owners(texts));
    const shares = tf.exp(tf.sub<tf.Tensor2D>(scores, tops));
    return tf.div(sumRows(kernels, tf.mul(vectorsOf(input, pass), shares), texts), sumRows(kernels, shares, texts));
  };
}

const POOLS: Record<PoolingMode, (declare: Declare, width: number) => Pool> = {
  max: () => (input, pass) => maxRows(pass.kernels, input.table, input),
  mean: () => scaledSum(1),
  // This is a bag of words scaled to unit length, if no word repeats.
  bag: () => scaledSum(0.5),
  last: () => last,
  attention,
};

/** The results of several modes lie side by side. */
export function pooling(declare: Declare, inputWidth: number, modes: readonly PoolingMode[]): Block {
  const pools = modes.map((mode) => POOLS[mode](declare, inputWidth));
  return {
    width: modes.length * inputWidth,
    apply(input, pass) {
      const parts = pools.map((pool) => pool(input, pass));
      return inOrder(tf.concat(parts, 1));
    },
  };
}
