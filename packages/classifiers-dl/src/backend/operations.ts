// Kernels with their gradients, which are the same on every back end.
import type { Tensor2D } from "@tensorflow/tfjs-core";
import { withGradient } from "./gradient.js";
import type { Kernels } from "./kernels.js";
import { type Selection, singly } from "./selection.js";

/**
 * x times the weights, or times their transpose. Products skip the zeros of their left operand, so weights should be
 * stored `transposed` where the result's gradient has more zeros than x has.
 */
export function product(kernels: Kernels, x: Tensor2D, weights: Tensor2D, transposed = false): Tensor2D {
  return withGradient([x, weights], () => ({
    value: kernels.product(x, weights, false, transposed),
    saved: [x, weights],
    gradient: (dValue, [input, matrix]) => [
      kernels.product(dValue, matrix, false, !transposed),
      transposed ? kernels.product(dValue, input, true, false) : kernels.product(input, dValue, true, false),
    ],
  }));
}

export function sumRows(kernels: Kernels, table: Tensor2D, selection: Selection): Tensor2D {
  return withGradient([table], () => ({
    value: kernels.sumRows(table, selection),
    gradient: (dValue) => [kernels.spreadRows(dValue, selection, table.shape[0])],
  }));
}

export function pickRows(kernels: Kernels, table: Tensor2D, rows: Int32Array): Tensor2D {
  const inOrder = rows.length === table.shape[0] && rows.every((row, at) => row === at);
  return inOrder ? table : sumRows(kernels, table, singly(rows));
}

export function maxOfSums(kernels: Kernels, table: Tensor2D, selection: Selection, runs: Int32Array): Tensor2D {
  return withGradient([table], () => {
    const { values, winners } = kernels.maxOfSums(table, selection, runs);
    return {
      value: values,
      saved: [winners],
      gradient: (dValue, [groups]) => [kernels.spreadWinners(dValue, groups, selection, table.shape[0])],
    };
  });
}

/** The maxima of each group. None may be empty. */
export function maxRows(kernels: Kernels, table: Tensor2D, { offsets, rows }: Selection): Tensor2D {
  return maxOfSums(kernels, table, singly(rows), offsets);
}
