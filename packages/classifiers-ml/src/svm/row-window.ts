// The rows that the kernel can see. A large matrix passes through a few rows at a time, and is never copied whole.
import type { SparseMatrix } from "@urdu-sa/core";

const MOST_ENTRIES = 2 ** 22;

/** A row names each column at most once, so any row fits. */
export function windowSize({ values, columns }: SparseMatrix): number {
  return Math.min(values.length, Math.max(MOST_ENTRIES, columns));
}

/** The returned function puts as many of the given rows in the window as fit, and says how many. */
export function rowWindow(
  matrix: SparseMatrix,
  spans: Int32Array,
  indices: Int32Array,
  values: Float32Array,
): (rows: Int32Array) => number {
  const { offsets } = matrix;
  if (matrix.values.length <= values.length) {
    indices.set(matrix.indices);
    values.set(matrix.values);
    for (let at = 0; at < spans.length; at++) spans[at] = offsets[(at + 1) >> 1];
    return (rows) => rows.length;
  }
  return (rows) => {
    for (let at = 0, used = 0; at < rows.length; at++) {
      const row = rows[at];
      const start = offsets[row];
      const end = offsets[row + 1];
      if (used + end - start > values.length) return at;
      indices.set(matrix.indices.subarray(start, end), used);
      values.set(matrix.values.subarray(start, end), used);
      spans[2 * row] = used;
      spans[2 * row + 1] = used += end - start;
    }
    return rows.length;
  };
}
