import * as tf from "@tensorflow/tfjs-core";
import type { Heap } from "./heap.js";

function transposed(heap: Heap, matrix: tf.Tensor2D): tf.Tensor2D {
  const [height, width] = matrix.shape;
  const result = heap.blank(width, height);
  heap.run("transpose", matrix, height, width, result);
  return result;
}

type Rows = tf.Tensor2D | number;

/** Packs B once, and returns a function that adds the product of rows of A and B to rows of C. */
export function multiplier(heap: Heap, b: tf.Tensor2D, transpose: boolean): (a: Rows, c: Rows, rows: number) => void {
  const upright = transpose ? transposed(heap, b) : b;
  const [depth, width] = upright.shape;
  const packed = heap.blank(1, heap.run("packedFloats", depth, width));
  const scratch = heap.blank(1, heap.run("scratchFloats"));
  heap.run("pack", upright, depth, width, packed);
  return (a, c, rows) => void heap.run("multiply", a, packed, c, rows, depth, width, scratch);
}

export function product(
  heap: Heap,
  a: tf.Tensor2D,
  b: tf.Tensor2D,
  transposeA: boolean,
  transposeB: boolean,
): tf.Tensor2D {
  const [height, depth] = transposeA ? a.shape.toReversed() : a.shape;
  const [otherDepth, width] = transposeB ? b.shape.toReversed() : b.shape;
  tf.util.assert(depth === otherDepth, () => `A product needs equal inner sizes, but has ${depth} and ${otherDepth}.`);
  const result = heap.zeros(height, width);
  tf.tidy(() => multiplier(heap, b, transposeB)(transposeA ? transposed(heap, a) : a, result, height));
  return result;
}
