import { InputError } from "@urdu-sa/core";
import { classificationReport } from "@urdu-sa/metrics";
import { type Example, checkLabel } from "./examples.js";
import type { Model } from "./model.js";
import type { PredictOptions, Prediction } from "./prediction.js";
import { checkList } from "./texts.js";

/** The result of `evaluate`. Scores run from 0 to 1. */
export interface Evaluation {
  /** The rows behind the figures. */
  readonly rows: number;
  readonly accuracy: number;
  readonly macroF1: number;
  /** The share of rows that got a label. The others count as wrong. */
  readonly coverage: number;
  /** How many of the given rows the model was trained on. The figures leave them out, unless there are no others. */
  readonly trainedOn: number;
  readonly report: ReturnType<typeof classificationReport<string>>;
  /** For each given row: its prediction, and whether the figures count it. */
  readonly predictions: readonly Prediction[];
  readonly counted: readonly boolean[];
}

/** Refuses labels that the model lacks, and finds the rows that the figures count. */
export function countedRows(
  model: Pick<Model, "labels" | "trainedOn">,
  rows: readonly Pick<Example, "text">[],
  actual: readonly string[],
): Pick<Evaluation, "trainedOn" | "counted"> {
  if (rows.length === 0) throw new InputError("There are no rows to evaluate.");
  const unknown = [...new Set(actual)].filter((label) => !model.labels.includes(label));
  if (unknown.length > 0) {
    const some = unknown.slice(0, 10).map((label) => JSON.stringify(label));
    throw new InputError(
      `The model has no label ${some.join(", ")}. Rename the rows' labels to: ${model.labels.join(", ")}.`,
    );
  }
  const seen = model.trainedOn(rows.map(({ text }) => text));
  const trainedOn = seen.filter(Boolean).length;
  return { trainedOn, counted: seen.map((known) => !known || trainedOn === rows.length) };
}

/** Scores a model on labelled rows. */
export async function evaluate(model: Model, rows: readonly Example[], options?: PredictOptions): Promise<Evaluation> {
  if (model.multiLabel) throw new InputError("The model gives several labels a text, so use evaluateMultiLabel.");
  checkList(rows, "rows");
  const actual = Array.from(rows, checkLabel);
  const { trainedOn, counted } = countedRows(model, rows, actual);
  const texts = rows.map(({ text }) => text);
  const predictions = await model.predict(texts, options);
  const report = classificationReport(
    actual.filter((_, row) => counted[row]),
    predictions.filter((_, row) => counted[row]).map(({ label }) => label),
  );
  const { accuracy, coverage } = report;
  return { rows: report.rows, accuracy, macroF1: report.macro.f1, coverage, trainedOn, report, predictions, counted };
}
