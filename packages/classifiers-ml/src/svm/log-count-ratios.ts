// NBSVM's column scales (Wang and Manning 2012): the log of how much more often a column occurs in a class than outside it.
import type { Folds, SparseMatrix } from "@urdu-sa/core";
import type { Problem } from "./solver.js";

/** Adds 1 to `counts[column * stride + cell[row]]` for each column of each row whose cell is not negative. */
function countColumns(
  { rows, offsets, indices, values }: SparseMatrix,
  cells: Int32Array,
  counts: Int32Array,
  stride: number,
): void {
  for (let row = 0; row < rows; row++) {
    const cell = cells[row];
    if (cell < 0) continue;
    const end = offsets[row + 1];
    for (let at = offsets[row]; at < end; at++) if (values[at] !== 0) counts[indices[at] * stride + cell]++;
  }
}

/** A lane's ratios come from its own training rows only. `floor` is added to each squared ratio. */
export function logCountRatios(
  { matrix, labels, costs }: Pick<Problem, "matrix" | "labels" | "costs">,
  { alpha, floor }: { alpha: number; floor: number },
  folds?: Folds,
): Problem["scale"] {
  const { rows, columns } = matrix;
  const count = folds?.count ?? 1;
  const heldOutShare = folds ? 1 : 0;
  const logs = Float32Array.from({ length: rows + 1 }, (_, occurrences) => Math.log(alpha + occurrences));

  return (lanes, out, width) => {
    // Counts by class and fold, with one more class for all that these lanes do not ask about.
    const first = lanes[0].positive;
    const asked = lanes[lanes.length - 1].positive - first + 1;
    const stride = (asked + 1) * count;
    const cells = labels.map((label, row) => {
      const group = label >= first && label < first + asked ? label - first : asked;
      return costs[row] > 0 ? group * count + (folds?.assignment[row] ?? 0) : -1;
    });
    const counts = new Int32Array((columns + 1) * stride);
    countColumns(matrix, cells, counts, stride);
    cells.forEach((cell, row) => {
      if (cell >= 0) counts[columns * stride + cell] += matrix.offsets[row + 1] - matrix.offsets[row];
    });

    const groupOf = Int32Array.from(lanes, ({ positive }) => positive - first);
    const foldOf = Int32Array.from(lanes, ({ fold }) => fold);
    const byGroup = new Int32Array(asked + 1);
    const byFold = new Int32Array(count);
    const balance = new Float64Array(lanes.length);
    // The extra last column holds the totals, so it goes first.
    for (let column = columns; column >= 0; column--) {
      const start = column * stride;
      let all = 0;
      for (let fold = 0; fold < count; fold++) byFold[fold] = 0;
      for (let group = 0, at = start; group <= asked; group++) {
        let sum = 0;
        for (let fold = 0; fold < count; fold++, at++) {
          sum += counts[at];
          byFold[fold] += counts[at];
        }
        byGroup[group] = sum;
        all += sum;
      }
      for (let lane = 0; lane < groupOf.length; lane++) {
        const inside = byGroup[groupOf[lane]] - heldOutShare * counts[start + groupOf[lane] * count + foldOf[lane]];
        const outside = all - heldOutShare * byFold[foldOf[lane]] - inside;
        if (column === columns) balance[lane] = Math.log((inside + alpha * columns) / (outside + alpha * columns));
        else {
          const ratio = logs[inside] - logs[outside] - balance[lane];
          out[column * width + lane] = ratio * ratio + floor;
        }
      }
    }
  };
}
