// Naive Bayes over term counts. Counts add up, so a fold's model is the counts of all rows less those of the fold, and
// cross-fitting reads each row's terms only twice.
import {
  type ClassWeight,
  type DenseMatrix,
  type FitContext,
  type Folds,
  type LinearModel,
  type Matrix,
  type SparseMatrix,
  type TrainingSet,
  classTotals,
  createPacer,
  foldSplit,
  range,
  rowOf,
  softmaxRows,
  zeros,
} from "@urdu-sa/core";
import { blockMask, selectBlocks } from "../blocks.js";
import { ABSENT_SCORE, fillAbsent, logPriors, trainingWeights, withoutFold } from "../classes.js";
import { type Kernel, kernelLoader } from "../kernels.js";
import { countTerms, splitByClass } from "./counts.js";

interface CountOptions {
  readonly alpha: number;
  readonly classWeight?: ClassWeight;
  readonly blocks?: readonly string[];
}

interface CountKernel extends Kernel {
  combine(out: number, first: number, factor: number, second: number, length: number): void;
  takeLogs(table: number, length: number, alpha: number): void;
}

const loadKernel = kernelLoader<CountKernel>(() => import("#assets/counts"));

/**
 * A line of numbers for each class, in the kernel's memory: one for each column, and then their sum. As logarithms,
 * a class's weight for a column is `sign * (line[column] - line[columns])`.
 */
type Table = readonly Float64Array[];

interface Counter {
  readonly tables: readonly Table[];
  readonly weights: Float64Array;
  count(rows: Int32Array, into: Table): Table;
  /** out = first + factor × second */
  combine(out: Table, first: Table, factor: number, second: Table): Table;
  takeLogs(table: Table): Table;
  biasOf(totals: Float64Array): Float64Array;
  toLinear(logs: Table): LinearModel;
}

function writeWeights(line: Float64Array, sign: number, mask: Uint8Array, out: Float32Array, classes: number): void {
  const norm = line[mask.length];
  for (let column = 0; column < mask.length; column++)
    if (mask[column]) out[column * classes] = sign * (line[column] - norm);
}

/** A `sign` of -1 counts, for each class, the rows of all the others. */
async function createCounter(
  data: TrainingSet<Matrix>,
  options: CountOptions,
  sign: number,
  tableCount: number,
): Promise<Counter> {
  const { inputs, labels, classes } = data;
  const { columns } = inputs;
  const { alpha, blocks } = options;
  const mask = blockMask(inputs, blocks);
  const width = (blocks ? mask.reduce((a, b) => a + b) : columns) || 1;
  const weights = trainingWeights(data, options.classWeight);
  const length = (columns + 4) & ~3;
  const { kernel } = await loadKernel({ lines: 8 * length * (1 + tableCount * classes) });
  const line = (place: number): Float64Array => new Float64Array(kernel.memory.buffer, 8 * length * place, length);
  const combine = (out: Float64Array, first: Float64Array, factor: number, second: Float64Array): void =>
    kernel.combine(out.byteOffset, first.byteOffset, factor, second.byteOffset, length);
  const biasOf = (totals: Float64Array): Float64Array => (sign < 0 ? new Float64Array(classes) : logPriors(totals));
  return {
    weights,
    biasOf,
    tables: Array.from(range(tableCount), (table) => Array.from(range(classes), (k) => line(1 + table * classes + k))),
    count(rows, into) {
      splitByClass(rows, labels, classes).forEach((own, k) => {
        into[k][columns] = countTerms(inputs, own, weights, into[k].fill(0));
      });
      if (sign > 0) return into;
      const sum = line(0).fill(0);
      for (const counts of into) combine(sum, sum, 1, counts);
      for (const counts of into) combine(counts, sum, -1, counts);
      return into;
    },
    combine(out, first, factor, second) {
      out.forEach((target, k) => combine(target, first[k], factor, second[k]));
      return out;
    },
    takeLogs(table) {
      for (const counts of table) {
        const norm = Math.log(width + Math.max(0, counts[columns]) / alpha);
        kernel.takeLogs(counts.byteOffset, length, alpha);
        counts[columns] = norm;
      }
      return table;
    },
    toLinear(logs) {
      const totals = classTotals(labels, classes, weights);
      const cells = new Float32Array(columns * classes);
      logs.forEach((own, k) => writeWeights(own, sign, mask, cells.subarray(k), classes));
      return { columns, weights: fillAbsent(cells, totals, 0), bias: fillAbsent(biasOf(totals), totals, ABSENT_SCORE) };
    },
  };
}

function scoreRow({ columns, offsets, indices, values }: SparseMatrix, row: number, line: Float64Array): number {
  const norm = line[columns];
  let sum = 0;
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) sum += values[at] * (line[indices[at]] - norm);
  return sum;
}

interface CountLearner {
  fit(data: TrainingSet<Matrix>, options: CountOptions): Promise<LinearModel>;
  crossFit(
    data: TrainingSet<Matrix>,
    folds: Folds,
    options: CountOptions,
    context: FitContext,
  ): Promise<{ state: LinearModel; heldOut: DenseMatrix }>;
}

export function countLearner(model: "multinomial" | "complement"): CountLearner {
  const sign = model === "complement" ? -1 : 1;
  return {
    async fit(data, options) {
      const inputs = options.blocks ? selectBlocks(data.inputs, options.blocks) : data.inputs;
      const { tables, count, takeLogs, toLinear } = await createCounter({ ...data, inputs }, options, sign, 1);
      return toLinear(takeLogs(count(range(inputs.rows), tables[0])));
    },

    async crossFit(data, folds, options, { signal }) {
      const { labels, classes } = data;
      const inputs = selectBlocks(data.inputs, options.blocks);
      const { tables, weights, count, combine, takeLogs, biasOf, toLinear } = await createCounter(
        { ...data, inputs },
        options,
        sign,
        3,
      );
      const [all, logs, mean] = tables;
      count(range(inputs.rows), all);
      const heldOut = zeros(inputs.rows, classes);
      const pace = createPacer(signal);
      for (let fold = 0; fold < folds.count; fold++) {
        await pace();
        const { test } = foldSplit(folds, fold);
        takeLogs(combine(logs, all, -1, count(test, logs)));
        combine(mean, mean, 1 / folds.count, logs);
        const totals = classTotals(labels, classes, withoutFold(weights, folds, fold));
        biasOf(totals).forEach((bias, k) => {
          for (const row of test) heldOut.values[row * classes + k] = bias + sign * scoreRow(inputs, row, logs[k]);
        });
        if (totals.includes(0)) for (const row of test) fillAbsent(rowOf(heldOut, row), totals, ABSENT_SCORE);
      }
      return { state: toLinear(mean), heldOut: softmaxRows(heldOut) };
    },
  };
}
