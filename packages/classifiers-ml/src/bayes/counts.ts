import { InputError, type Matrix, numberBetween } from "@urdu-sa/core";
import * as v from "valibot";

/** What is added to every count. */
export const alphaOption = v.optional(numberBetween(1e-10, 1e10), 1);

/** Counting one class at a time keeps its counts in the processor's cache. */
export function splitByClass(rows: Int32Array, labels: Int32Array, classes: number): Int32Array[] {
  const sizes = new Int32Array(classes);
  for (let at = 0; at < rows.length; at++) sizes[labels[rows[at]]]++;
  const lists = Array.from(sizes, (size) => new Int32Array(size));
  for (let at = rows.length - 1; at >= 0; at--) lists[labels[rows[at]]][--sizes[labels[rows[at]]]] = rows[at];
  return lists;
}

function negative(row: number, value: number): InputError {
  return new InputError(`Row ${row} holds ${value}, but Bayes on counts needs values of 0 or more. Try gaussianBayes.`);
}

/** Adds the rows' weighted values to each column's count, and returns the sum of all that it added. */
export function countTerms(matrix: Matrix, rows: Int32Array, weights: Float64Array, counts: Float64Array): number {
  const { columns } = matrix;
  let mass = 0;
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    const weight = weights[row];
    let sum = 0;
    if (matrix.type === "dense") {
      const { values } = matrix;
      for (let column = 0, at = row * columns; column < columns; column++, at++) {
        const value = values[at];
        if (value < 0) throw negative(row, value);
        counts[column] += weight * value;
        sum += value;
      }
    } else {
      const { offsets, indices, values } = matrix;
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        const value = values[at];
        if (value < 0) throw negative(row, value);
        counts[indices[at]] += weight * value;
        sum += value;
      }
    }
    mass += weight * sum;
  }
  return mass;
}
