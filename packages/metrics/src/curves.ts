import { InputError, range, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { sum } from "./confusion.js";
import { checkNumbers, quote, sharedLength } from "./labels.js";

/** Whether each row belongs to the class: true or 1, false or 0. */
export type Outcomes = ArrayLike<boolean | number>;

/** True and false positive rates at each threshold. */
export interface RocCurve {
  /** From the strictest threshold to the loosest. A row is accepted when its score is at least the threshold. */
  readonly points: readonly { threshold: number; falsePositiveRate: number; truePositiveRate: number }[];
  readonly area: number;
}

/** Precision and recall at each threshold. */
export interface PrecisionRecallCurve {
  readonly points: readonly { threshold: number; precision: number; recall: number }[];
  /** The area under the steps. Report this one: straight lines between the points flatter a classifier. */
  readonly averagePrecision: number;
  /** The area under straight lines between the points. */
  readonly area: number;
}

/** Confidence beside accuracy, in bins. */
export interface Reliability {
  /** The bins that hold rows, each with its mean confidence and the share of its rows that came true. */
  readonly bins: readonly { confidence: number; accuracy: number; rows: number }[];
  /** The mean gap between confidence and accuracy, each bin counting as much as it has rows (ECE). */
  readonly expectedError: number;
  readonly maximumError: number;
}

interface Cut {
  readonly threshold: number;
  readonly hits: number;
  readonly falseAlarms: number;
}

function checkOutcomes(outcomes: Outcomes, scores: ArrayLike<number>): void {
  const rows = sharedLength({ outcomes, scores });
  checkNumbers("scores", scores);
  for (let row = 0; row < rows; row++) {
    const outcome = outcomes[row];
    if (typeof outcome === "boolean" || outcome === 0 || outcome === 1) continue;
    throw new InputError(`Row ${row} of outcomes is ${quote(outcome)}, but must be true, false, 1 or 0.`);
  }
}

/** The counts at each distinct score, so that tied rows are accepted together. */
function cuts(outcomes: Outcomes, scores: ArrayLike<number>): Cut[] {
  checkOutcomes(outcomes, scores);
  const order = range(scores.length).sort((a, b) => scores[b] - scores[a]);
  const found: Cut[] = [{ threshold: Infinity, hits: 0, falseAlarms: 0 }];
  let hits = 0;
  order.forEach((row, at) => {
    if (outcomes[row]) hits++;
    if (scores[row] !== scores[order[at + 1]]) found.push({ threshold: scores[row], hits, falseAlarms: at + 1 - hits });
  });
  if (hits === 0) throw new InputError("A curve needs a row that belongs to the class, but every outcome is false.");
  return found;
}

/** Adds up a quantity over each point and the one before it. */
const overSteps = <P>(points: readonly P[], step: (before: P, point: P) => number): number =>
  sum(points.slice(1).map((point, at) => step(points[at], point)));

/** The ROC curve of a yes-or-no score, with a point for each distinct score. */
export function rocCurve(outcomes: Outcomes, scores: ArrayLike<number>): RocCurve {
  const counts = cuts(outcomes, scores);
  const all = counts[counts.length - 1];
  if (all.falseAlarms === 0) throw new InputError("A ROC curve needs a row outside the class, but every row is in it.");
  const points = counts.map(({ threshold, hits, falseAlarms }) => ({
    threshold,
    falsePositiveRate: falseAlarms / all.falseAlarms,
    truePositiveRate: hits / all.hits,
  }));
  const area = overSteps(counts, (a, b) => ((b.falseAlarms - a.falseAlarms) * (a.hits + b.hits)) / 2);
  return { points, area: area / (all.hits * all.falseAlarms) };
}

/** The precision-recall curve of a yes-or-no score, with a point for each distinct score. */
export function precisionRecallCurve(outcomes: Outcomes, scores: ArrayLike<number>): PrecisionRecallCurve {
  const counts = cuts(outcomes, scores);
  const points = counts.map(({ threshold, hits, falseAlarms }, at) => ({
    threshold,
    precision: at === 0 ? 1 : hits / (hits + falseAlarms),
    recall: hits / counts[counts.length - 1].hits,
  }));
  return {
    points,
    averagePrecision: overSteps(points, (a, b) => (b.recall - a.recall) * b.precision),
    area: overSteps(points, (a, b) => ((b.recall - a.recall) * (a.precision + b.precision)) / 2),
  };
}

export const binsOption = (): v.GenericSchema<number | undefined, number> => v.optional(wholeNumber(1, 1000), 10);

/** Equal-width bins of confidence. A value on an edge goes to the lower bin. */
export function reliabilityCurve(
  outcomes: Outcomes,
  confidences: ArrayLike<number>,
  options?: { readonly bins?: number },
): Reliability {
  const { bins: count } = parseOptions("reliabilityCurve", v.strictObject({ bins: binsOption() }), options);
  checkOutcomes(outcomes, confidences);
  checkNumbers("confidences", confidences, [0, 1]);
  const totals = Array.from({ length: count }, () => ({ confidence: 0, hits: 0, rows: 0 }));
  for (let row = 0; row < outcomes.length; row++) {
    let bin = 0;
    while (bin < count - 1 && confidences[row] > (bin + 1) * (1 / count)) bin++;
    totals[bin].confidence += confidences[row];
    totals[bin].hits += Number(outcomes[row]);
    totals[bin].rows++;
  }
  const bins = totals
    .filter(({ rows }) => rows > 0)
    .map(({ confidence, hits, rows }) => ({ confidence: confidence / rows, accuracy: hits / rows, rows }));
  const gaps = bins.map(({ confidence, accuracy }) => Math.abs(confidence - accuracy));
  return {
    bins,
    expectedError: sum(gaps.map((gap, at) => gap * bins[at].rows)) / outcomes.length,
    maximumError: Math.max(...gaps),
  };
}
