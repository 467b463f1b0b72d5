import { OptionError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Averages, type Scores, averagesOf, mccOf, pooled, scoresOf } from "./averages.js";
import { type ConfusionMatrix, type LabelOptions, confusionMatrix, tallies } from "./confusion.js";
import { type Label, type Predictions, labelOption, labelsOption, listLabels, quote } from "./labels.js";

/** One class's scores. */
export interface ClassScores<L extends Label = Label> extends Scores {
  readonly label: L;
  /** The rows that truly have this label. */
  readonly support: number;
}

/** Scores for one label a row. */
export interface ClassificationReport<L extends Label = Label> extends Averages {
  readonly rows: number;
  readonly accuracy: number;
  /** The share of rows whose prediction is not null. */
  readonly coverage: number;
  /** Matthews' correlation, from -1 to 1. */
  readonly mcc: number;
  readonly classes: readonly ClassScores<L>[];
  readonly confusion: ConfusionMatrix<L>;
}

/** The options of `precision`, `recall` and `f1`. */
export interface AverageOptions<L extends Label> extends LabelOptions<L> {
  /** `"macro"` when left out. */
  readonly average?: keyof Averages;
  /** Scores this one class, in place of an average. */
  readonly positive?: L;
}

/** The report of counts that were gathered elsewhere, such as from a stream. */
export function reportFromConfusion<L extends Label>(confusion: ConfusionMatrix<L>): ClassificationReport<L> {
  const counts = tallies(confusion);
  const { hits, predicted, support: rows } = pooled(counts);
  return {
    rows,
    accuracy: hits / rows,
    coverage: predicted / rows,
    mcc: mccOf(counts),
    ...averagesOf(counts),
    classes: counts.map((tally, at) => ({ label: confusion.labels[at], ...scoresOf(tally), support: tally.support })),
    confusion,
  };
}

/** Accuracy, coverage, and each class's precision, recall and F1. A `null` prediction is wrong. */
export function classificationReport<L extends Label>(
  actual: ArrayLike<L>,
  predicted: Predictions<L>,
  options?: LabelOptions<L>,
): ClassificationReport<L> {
  return reportFromConfusion(confusionMatrix(actual, predicted, options));
}

/** The share of rows predicted rightly. A `null` prediction is wrong. */
export function accuracy<L extends Label>(actual: ArrayLike<L>, predicted: Predictions<L>): number {
  return classificationReport(actual, predicted).accuracy;
}

/** Matthews' correlation coefficient, from -1 to 1. */
export function mcc<L extends Label>(actual: ArrayLike<L>, predicted: Predictions<L>): number {
  return classificationReport(actual, predicted).mcc;
}

function score<L extends Label>(
  key: keyof Scores,
  actual: ArrayLike<L>,
  predicted: Predictions<L>,
  options?: AverageOptions<L>,
): number {
  const schema = v.strictObject({
    labels: labelsOption(),
    average: v.optional(v.picklist(["macro", "micro", "weighted"])),
    positive: v.optional(labelOption()),
  });
  const { average, positive } = parseOptions(key, schema, options);
  const report = classificationReport(actual, predicted, { labels: options?.labels });
  if (positive === undefined) return report[average ?? "macro"][key];
  if (average) throw new OptionError(`${key}: give average or positive, not both.`);
  const found = report.classes.find(({ label }) => label === positive);
  if (found) return found[key];
  const known = listLabels(report.confusion.labels);
  throw new OptionError(`${key}: positive must be one of ${known}, but is ${quote(positive)}.`);
}

/** The share of a class's predictions that are right. By default, the mean over classes. */
export function precision<L extends Label>(
  actual: ArrayLike<L>,
  predicted: Predictions<L>,
  options?: AverageOptions<L>,
): number {
  return score("precision", actual, predicted, options);
}

/** The share of a class's rows that are found. By default, the mean over classes. */
export function recall<L extends Label>(
  actual: ArrayLike<L>,
  predicted: Predictions<L>,
  options?: AverageOptions<L>,
): number {
  return score("recall", actual, predicted, options);
}

/** The harmonic mean of a class's precision and recall. By default, the mean over classes. */
export function f1<L extends Label>(
  actual: ArrayLike<L>,
  predicted: Predictions<L>,
  options?: AverageOptions<L>,
): number {
  return score("f1", actual, predicted, options);
}
