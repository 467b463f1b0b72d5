// The kernels as stock operations, for a back end that the app chose.
import * as tf from "@tensorflow/tfjs-core";
import { range } from "@urdu-sa/core";
import type { Cell, Kernels, Moments } from "./kernels.js";
import { type Selection, groupCount, lengthsOf, owners, singly } from "./selection.js";

const indices = (values: Int32Array): tf.Tensor1D => tf.tensor1d(values, "int32");

/** Adds row `from[i]` of the table, weighted, to row `to[i]` of a new one. */
function carry(
  table: tf.Tensor2D,
  from: Int32Array,
  to: Int32Array,
  height: number,
  weights?: Float32Array,
): tf.Tensor2D {
  if (from.length === 0) return tf.zeros([height, table.shape[1]]);
  const taken = tf.gather(table, indices(from));
  const weighted = weights ? tf.mul(taken, tf.tensor2d(weights, [weights.length, 1])) : taken;
  return tf.scatterND(tf.expandDims(indices(to), 1), weighted, [height, table.shape[1]]);
}

function spreadRows(sums: tf.Tensor2D, selection: Selection, height: number): tf.Tensor2D {
  return carry(sums, owners(selection), selection.rows, height, selection.weights);
}

function sumRows(table: tf.Tensor2D, selection: Selection): tf.Tensor2D {
  return carry(table, selection.rows, owners(selection), groupCount(selection), selection.weights);
}

const maxOfSums: Kernels["maxOfSums"] = (table, selection, runs) => {
  const lengths = lengthsOf(runs);
  const longest = lengths.reduce((most, length) => Math.max(most, length));
  // Repeating a run's last group pads it without changing its maximum.
  const padded = range(lengths.length * longest).map((at) => {
    const run = Math.floor(at / longest);
    return runs[run] + Math.min(at % longest, lengths[run] - 1);
  });
  const cube = tf.reshape(tf.gather(sumRows(table, selection), indices(padded)), [lengths.length, longest, -1]);
  const winners = tf.add<tf.Tensor2D>(tf.argMax(cube, 1), tf.expandDims(indices(runs.subarray(0, -1)), 1));
  return { values: tf.max(cube, 1), winners };
};

const spreadWinners: Kernels["spreadWinners"] = (values, winners, selection, height) => {
  const width = values.shape[1];
  const cells = tf.add(tf.mul(winners, tf.scalar(width, "int32")), indices(range(width)));
  const sums = tf.scatterND(tf.reshape(cells, [-1, 1]), tf.reshape(values, [-1]), [groupCount(selection) * width]);
  return spreadRows(tf.reshape(sums, [-1, width]), selection, height);
};

type State = readonly [output: tf.Tensor, memory: tf.Tensor];

const CELLS: Record<Cell, (input: tf.Tensor, recalled: tf.Tensor, memory: tf.Tensor) => State> = {
  rnn: (input, recalled, memory) => [tf.tanh(tf.add(input, recalled)), memory],
  gru(input, recalled, memory) {
    const [x, h] = [tf.split(input, 3, 1), tf.split(recalled, 3, 1)];
    const fresh = tf.tanh(tf.add(x[2], tf.mul(tf.sigmoid(tf.add(x[0], h[0])), h[2])));
    const output = tf.add(fresh, tf.mul(tf.sigmoid(tf.add(x[1], h[1])), tf.sub(memory, fresh)));
    return [output, output];
  },
  lstm(input, recalled, memory) {
    const [enter, forget, fresh, leave] = tf.split(tf.add(input, recalled), 4, 1);
    const cell = tf.add(tf.mul(tf.sigmoid(forget), memory), tf.mul(tf.sigmoid(enter), tf.tanh(fresh)));
    return [tf.mul(tf.sigmoid(leave), tf.tanh(cell)), cell];
  },
};

function recur(
  cell: Cell,
  inputs: tf.Tensor2D,
  weights: tf.Tensor2D,
  bias: tf.Tensor2D,
  steps: Int32Array,
): tf.Tensor2D {
  const sizes = Array.from(steps.subarray(1), (end, step) => end - steps[step]);
  const blank = tf.zeros([sizes[0], weights.shape[0]]);
  let state: State = [blank, blank];
  // The gradient of a split into one part throws.
  const outputs = (sizes.length > 1 ? tf.split(inputs, sizes) : [inputs]).map((input, step) => {
    const [output, memory] = state.map((part) => tf.slice(part, 0, sizes[step]));
    state = CELLS[cell](input, tf.add(tf.matMul(output, weights), bias), memory);
    return state[0];
  });
  return tf.concat(outputs) as tf.Tensor2D;
}

/** Adds changes, given in the order weights, first moment, second moment, to the listed rows or to all. */
function change(
  moments: Moments,
  rows: Int32Array | undefined,
  by: (first: tf.Tensor, second: tf.Tensor) => tf.Tensor[],
): void {
  const { weights, first, second } = moments;
  const taken = (table: tf.Tensor): tf.Tensor => (rows ? tf.gather(table, indices(rows)) : table);
  const changes = by(taken(first), taken(second)) as tf.Tensor2D[];
  [weights, first, second].forEach((table, at) =>
    table.assign(tf.add(table, rows ? spreadRows(changes[at], singly(rows), table.shape[0]) : changes[at])),
  );
}

function movement(first: tf.Tensor, second: tf.Tensor, rate: tf.Tensor | number, epsilon: number): tf.Tensor {
  return tf.neg(tf.div(tf.mul(first, rate), tf.add(tf.sqrt(second), epsilon)));
}

export const stockKernels: Kernels = {
  upload: (values, shape) => tf.tensor2d(values, shape),
  product: (a, b, transposeA, transposeB) => tf.matMul(a, b, transposeA, transposeB),
  products: (a, b) => tf.matMul(a, b),
  sumRows,
  spreadRows,
  maxOfSums,
  spreadWinners,
  activate: (x, bias, relu) => (relu ? tf.relu(tf.add<tf.Tensor2D>(x, bias)) : tf.add(x, bias)),
  recur,
  async sumOfSquares(tensors) {
    const sum = tf.tidy(() => tf.addN(tensors.map((tensor) => tf.sum(tf.square(tensor)))));
    return (await sum.data().finally(() => sum.dispose()))[0];
  },
  adam: (moments, gradient, { scale, rate, firstShare, secondShare, epsilon }, rows) =>
    change(moments, rows, (first, second) => {
      const clipped = tf.mul(gradient, scale);
      const toFirst = tf.mul(tf.sub(clipped, first), firstShare);
      const toSecond = tf.mul(tf.sub(tf.square(clipped), second), secondShare);
      return [movement(tf.add(first, toFirst), tf.add(second, toSecond), rate, epsilon), toFirst, toSecond];
    }),
  coast: (moments, rows, factors, epsilon) =>
    change(moments, rows, (first, second) => {
      const [rate, firstDecay, secondDecay] = tf.split(tf.tensor2d(factors, [rows.length, 3]), 3, 1);
      return [
        movement(first, second, rate, epsilon),
        tf.mul(first, tf.sub(firstDecay, 1)),
        tf.mul(second, tf.sub(secondDecay, 1)),
      ];
    }),
};
