import { type DenseMatrix, InputError, argmaxRows, denseMatrix, range, rowOf } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { ratio } from "./averages.js";
import { type LabelOptions, sum } from "./confusion.js";
import { type Reliability, binsOption, precisionRecallCurve, reliabilityCurve, rocCurve } from "./curves.js";
import { type Label, codeLabels, labelsOption, listLabels, quote, sharedLength } from "./labels.js";

/** A classifier's matrix, an array for each row, or an object for each row with a probability for each label. */
export type Probabilities = DenseMatrix | readonly ArrayLike<number>[] | readonly Readonly<Record<string, number>>[];

/** The options of `rocAuc` and `averagePrecision`. */
export interface AreaOptions<L extends Label> extends LabelOptions<L> {
  /** `"macro"` when left out. */
  readonly average?: "macro" | "micro" | "weighted";
}

interface Forecast {
  readonly truth: Int32Array;
  readonly matrix: DenseMatrix;
}

// Wide enough for probabilities that were rounded before they were saved.
const SUM_TOLERANCE = 0.02;

function toMatrix<L extends Label>(
  probabilities: Probabilities,
  numbered: boolean,
  labels?: readonly L[],
): { matrix: DenseMatrix; labels?: readonly L[] } {
  if ("type" in probabilities) return { matrix: probabilities, labels };
  const bad = probabilities.findIndex((row) => typeof row !== "object" || row === null);
  if (bad >= 0) throw new InputError(`Row ${bad} must hold a probability a class, but is ${probabilities[bad]}.`);
  if (Symbol.iterator in probabilities[0]) return { matrix: denseMatrix(probabilities as number[][]), labels };
  const rows = probabilities as Record<Label, number>[];
  const keys = labels ?? Object.keys(rows[0]).map((key) => (numbered ? Number(key) : key) as L);
  return { matrix: denseMatrix(rows.map((row) => keys.map((key) => row[key]))), labels: keys };
}

function readForecast<L extends Label>(actual: ArrayLike<L>, given: Probabilities, named?: readonly L[]): Forecast {
  sharedLength({
    actual,
    probabilities: Object(given).type === "dense" ? range((given as DenseMatrix).rows) : (given as []),
  });
  const { matrix, labels: keys } = toMatrix(given, typeof actual[0] === "number", named);
  for (let row = 0; row < matrix.rows; row++) {
    const values = rowOf(matrix, row);
    const total = values.reduce((all, value) => all + value, 0);
    if (Math.abs(total - 1) <= SUM_TOLERANCE && values.every((value) => value >= 0)) continue;
    throw new InputError(
      `Row ${row} has the probabilities ${listLabels([...values])}, but they must be 0 or more and sum to 1.`,
    );
  }
  const { labels, columns } = codeLabels({ actual }, keys);
  if (labels.length === matrix.columns) return { truth: columns[0], matrix };
  const isColumn = (label: Label): boolean =>
    Number.isInteger(label) && Number(label) >= 0 && Number(label) < matrix.columns;
  if (!keys && labels.every(isColumn)) return { truth: Int32Array.from(actual as ArrayLike<number>), matrix };
  throw new InputError(
    `There are ${matrix.columns} probabilities a row, but the labels are ${listLabels(labels)}. ` +
      `Name each column in ${quote("labels")}.`,
  );
}

/** The mean of -ln p for the true class, with p kept inside machine precision of 0 and 1. */
export function logLoss<L extends Label>(
  actual: ArrayLike<L>,
  probabilities: Probabilities,
  options?: LabelOptions<L>,
): number {
  parseOptions("logLoss", v.strictObject({ labels: labelsOption() }), options);
  const { truth, matrix } = readForecast(actual, probabilities, options?.labels);
  const clip = (p: number): number => Math.min(Math.max(p, Number.EPSILON), 1 - Number.EPSILON);
  return (
    truth.reduce((loss, label, row) => loss - Math.log(clip(matrix.values[row * matrix.columns + label])), 0) /
    truth.length
  );
}

/** How well the top class's probability matches how often that class is right. */
export function calibration<L extends Label>(
  actual: ArrayLike<L>,
  probabilities: Probabilities,
  options?: LabelOptions<L> & { readonly bins?: number },
): Reliability {
  const { bins } = parseOptions("calibration", v.strictObject({ labels: labelsOption(), bins: binsOption() }), options);
  const { truth, matrix } = readForecast(actual, probabilities, options?.labels);
  const top = argmaxRows(matrix);
  const confidences = Float64Array.from(top, (label, row) => Math.min(1, matrix.values[row * matrix.columns + label]));
  return reliabilityCurve(
    top.map((label, row) => Number(label === truth[row])),
    confidences,
    { bins },
  );
}

function meanArea<L extends Label>(
  owner: string,
  area: (outcomes: ArrayLike<number>, scores: ArrayLike<number>) => number,
  actual: ArrayLike<L>,
  probabilities: Probabilities,
  options?: AreaOptions<L>,
): number {
  const average = v.optional(v.picklist(["macro", "micro", "weighted"]), "macro");
  const settings = parseOptions(owner, v.strictObject({ labels: labelsOption(), average }), options);
  const { truth, matrix } = readForecast(actual, probabilities, options?.labels);
  const { columns, values } = matrix;
  if (settings.average === "micro") {
    return area(
      values.map((_, at) => Number(truth[Math.floor(at / columns)] === at % columns)),
      values,
    );
  }
  // A class with no rows has no curve.
  const classes = [...new Set(truth)].map((label) => {
    const outcomes = truth.map((other) => Number(other === label));
    const weight = settings.average === "macro" ? 1 : outcomes.reduce((rows, outcome) => rows + outcome);
    return {
      weight,
      area: area(
        outcomes,
        Float64Array.from(truth, (_, row) => values[row * columns + label]),
      ),
    };
  });
  return ratio(sum(classes.map((one) => one.area * one.weight)), sum(classes.map((one) => one.weight)));
}

/** The area under each class's ROC curve against the rest, averaged. */
export function rocAuc<L extends Label>(
  actual: ArrayLike<L>,
  probabilities: Probabilities,
  options?: AreaOptions<L>,
): number {
  return meanArea("rocAuc", (outcomes, scores) => rocCurve(outcomes, scores).area, actual, probabilities, options);
}

/** Each class's average precision against the rest, averaged. */
export function averagePrecision<L extends Label>(
  actual: ArrayLike<L>,
  probabilities: Probabilities,
  options?: AreaOptions<L>,
): number {
  const area = (outcomes: ArrayLike<number>, scores: ArrayLike<number>): number =>
    precisionRecallCurve(outcomes, scores).averagePrecision;
  return meanArea("averagePrecision", area, actual, probabilities, options);
}
