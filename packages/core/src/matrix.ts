import { InputError } from "./errors.js";

/** Row-major numbers: cell (r, c) is `values[r * columns + c]`. */
export interface DenseMatrix {
  readonly type: "dense";
  readonly rows: number;
  readonly columns: number;
  readonly values: Float64Array;
}

/** A named range of columns, such as the word n-grams among all text features. */
export interface ColumnBlock {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

/**
 * Compressed rows: row r holds entries `offsets[r]` up to `offsets[r + 1]`. A row names a column at most once, and its
 * columns come in any order.
 */
export interface SparseMatrix {
  readonly type: "sparse";
  readonly rows: number;
  readonly columns: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
  readonly blocks?: readonly ColumnBlock[];
}

/** Rows of numbers. */
export type Matrix = DenseMatrix | SparseMatrix;

/** A dense matrix of zeros. */
export function zeros(rows: number, columns: number): DenseMatrix {
  return { type: "dense", rows, columns, values: new Float64Array(rows * columns) };
}

/** A matrix copied from rows of equal length. */
export function denseMatrix(rows: readonly ArrayLike<number>[]): DenseMatrix {
  const matrix = zeros(rows.length, rows[0]?.length ?? 0);
  rows.forEach((row, r) => {
    if (row.length !== matrix.columns) {
      throw new InputError(`Row ${r} has ${row.length} values, but row 0 has ${matrix.columns}.`);
    }
    matrix.values.set(row, r * matrix.columns);
  });
  return matrix;
}

/** A view of one row, not a copy. */
export function rowOf(matrix: DenseMatrix, row: number): Float64Array {
  return matrix.values.subarray(row * matrix.columns, (row + 1) * matrix.columns);
}

/** The same rows without their zeros. */
export function toSparse(matrix: Matrix): SparseMatrix {
  if (matrix.type === "sparse") return matrix;
  const { rows, columns } = matrix;
  const size = matrix.values.reduce((count, value) => count + (value === 0 ? 0 : 1), 0);
  const offsets = new Int32Array(rows + 1);
  const indices = new Int32Array(size);
  const values = new Float32Array(size);
  for (let r = 0, at = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      if (matrix.values[r * columns + c] === 0) continue;
      indices[at] = c;
      values[at++] = matrix.values[r * columns + c];
    }
    offsets[r + 1] = at;
  }
  return { type: "sparse", rows, columns, offsets, indices, values };
}

const MAX_DENSE_CELLS = 250_000_000;

/** The same rows with their zeros written out. It refuses over 250 million cells. */
export function toDense(matrix: Matrix): DenseMatrix {
  if (matrix.type === "dense") return matrix;
  const { rows, columns, offsets, indices, values } = matrix;
  if (rows * columns > MAX_DENSE_CELLS) {
    throw new InputError(
      `${rows} rows of ${columns} columns are too many to make dense (the limit is ${MAX_DENSE_CELLS} cells). ` +
        "Use fewer features, or a learner that takes sparse rows.",
    );
  }
  const dense = zeros(rows, columns);
  for (let r = 0; r < rows; r++) {
    for (let at = offsets[r]; at < offsets[r + 1]; at++) dense.values[r * columns + indices[at]] = values[at];
  }
  return dense;
}

/** Puts matrices of the same height side by side. */
export function joinColumns(parts: readonly DenseMatrix[]): DenseMatrix {
  const width = parts.reduce((sum, part) => sum + part.columns, 0);
  const joined = zeros(parts[0].rows, width);
  let start = 0;
  for (const { rows, columns, values } of parts) {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < columns; c++) joined.values[r * width + start + c] = values[r * columns + c];
    }
    start += columns;
  }
  return joined;
}

/** The column of each row's largest value; the first wins a tie. */
export function argmaxRows({ rows, columns, values }: DenseMatrix): Int32Array {
  const best = new Int32Array(rows);
  for (let r = 0; r < rows; r++) {
    for (let c = 1; c < columns; c++) if (values[r * columns + c] > values[r * columns + best[r]]) best[r] = c;
  }
  return best;
}

/** Turns each row of scores into probabilities, in place. */
export function softmaxRows(matrix: DenseMatrix): DenseMatrix {
  const { columns, values } = matrix;
  for (let start = 0; start < values.length; start += columns) {
    const end = start + columns;
    let top = values[start];
    for (let at = start + 1; at < end; at++) if (values[at] > top) top = values[at];
    let sum = 0;
    for (let at = start; at < end; at++) sum += values[at] = Math.exp(values[at] - top);
    for (let at = start; at < end; at++) values[at] /= sum;
  }
  return matrix;
}
