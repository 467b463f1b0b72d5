// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./libraries.d.ts" />
// The adapted libraries take dense rows and know no row weights, so a row is repeated in proportion to its weight.
import { InputError, type Matrix, createRandom, rowOf, takeRows, toDense } from "@urdu-sa/core";

const MOST_COPIES_A_ROW = 4;
const MAX_CELLS = 20_000_000;

export interface Copies {
  /** The row that each copy is of. */
  readonly rows: Int32Array;
  readonly values: readonly Float64Array[];
  /** The weight that one copy stands for. */
  readonly unit: number;
}

/** The lightest row gets one copy, unless that makes too many. Fractions of a copy are drawn by systematic sampling. */
export function copyByWeight(
  kind: string,
  matrix: Matrix,
  weights: Float64Array,
  maxRows: number,
  seed: number,
): Copies {
  if (matrix.rows > maxRows || matrix.rows * matrix.columns > MAX_CELLS || matrix.columns === 0) {
    throw new InputError(
      `${kind} takes up to ${maxRows} rows and from 1 to ${MAX_CELLS} cells, but was given ${matrix.rows} rows of ` +
        `${matrix.columns} columns. Use it in an upper tier, or use linearSvm, logisticRegression or randomForest.`,
    );
  }
  const positive = weights.filter((weight) => weight > 0);
  const most = Math.min(maxRows, MOST_COPIES_A_ROW * positive.length);
  const unit = Math.max(
    positive.reduce((a, b) => Math.min(a, b)),
    positive.reduce((a, b) => a + b) / most,
  );
  const copies: number[] = [];
  let due = 0.001 + 0.998 * createRandom(seed).next();
  weights.forEach((weight, row) => {
    for (due += weight / unit; due >= 1; due--) copies.push(row);
  });
  const rows = Int32Array.from(copies);
  const dense = toDense(takeRows(matrix, rows));
  return { rows, values: copies.map((_, at) => rowOf(dense, at)), unit };
}
