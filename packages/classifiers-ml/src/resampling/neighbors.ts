import { type SparseMatrix, range } from "@urdu-sa/core";
import { type Columns, squaredLengths, transpose } from "../columns.js";

/** Takes twice the row's dot product with each row from that row's distance. */
function subtractProducts(
  matrix: SparseMatrix,
  row: number,
  { starts, rows, values }: Columns,
  distances: Float64Array,
): void {
  const { offsets, indices } = matrix;
  for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
    const twice = 2 * matrix.values[entry];
    for (let at = starts[indices[entry]], end = starts[indices[entry] + 1]; at < end; at++) {
      distances[rows[at]] -= twice * values[at];
    }
  }
}

/** Returns a function that finds a row's nearest other rows by Euclidean distance, nearest first. */
export function neighborFinder(matrix: SparseMatrix, count: number): (row: number) => number[] {
  const columns = transpose(matrix, range(matrix.columns));
  const squares = squaredLengths(matrix);
  // Squared distances, less the row's own squared length, which is the same for all.
  const distances = new Float64Array(matrix.rows);
  return (row) => {
    distances.set(squares);
    subtractProducts(matrix, row, columns, distances);
    const nearest: number[] = [];
    for (let other = 0; other < matrix.rows; other++) {
      let place = nearest.length;
      while (place > 0 && distances[other] < distances[nearest[place - 1]]) place--;
      if (other === row || place === count) continue;
      nearest.splice(place, 0, other);
      if (nearest.length > count) nearest.pop();
    }
    return nearest;
  };
}
