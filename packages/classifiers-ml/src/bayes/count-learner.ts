// Naive Bayes over term counts. Counts add up, so a fold's model is the counts of all rows less those of the fold, and
// cross-fitting reads each row three times, however many folds there are.
import {
  type ClassWeight,
  type DenseMatrix,
  type FitContext,
  type Folds,
  type LinearModel,
  type Matrix,
  type SparseMatrix,
  type TrainingSet,
  checkEntries,
  classTotals,
  createPacer,
  foldSplit,
  rowOf,
  softmaxRows,
  zeros,
} from "@urdu-sa/core";
import { blockMask, selectBlocks } from "../blocks.js";
import { ABSENT_SCORE, fillAbsent, logPriors, trainingWeights, withoutFold } from "../classes.js";
import { type Table, type Tally, createTally } from "./tally.js";

interface CountOptions {
  readonly alpha: number;
  readonly classWeight?: ClassWeight;
  readonly blocks?: readonly string[];
}

/**
 * A line's spare place holds the sum of its columns. As logarithms, a class's weight for a column is
 * `sign * (line[column] - line[columns])`.
 */
interface Counter extends Pick<Tally, "tables" | "score" | "release"> {
  readonly weights: Float64Array;
  count(into: Table, rows?: Int32Array): Table;
  /** out = first + factor × second */
  combine(out: Table, first: Table, factor: number, second: Table): Table;
  takeLogs(table: Table): Table;
  biasOf(totals: Float64Array): Float64Array;
  toLinear(logs: Table, scratch: Table): LinearModel;
}

/** A `sign` of -1 counts, for each class, the rows of all the others. */
async function createCounter(
  data: TrainingSet<Matrix>,
  options: CountOptions,
  sign: number,
  folded: boolean,
): Promise<Counter> {
  const { inputs, labels, classes } = data;
  const { columns } = inputs;
  const { alpha, blocks } = options;
  const mask = blocks && blockMask(inputs, blocks);
  const width = (mask ? mask.reduce((a, b) => a + b) : columns) || 1;
  const weights = trainingWeights(data, options.classWeight);
  const plan = { measure: "values", tables: folded ? 3 : 2, scores: folded } as const;
  const { kernel, spare, sum, toWeights, ...tally } = await createTally(data, plan);
  const combine = (out: Float64Array, first: Float64Array, factor: number, second: Float64Array): void =>
    kernel.combine(out.byteOffset, first.byteOffset, factor, second.byteOffset);
  const biasOf = (totals: Float64Array): Float64Array => (sign < 0 ? new Float64Array(classes) : logPriors(totals));
  return {
    ...tally,
    weights,
    biasOf,
    count(into, rows) {
      for (const counts of sum(into, weights, rows)) kernel.addUp(counts.byteOffset);
      if (sign > 0) return into;
      spare.fill(0);
      for (const counts of into) combine(spare, spare, 1, counts);
      for (const counts of into) combine(counts, spare, -1, counts);
      return into;
    },
    combine(out, first, factor, second) {
      out.forEach((target, k) => combine(target, first[k], factor, second[k]));
      return out;
    },
    takeLogs(table) {
      for (const counts of table) {
        const norm = Math.log(width + Math.max(0, counts[columns]) / alpha);
        kernel.takeLogs(counts.byteOffset, alpha);
        counts[columns] = norm;
      }
      return table;
    },
    toLinear(logs, scratch) {
      const totals = classTotals(labels, classes, weights);
      const cells = toWeights(logs, sign, scratch);
      mask?.forEach((kept, column) => kept || cells.fill(0, column * classes, (column + 1) * classes));
      return { columns, weights: fillAbsent(cells, totals, 0), bias: fillAbsent(biasOf(totals), totals, ABSENT_SCORE) };
    },
  };
}

/** Counting finds the faults in the entries that it reads, so those that are dropped before it are checked here. */
function chosenRows({ inputs }: TrainingSet<Matrix>, { blocks }: CountOptions): SparseMatrix {
  if (blocks) checkEntries(inputs);
  return selectBlocks(inputs, blocks);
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
      const inputs = options.blocks ? chosenRows(data, options) : data.inputs;
      const { tables, count, takeLogs, toLinear, release } = await createCounter(
        { ...data, inputs },
        options,
        sign,
        false,
      );
      const model = toLinear(takeLogs(count(tables[0])), tables[1]);
      release();
      return model;
    },

    async crossFit(data, folds, options, { signal }) {
      const { labels, classes } = data;
      const inputs = chosenRows(data, options);
      const counter = await createCounter({ ...data, inputs }, options, sign, true);
      const { tables, weights, count, combine, takeLogs, score, biasOf, toLinear, release } = counter;
      const [all, logs, mean] = tables;
      count(all);
      for (const line of mean) line.fill(0);
      const heldOut = zeros(inputs.rows, classes);
      const pace = createPacer(signal);
      for (let fold = 0; fold < folds.count; fold++) {
        await pace();
        const { test } = foldSplit(folds, fold);
        takeLogs(combine(logs, all, -1, count(logs, test)));
        combine(mean, mean, 1 / folds.count, logs);
        const totals = classTotals(labels, classes, withoutFold(weights, folds, fold));
        const scores = score(logs, test);
        biasOf(totals).forEach((bias, k) => {
          for (const row of test) heldOut.values[row * classes + k] = bias + sign * scores[row * classes + k];
        });
        if (totals.includes(0)) for (const row of test) fillAbsent(rowOf(heldOut, row), totals, ABSENT_SCORE);
      }
      const state = toLinear(mean, all);
      release();
      return { state, heldOut: softmaxRows(heldOut) };
    },
  };
}
