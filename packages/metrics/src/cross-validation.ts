import type { Input, Learner, TrainingSet } from "@urdu-sa/core";
import { spread } from "./significance.js";
import { type FoldResult, type ValidationOptions, createValidation } from "./trials.js";

/** The result of `crossValidate`. */
export interface CrossValidation {
  /** The mean of the folds' scores, and their sample standard deviation. */
  readonly mean: number;
  readonly deviation: number;
  readonly folds: readonly FoldResult[];
  /**
   * Each row's held-out prediction, once for each repeat: the `runs` that `compareSystems` takes. Splits of your own
   * add one whenever they have held out every row once.
   */
  readonly predicted: readonly Int32Array[];
}

function predictionsByRow(folds: readonly FoldResult[], rows: number): Int32Array[] {
  const repeats: Int32Array[] = [];
  const turns = new Int32Array(rows);
  for (const { split, predicted } of folds) {
    split.test.forEach((row, at) => ((repeats[turns[row]++] ??= new Int32Array(rows).fill(-1))[row] = predicted[at]));
  }
  return repeats.filter((repeat) => !repeat.includes(-1));
}

/** Trains the whole learner, features included, on each split's training rows, and scores it on the rest. */
export async function crossValidate<I extends Input>(
  learner: Learner<I>,
  data: TrainingSet<I>,
  options?: ValidationOptions,
): Promise<CrossValidation> {
  const validation = createValidation("crossValidate", data, options, {});
  const trials = validation.splits.map((split, at) => ({ learner, split, at }));
  const folds = await validation.run("cross-validation", trials, (result) => result);
  return { ...spread(folds.map(({ score }) => score)), folds, predicted: predictionsByRow(folds, data.labels.length) };
}
