// The kernels as fused loops. The stock WebAssembly back end cannot train embeddings or convolutions at all, and its
// products run at a tenth of their speed when an operand is transposed.
import { reshape } from "@tensorflow/tfjs-core";
import { withGradient } from "./gradient.js";
import type { Heap } from "./heap.js";
import type { Kernels } from "./kernels.js";
import { groupCount } from "./selection.js";
import { product } from "./wasm-product.js";
import { recur } from "./wasm-recurrence.js";

export function wasmKernels(heap: Heap): Kernels {
  return {
    upload: heap.upload,
    product: (a, b, transposeA, transposeB) => product(heap, a, b, transposeA, transposeB),
    products(a, b) {
      const [[count, height], width] = [a.shape, b.shape[2]];
      const result = heap.blank(count * height, width);
      heap.run("multiplyStacks", a, b, result, ...a.shape, width);
      return reshape(result, [count, height, width]);
    },
    sumRows(table, selection) {
      const sums = heap.blank(groupCount(selection), table.shape[1]);
      heap.run("sumRows", table, selection.offsets, selection.rows, selection.weights, ...sums.shape, sums);
      return sums;
    },
    spreadRows(sums, { offsets, rows, weights }, height) {
      const table = heap.zeros(height, sums.shape[1]);
      heap.run("spreadRows", sums, offsets, rows, weights, ...sums.shape, table);
      return table;
    },
    maxOfSums(table, { offsets, rows }, runs) {
      const values = heap.blank(runs.length - 1, table.shape[1]);
      const winners = heap.blank(...values.shape, "int32");
      heap.run("maxOfSums", table, offsets, rows, runs, ...values.shape, values, winners);
      return { values, winners };
    },
    spreadWinners(values, winners, { offsets, rows }, height) {
      const table = heap.zeros(height, values.shape[1]);
      heap.run("spreadWinners", values, winners, offsets, rows, ...values.shape, table);
      return table;
    },
    activate: (x, bias, relu) =>
      withGradient([x, bias], () => {
        const floor = relu ? 0 : -Infinity;
        const value = heap.blank(...x.shape);
        heap.run("activate", x, bias, floor, ...x.shape, value);
        return {
          value,
          saved: [value],
          gradient(dValue, [output]) {
            const gradients = [heap.blank(...x.shape), heap.zeros(...bias.shape)];
            heap.run("activateBackward", dValue, output, floor, ...x.shape, ...gradients);
            return gradients;
          },
        };
      }),
    recur: (cell, inputs, weights, bias, steps) => recur({ heap, cell, steps }, inputs, weights, bias),
    sumOfSquares: async (tensors) =>
      tensors.reduce((sum, tensor) => sum + heap.run("sumOfSquares", tensor, tensor.size), 0),
    adam({ weights, first, second }, gradient, { scale, rate, firstShare, secondShare, epsilon }, rows) {
      const settings = [scale, rate, firstShare, secondShare, epsilon];
      heap.run("adam", weights, first, second, gradient, rows, ...gradient.shape, ...settings);
    },
    coast({ weights, first, second }, rows, factors, epsilon) {
      heap.run("coast", weights, first, second, rows, factors, rows.length, weights.shape[1], epsilon);
    },
    cache: {
      create: heap.blank,
      write: (table, start, rows) => heap.copy(heap.row(rows, 0), heap.row(table, start), rows.size),
      narrow(table) {
        const narrow = heap.blank(table.shape[0], heap.run("narrowFloats", table.shape[1]));
        heap.run("narrow", table, ...table.shape, narrow);
        return narrow;
      },
      maxOfNarrowSums(table, width, { offsets, rows }, runs) {
        const values = heap.blank(runs.length - 1, width);
        const scratch = heap.blank(2, heap.run("narrowFloats", width));
        heap.run("maxOfNarrowSums", table, offsets, rows, runs, ...values.shape, values, scratch);
        return values;
      },
    },
  };
}
