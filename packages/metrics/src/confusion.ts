import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Label, type Predictions, codeLabels, labelsOption, sharedLength } from "./labels.js";

/** How often each true class got each answer. */
export interface ConfusionMatrix<L extends Label = Label> {
  readonly labels: readonly L[];
  /** `counts[a][p]` rows of the class `labels[a]` were predicted to be `labels[p]`. */
  readonly counts: readonly (readonly number[])[];
  /** The rows of each class whose prediction was null. */
  readonly unanswered: readonly number[];
}

/** Sets the classes and their order. */
export interface LabelOptions<L extends Label> {
  /** Every class, in the order wanted. By default, those that occur in either array, sorted. */
  readonly labels?: readonly L[];
}

/** What every count-based score needs of a class. */
export interface Tally {
  readonly hits: number;
  readonly predicted: number;
  readonly support: number;
}

const MAX_CLASSES = 5000;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Counts each pair of true and predicted label. */
export function confusionMatrix<L extends Label>(
  actual: ArrayLike<L>,
  predicted: Predictions<L>,
  options?: LabelOptions<L>,
): ConfusionMatrix<L> {
  parseOptions("confusionMatrix", v.strictObject({ labels: labelsOption() }), options);
  const rows = sharedLength({ actual, predicted });
  const { labels, columns } = codeLabels({ actual, predicted }, options?.labels);
  if (labels.length > MAX_CLASSES) {
    throw new InputError(`There are ${labels.length} different labels, but the limit is ${MAX_CLASSES}. Are they ids?`);
  }
  const counts = labels.map(() => new Array<number>(labels.length + 1).fill(0));
  for (let row = 0; row < rows; row++) counts[columns[0][row]][columns[1][row]]++;
  const unanswered = counts.map((row) => row.pop() as number);
  return { labels, counts, unanswered };
}

export function tallies({ counts, unanswered }: ConfusionMatrix): Tally[] {
  return counts.map((row, at) => ({
    hits: row[at],
    predicted: sum(counts.map((other) => other[at])),
    support: sum(row) + unanswered[at],
  }));
}
