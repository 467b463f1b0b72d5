// Trains a linear SVM for each class and fold, averages the folds, and scales margins into log-probabilities.
import {
  type DenseMatrix,
  type Folds,
  type LinearModel,
  type Matrix,
  type TrainingSet,
  softmaxRows,
  zeros,
} from "@urdu-sa/core";
import { fitSharpness } from "./sharpness.js";
import { type Lane, type Limits, MAX_LANES, type Problem, type Solution, createSolver } from "./solver.js";

const CALIBRATION_ROWS = 1500;

/** Adds `factor` times one lane of a solver's table to one column of a row-major table. */
function addLane(
  from: Float32Array,
  lane: number,
  width: number,
  to: Float32Array,
  column: number,
  columns: number,
  factor: number,
): void {
  for (let source = lane, target = column; source < from.length; source += width, target += columns) {
    to[target] += factor * from[source];
  }
}

/** Without `folds`, one model is trained on all rows and `heldOut` is empty. */
export async function oneVsRest(
  { labels, classes }: TrainingSet<Matrix>,
  { matrix, costs, scale }: Pick<Problem, "matrix" | "costs" | "scale">,
  limits: Limits,
  folds?: Folds,
): Promise<{ state: LinearModel; heldOut: DenseMatrix }> {
  const { count, assignment } = folds ?? { count: 1, assignment: new Int32Array(matrix.rows).fill(-1) };
  // With two classes, the first one's score stays 0.
  const positives = classes === 2 ? [1] : Array.from({ length: classes }, (_, label) => label);
  const lanes: Lane[] = positives.flatMap((positive) =>
    Array.from({ length: count }, (_, fold) => ({ positive, fold })),
  );
  const batch = Math.min(MAX_LANES, lanes.length);
  const solver = await createSolver({ matrix, labels, costs, scale, folds: assignment }, batch, limits);

  const late = solver.firstOrder.subarray(solver.firstOrder.length >> 2).slice(-CALIBRATION_ROWS);
  const calibration = Array.from({ length: count }, (_, fold) => {
    const rows = late.filter((row) => assignment[row] !== fold);
    return { rows, margins: new Float32Array(rows.length * classes) };
  });
  const weights = new Float32Array(matrix.columns * classes);
  const bias = new Float64Array(classes);
  const heldOut = zeros(folds ? matrix.rows : 0, classes);

  function collect(solved: readonly Lane[], solution: Solution): void {
    const { width, unseenMargins } = solution;
    const margins = folds && solution.margins();
    solved.forEach(({ positive, fold }, lane) => {
      addLane(solution.weights, lane, width, weights, positive, classes, 1 / count);
      bias[positive] += solution.bias[lane] / count;
      const unseen = calibration[fold];
      unseen.rows.forEach((row, at) => (unseen.margins[at * classes + positive] = unseenMargins[row * width + lane]));
      for (let row = 0; margins && row < matrix.rows; row++) {
        if (assignment[row] === fold) heldOut.values[row * classes + positive] = margins[row * width + lane];
      }
    });
  }

  for (let start = 0; start < lanes.length; start += batch) {
    const some = lanes.slice(start, start + batch);
    collect(some, await solver.solve(some));
  }

  const factors = calibration.map(({ rows, margins }) =>
    fitSharpness(
      margins,
      rows.map((row) => labels[row]),
      Float64Array.from(rows, (row) => costs[row]),
      classes,
    ),
  );
  for (let at = 0; at < heldOut.values.length; at++)
    heldOut.values[at] *= factors[assignment[Math.floor(at / classes)]];
  const factor = factors.reduce((sum, value) => sum + value) / count;
  for (let at = 0; at < weights.length; at++) weights[at] *= factor;
  return {
    state: { columns: matrix.columns, weights, bias: bias.map((value) => value * factor) },
    heldOut: softmaxRows(heldOut),
  };
}
