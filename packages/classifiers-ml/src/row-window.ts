// The rows that a kernel can see. A large matrix passes through a few rows at a time, and is never copied whole.
import { type Matrix, range } from "@urdu-sa/core";

/** Room for about `wanted` entries, and for any one row. */
export function windowSize(matrix: Matrix, wanted = 2 ** 22): number {
  if (matrix.values.length <= wanted) return matrix.values.length;
  if (matrix.type === "dense") return Math.max(wanted, matrix.columns);
  const { rows, offsets } = matrix;
  for (let row = 0; row < rows; row++) wanted = Math.max(wanted, offsets[row + 1] - offsets[row]);
  return wanted;
}

/** Notes where each row will start and end, for as many rows as fit, and says how many. */
function placeRows(matrix: Matrix, rows: Int32Array, spans: Int32Array, room: number): number {
  const offsets = matrix.type === "sparse" ? matrix.offsets : undefined;
  for (let at = 0, used = 0; at < rows.length; at++) {
    const row = rows[at];
    spans[2 * row] = used;
    spans[2 * row + 1] = used += offsets ? offsets[row + 1] - offsets[row] : matrix.columns;
    if (used > room) return at;
  }
  return rows.length;
}

/** The end of the rows that follow each other in the matrix, and so can be copied as one. */
function endOfRun(rows: Int32Array, first: number, count: number): number {
  let end = first + 1;
  while (end < count && rows[end] === rows[end - 1] + 1) end++;
  return end;
}

/** The returned function puts as many of the given rows in the window as fit, and says how many. */
export function rowWindow(
  matrix: Matrix,
  spans: Int32Array,
  indices: Int32Array,
  values: Float32Array | Float64Array,
): (rows: Int32Array) => number {
  const startOf = (row: number): number => (matrix.type === "sparse" ? matrix.offsets[row] : row * matrix.columns);

  function load(rows: Int32Array): number {
    const count = placeRows(matrix, rows, spans, values.length);
    for (let first = 0, end = 0; first < count; first = end) {
      end = endOfRun(rows, first, count);
      const from = startOf(rows[first]);
      const to = startOf(rows[end - 1] + 1);
      if (matrix.type === "sparse") indices.set(matrix.indices.subarray(from, to), spans[2 * rows[first]]);
      values.set(matrix.values.subarray(from, to), spans[2 * rows[first]]);
    }
    return count;
  }

  if (matrix.values.length > values.length) return load;
  load(range(matrix.rows));
  return (rows) => rows.length;
}
