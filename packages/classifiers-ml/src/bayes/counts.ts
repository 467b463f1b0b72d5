// Naive Bayes over term counts. Counts add up, so a fold's model is the whole table less that fold's rows, and only
// the columns which those rows touch need new logarithms.
import {
  type ClassWeight,
  type DenseMatrix,
  type FitContext,
  type Folds,
  InputError,
  type LinearModel,
  type Matrix,
  type SparseMatrix,
  type TrainingSet,
  classTotals,
  createPacer,
  foldSplit,
  range,
  softmaxRows,
  zeros,
} from "@urdu-sa/core";
import { blockMask, selectBlocks } from "../blocks.js";
import { ABSENT_SCORE, fillAbsent, logPriors, trainingWeights, withoutFold } from "../classes.js";

export interface CountOptions {
  readonly alpha: number;
  readonly classWeight?: ClassWeight;
  readonly blocks?: readonly string[];
}

interface Counts {
  /** `cells[column * classes + label]` */
  readonly cells: Float64Array;
  /** The sum of each class's cells. */
  readonly mass: Float64Array;
}

/** Adds the rows' weighted values to `cells`. */
export function countTerms(
  { inputs, labels, classes }: TrainingSet<SparseMatrix>,
  weights: Float64Array,
  rows: Int32Array = range(inputs.rows),
  cells: Float64Array = new Float64Array(inputs.columns * classes),
): Counts {
  const { offsets, indices, values } = inputs;
  const mass = new Float64Array(classes);
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    const label = labels[row];
    const weight = weights[row];
    let sum = 0;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const value = values[at];
      if (value < 0) throw new InputError(`Row ${row} holds ${value}, but Bayes on counts needs values of 0 or more.`);
      cells[indices[at] * classes + label] += weight * value;
      sum += value;
    }
    mass[label] += weight * sum;
  }
  return { cells, mass };
}

/** Turns each group of `classes` counts into what all the other classes hold, in place. */
function complementCells(cells: Float64Array, classes: number): void {
  for (let start = 0; start < cells.length; start += classes) {
    let sum = 0;
    for (let at = start; at < start + classes; at++) sum += cells[at];
    if (sum > 0) for (let at = start; at < start + classes; at++) cells[at] = sum - cells[at];
  }
}

/** log(count + alpha) − log(alpha), which is 0 for the many empty cells. */
function logCells(cells: Float64Array, alpha: number): Float64Array {
  const logs = new Float64Array(cells.length);
  for (let at = 0; at < cells.length; at++) if (cells[at] > 0) logs[at] = Math.log(1 + cells[at] / alpha);
  return logs;
}

/** Replaces a fold's counts by the logarithms of what remains without them, and adds the change to `mean`. */
function logRemainder(
  fold: Float64Array,
  all: Float64Array,
  logs: Float64Array,
  mean: Float64Array,
  alpha: number,
  share: number,
): void {
  for (let at = 0; at < fold.length; at++) {
    if (fold[at] === 0) {
      fold[at] = logs[at];
      continue;
    }
    const rest = all[at] - fold[at];
    fold[at] = rest > 0 ? Math.log(1 + rest / alpha) : 0;
    mean[at] += share * (fold[at] - logs[at]);
  }
}

/** A class's weight for a column is `sign * (logs[cell] - norms[label])`. */
interface Table {
  readonly logs: Float64Array;
  readonly norms: Float64Array;
  readonly bias: Float64Array;
  readonly totals: Float64Array;
}

function scoreRows(matrix: SparseMatrix, rows: Int32Array, table: Table, sign: number, out: Float64Array): void {
  const { offsets, indices, values } = matrix;
  const { logs, norms, bias, totals } = table;
  const someAbsent = totals.includes(0);
  const classes = bias.length;
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    for (let label = 0; label < classes; label++) {
      const norm = norms[label];
      let sum = 0;
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        sum += values[at] * (logs[indices[at] * classes + label] - norm);
      }
      out[row * classes + label] = bias[label] + sign * sum;
    }
    if (someAbsent) fillAbsent(out.subarray(row * classes, (row + 1) * classes), totals, ABSENT_SCORE);
  }
}

