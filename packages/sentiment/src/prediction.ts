// From a classifier's rows of probabilities to the predictions that users get.
import { type DenseMatrix, OptionError, numberBetween } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import type { Reason } from "./judgeable.js";

/** The answer for one text. */
export interface Prediction {
  /** Null when there is nothing to judge, or too little confidence. `reason` says which. */
  readonly label: string | null;
  readonly confidence: number;
  /** Each label's probability. All are 0 when there is nothing to judge. */
  readonly probabilities: Readonly<Record<string, number>>;
  readonly reason?: Reason;
}

const predictOptions = v.strictObject({
  /** Chooses among these labels only. */
  labels: v.optional(v.array(v.string())),
  /** Leaves a text unlabelled when its confidence is lower. */
  minConfidence: v.optional(numberBetween(0, 1), 0),
});

/** What limits an answer. */
export type PredictOptions = v.InferInput<typeof predictOptions>;

/** The labels to choose among, and the column of each. */
export interface Choice {
  readonly labels: readonly string[];
  readonly columns: readonly number[];
  /** An object with every label as a key of its own, so that even `__proto__` is set like any other. */
  readonly blank: Readonly<Record<string, number>>;
  readonly minConfidence: number;
}

export function choiceOf(known: readonly string[], options?: PredictOptions): Choice {
  const { labels: asked = known, minConfidence } = parseOptions("predict", predictOptions, options);
  const unknown = asked.find((label) => !known.includes(label));
  if (unknown !== undefined) {
    throw new OptionError(`The model has no label "${unknown}". Its labels are: ${known.join(", ")}.`);
  }
  const labels = known.filter((label) => asked.includes(label));
  if (labels.length < 2) {
    const allowed = `two or more of ${known.join(", ")}`;
    throw new OptionError(
      `labels needs ${allowed}, but is "${asked.join(",")}". It limits answers, and does not filter rows.`,
    );
  }
  const blank = Object.fromEntries(labels.map((label) => [label, 0]));
  return { labels, columns: labels.map((label) => known.indexOf(label)), blank, minConfidence };
}

export function noPrediction({ blank }: Choice, reason: Reason): Prediction {
  return { label: null, confidence: 0, probabilities: { ...blank }, reason };
}

export function predictionAt({ values, columns: width }: DenseMatrix, row: number, choice: Choice): Prediction {
  const { labels, columns } = choice;
  const start = row * width;
  let total = 0;
  let best = 0;
  for (let at = 0; at < columns.length; at++) {
    total += values[start + columns[at]];
    if (values[start + columns[at]] > values[start + columns[best]]) best = at;
  }
  const probabilities = { ...choice.blank };
  for (let at = 0; at < columns.length; at++) {
    probabilities[labels[at]] = total > 0 ? values[start + columns[at]] / total : 1 / columns.length;
  }
  const confidence = total > 0 ? values[start + columns[best]] / total : 1 / columns.length;
  if (confidence < choice.minConfidence) return { label: null, confidence, probabilities, reason: "low-confidence" };
  return { label: labels[best], confidence, probabilities };
}
