import * as tf from "@tensorflow/tfjs-core";
import type { Heap } from "./heap.js";
import { CACHE_LINE, onCacheLine } from "./team.js";

function transposed(heap: Heap, matrix: tf.Tensor2D): tf.Tensor2D {
  const [height, width] = matrix.shape;
  const result = heap.blank(width, height);
  heap.run("transpose", matrix, height, width, result);
  return result;
}

/** Packs B once, and returns a function that adds the product of rows of A and B to rows of C, both by address. */
export function multiplier(
  heap: Heap,
  b: tf.Tensor2D,
  transpose: boolean,
): (a: number, c: number, rows: number) => void {
  const upright = transpose ? transposed(heap, b) : b;
  const [depth, width] = upright.shape;
  const size = heap.run("packedFloats", depth, width);
  const packed = onCacheLine(heap.row(heap.blank(1, size + CACHE_LINE), 0));
  const scratch = heap.blank(1, heap.run("scratchFloats"));
  heap.run("pack", upright, depth, width, packed);
  const operand = { depth, width, packed: () => heap.bytes(packed, size) };
  return (a, c, rows) => {
    const own = heap.team?.ownShare(rows, operand) ?? rows;
    const rest = (start: number, cells: number): Uint8Array =>
      heap.bytes(start + 4 * own * cells, (rows - own) * cells);
    const finish = own < rows ? heap.team?.start(rest(a, depth), operand, rest(c, width)) : undefined;
    heap.run("multiply", a, packed, c, own, depth, width, scratch);
    finish?.();
  };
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
  tf.tidy(() => {
    const left = transposeA ? transposed(heap, a) : a;
    multiplier(heap, b, transposeB)(heap.row(left, 0), heap.row(result, 0), height);
  });
  return result;
}
