import { InputError } from "./errors.js";
import { type DenseMatrix, type Matrix, type SparseMatrix, rowOf, zeros } from "./matrix.js";

/** Rows of raw text. */
export type Texts = readonly string[];

/** Texts as word ids: row r is `ids[offsets[r]]` up to `ids[offsets[r + 1]]`, and `vocabulary[id]` is the word. */
export interface TokenRows {
  readonly type: "tokens";
  readonly rows: number;
  readonly vocabulary: readonly string[];
  readonly offsets: Int32Array;
  readonly ids: Int32Array;
}

/** A batch of rows, in one of the forms that learners take. */
export type Input = Texts | SparseMatrix | DenseMatrix | TokenRows;
/** The name of each form of `Input`. */
export type InputType = "text" | "sparse" | "dense" | "tokens";

const isTexts = (inputs: Input): inputs is Texts => Array.isArray(inputs);

export function inputType(inputs: Input): InputType {
  return isTexts(inputs) ? "text" : inputs?.type;
}

/** How many rows there are, in any form. */
export function rowCount(inputs: Input): number {
  return isTexts(inputs) ? inputs.length : inputs.rows;
}

function takeOffsets(offsets: Int32Array, rows: Int32Array): Int32Array {
  const taken = new Int32Array(rows.length + 1);
  rows.forEach((row, at) => (taken[at + 1] = taken[at] + offsets[row + 1] - offsets[row]));
  return taken;
}

/** A copy of the given rows, in the given order. A row may be named more than once. */
export function takeRows<I extends Input>(inputs: I, rows: Int32Array): I;
export function takeRows(inputs: Input, rows: Int32Array): Input {
  if (isTexts(inputs)) return Array.from(rows, (row) => inputs[row]);
  if (inputs.type === "dense") {
    const taken = zeros(rows.length, inputs.columns);
    rows.forEach((row, at) => taken.values.set(rowOf(inputs, row), at * inputs.columns));
    return taken;
  }
  const offsets = takeOffsets(inputs.offsets, rows);
  const size = offsets[rows.length];
  const gather = <A extends Int32Array | Float32Array>(from: A, to: A): A => {
    rows.forEach((row, at) => to.set(from.subarray(inputs.offsets[row], inputs.offsets[row + 1]), offsets[at]));
    return to;
  };
  const shape = { rows: rows.length, offsets };
  if (inputs.type === "tokens") return { ...inputs, ...shape, ids: gather(inputs.ids, new Int32Array(size)) };
  const indices = gather(inputs.indices, new Int32Array(size));
  return { ...inputs, ...shape, indices, values: gather(inputs.values, new Float32Array(size)) };
}

export function checkInputType(kind: string, accepts: readonly InputType[], given: InputType): void {
  if (accepts.includes(given)) return;
  throw new InputError(`${kind} takes ${accepts.join(" or ")} rows, but was given ${given ?? "unknown"} rows.`);
}

export function isMatrix(inputs: Input): inputs is Matrix {
  return !isTexts(inputs) && inputs.type !== "tokens";
}

/** Refuses sizes that disagree. */
export function checkShape(matrix: Matrix): void {
  const { rows, columns, values } = matrix;
  const size = matrix.type === "dense" ? rows * columns : matrix.offsets[rows];
  if (values.length !== size || (matrix.type === "sparse" && matrix.indices.length !== size)) {
    throw new InputError(`A ${matrix.type} matrix of ${rows} rows needs ${size} entries, but has ${values.length}.`);
  }
  if (matrix.type === "dense") return;
  const { offsets } = matrix;
  if (offsets[0] !== 0) throw new InputError(`A sparse matrix's offsets must start at 0, but start at ${offsets[0]}.`);
  for (let row = 0; row < rows; row++) {
    if (offsets[row] <= offsets[row + 1]) continue;
    throw new InputError(
      `Row ${row} runs from offset ${offsets[row]} to ${offsets[row + 1]}, but offsets must not fall.`,
    );
  }
}

/** The row that holds `values[at]`. */
export function rowOfEntry(matrix: Matrix, at: number): number {
  return matrix.type === "dense" ? Math.floor(at / matrix.columns) : matrix.offsets.findIndex((end) => end > at) - 1;
}

// Inputs are immutable, so the members of an ensemble share one check.
const checked = new WeakSet<Matrix>();

/** Refuses a matrix with a number that is not finite or a column that is out of range. */
export function checkEntries(matrix: Input): void {
  if (!isMatrix(matrix) || checked.has(matrix)) return;
  const { columns, values } = matrix;
  for (let at = 0; at < values.length; at++) {
    if (Number.isFinite(values[at])) continue;
    throw new InputError(`Row ${rowOfEntry(matrix, at)} holds ${values[at]}, but every value must be a finite number.`);
  }
  const indices = matrix.type === "sparse" ? matrix.indices : new Int32Array();
  for (let at = 0; at < indices.length; at++) {
    if (indices[at] >= 0 && indices[at] < columns) continue;
    const found = `Row ${rowOfEntry(matrix, at)} names column ${indices[at]}`;
    throw new InputError(`${found}, but columns run from 0 to ${columns - 1}.`);
  }
  checked.add(matrix);
}
