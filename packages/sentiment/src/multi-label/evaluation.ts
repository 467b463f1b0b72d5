import { InputError } from "@urdu-sa/core";
import { type MultiLabelReport, multiLabelReport } from "@urdu-sa/metrics";
import { type Evaluation, countedRows } from "../evaluate.js";
import { checkList } from "../texts.js";
import type { MultiLabelModel, MultiLabelPrediction } from "./model.js";
import { type MultiLabelExample, checkLabels } from "./training.js";

/** `accuracy` is the share of rows with exactly the right labels. */
export interface MultiLabelEvaluation extends Omit<Evaluation, "report" | "predictions"> {
  readonly report: MultiLabelReport<string>;
  readonly predictions: readonly MultiLabelPrediction[];
}

/** Scores a model of several labels a text on labelled rows. */
export async function evaluateMultiLabel(
  model: MultiLabelModel,
  rows: readonly MultiLabelExample[],
): Promise<MultiLabelEvaluation> {
  if (!model.multiLabel) throw new InputError("The model gives one label a text, so use evaluate.");
  checkList(rows, "rows");
  const actual = Array.from(rows, checkLabels);
  const { trainedOn, counted } = countedRows(model, rows, actual.flat());
  const predictions = await model.predict(rows.map(({ text }) => text));
  const report = multiLabelReport(
    actual.filter((_, row) => counted[row]),
    predictions.filter((_, row) => counted[row]).map(({ labels }) => labels),
  );
  const { accuracy, coverage } = report;
  return { rows: report.rows, accuracy, macroF1: report.macro.f1, coverage, trainedOn, report, predictions, counted };
}