function toLinear({ logs, norms, bias, totals }: Table, sign: number, mask: Uint8Array): LinearModel {
  const classes = bias.length;
  const weights = new Float32Array(logs.length);
  for (let column = 0, at = 0; column < mask.length; column++) {
    for (let label = 0; label < classes; label++, at++) {
      if (mask[column]) weights[at] = sign * (logs[at] - norms[label]);
    }
  }
  return {
    columns: mask.length,
    weights: fillAbsent(weights, totals, 0),
    bias: fillAbsent(bias, totals, ABSENT_SCORE),
  };
}

interface CountLearner {
  fit(data: TrainingSet<Matrix>, options: CountOptions): LinearModel;
  crossFit(
    data: TrainingSet<Matrix>,
    folds: Folds,
    options: CountOptions,
    context: FitContext,
  ): Promise<{ state: LinearModel; heldOut: DenseMatrix }>;
}

export function countLearner(model: "multinomial" | "complement"): CountLearner {
  const complement = model === "complement";
  const sign = complement ? -1 : 1;

  function count(
    data: TrainingSet<SparseMatrix>,
    weights: Float64Array,
    rows?: Int32Array,
    into?: Float64Array,
  ): Counts {
    const counts = countTerms(data, weights, rows, into);
    if (complement) for (const cells of [counts.cells, counts.mass]) complementCells(cells, data.classes);
    return counts;
  }

  function tableOf(logs: Float64Array, norms: Float64Array, totals: Float64Array): Table {
    return { logs, norms, totals, bias: complement ? new Float64Array(totals.length) : logPriors(totals) };
  }

  function prepare(given: TrainingSet<Matrix>, { alpha, blocks }: CountOptions): Prepared {
    const mask = blockMask(given.inputs, blocks);
    const width = blocks ? mask.reduce((a, b) => a + b, 0) : mask.length;
    const normsOf = (mass: Float64Array): Float64Array => mass.map((sum) => Math.log((width || 1) + sum / alpha));
    return { data: { ...given, inputs: selectBlocks(given.inputs, blocks) }, mask, normsOf };
  }

  return {
    fit(given, options) {
      const { data, mask, normsOf } = prepare(given, options);
      const weights = trainingWeights(data, options.classWeight);
      const { cells, mass } = count(data, weights);
      const totals = classTotals(data.labels, data.classes, weights);
      return toLinear(tableOf(logCells(cells, options.alpha), normsOf(mass), totals), sign, mask);
    },

    async crossFit(given, folds, options, { signal }) {
      const pace = createPacer(signal);
      const { data, mask, normsOf } = prepare(given, options);
      const weights = trainingWeights(data, options.classWeight);
      const all = count(data, weights);
      const logs = logCells(all.cells, options.alpha);
      const mean = tableOf(
        logs.slice(),
        new Float64Array(data.classes),
        classTotals(data.labels, data.classes, weights),
      );
      const scratch = new Float64Array(logs.length);
      const heldOut = zeros(data.inputs.rows, data.classes);
      for (let fold = 0; fold < folds.count; fold++) {
        await pace();
        const { test } = foldSplit(folds, fold);
        const { cells, mass } = count(data, weights, test, scratch.fill(0));
        logRemainder(cells, all.cells, logs, mean.logs, options.alpha, 1 / folds.count);
        const norms = normsOf(all.mass.map((sum, label) => Math.max(0, sum - mass[label])));
        norms.forEach((norm, label) => (mean.norms[label] += norm / folds.count));
        const totals = classTotals(data.labels, data.classes, withoutFold(weights, folds, fold));
        scoreRows(data.inputs, test, tableOf(cells, norms, totals), sign, heldOut.values);
      }
      return { state: toLinear(mean, sign, mask), heldOut: softmaxRows(heldOut) };
    },
  };
}

interface Prepared {
  readonly data: TrainingSet<SparseMatrix>;
  readonly mask: Uint8Array;
  readonly normsOf: (mass: Float64Array) => Float64Array;
}
