import type { SparseMatrix } from "@urdu-sa/core";

/** A sparse matrix by column: column c holds entries `starts[c]` up to `starts[c + 1]`, in the order of their rows. */
export interface Columns {
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly values: Float32Array;
}

export function countByColumn({ columns, indices }: SparseMatrix): Int32Array {
  const counts = new Int32Array(columns);
  for (let at = 0; at < indices.length; at++) counts[indices[at]]++;
  return counts;
}

/** The `chosen` columns, in that order. */
export function transpose(matrix: SparseMatrix, chosen: Int32Array, counts = countByColumn(matrix)): Columns {
  const { offsets, indices } = matrix;
  const starts = new Int32Array(chosen.length + 1);
  const next = new Int32Array(matrix.columns).fill(-1);
  for (let place = 0; place < chosen.length; place++) {
    next[chosen[place]] = starts[place];
    starts[place + 1] = starts[place] + counts[chosen[place]];
  }
  const rows = new Int32Array(starts[chosen.length]);
  const values = new Float32Array(rows.length);
  for (let row = 0; row < matrix.rows; row++) {
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      if (next[indices[at]] < 0) continue;
      const to = next[indices[at]]++;
      rows[to] = row;
      values[to] = matrix.values[at];
    }
  }
  return { starts, rows, values };
}

export function squaredLengths({ rows, offsets, values }: SparseMatrix): Float64Array {
  const squares = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let sum = 0;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) sum += values[at] * values[at];
    squares[row] = sum;
  }
  return squares;
}
