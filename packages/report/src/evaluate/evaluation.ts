// A model's answers on labelled rows, in one form for one label a text and for several.
import { InputError, type VoterScore } from "@urdu-sa/core";
import {
  type Answers,
  type ClassificationReport,
  type Label,
  type LabelSets,
  type MultiLabelReport,
  type PredictedSets,
  type Predictions,
  type ScoreIntervals,
  type Truths,
  classificationReport,
  multiLabelReport,
  scoreIntervals,
} from "@urdu-sa/metrics";
import type { Heading } from "../page/layout.js";
import type { Explain } from "../page/quotation.js";
import { FAINT, MAX_SERIES, colorsFor } from "../palette.js";

/** What `evaluateReport` shows. */
export interface EvaluateReportData extends Heading {
  readonly texts: readonly string[];
  readonly actual: Truths<Label>;
  readonly predicted: Answers<Label>;
  /** The order in which to list the classes. Only those that occur are scored. */
  readonly labels?: readonly Label[];
  /** Each row's probability for each label. Without them there are no curves. */
  readonly probabilities?: readonly (Readonly<Record<string, number>> | null | undefined)[];
  /** Rows with the same value, such as near-duplicates, count as one piece of evidence in the intervals. */
  readonly groups?: ArrayLike<Label>;
  readonly voters?: readonly VoterScore[];
  readonly explain?: Explain;
}

export interface Evaluation {
  readonly data: EvaluateReportData;
  readonly report: ClassificationReport | MultiLabelReport;
  readonly intervals: ScoreIntervals;
  /** In the order for display. */
  readonly classes: readonly (ScoreIntervals["classes"][0] & { color: string })[];
  /** The rows that have an answer. */
  readonly answered: readonly number[];
  truth(row: number): readonly Label[];
  answer(row: number): readonly Label[];
  /** 0 for a label that the model does not have. */
  probability(row: number, label: Label): number;
}

// More are listed by size, so that the charts, which have room for only some, keep the largest.
const FEW_CLASSES = 7;

const asList = (labels: Label | readonly Label[] | null): readonly Label[] =>
  typeof labels === "object" ? (labels ?? []) : [labels];

export async function evaluate(data: EvaluateReportData): Promise<Evaluation> {
  const { texts, actual, predicted, probabilities, groups, labels = [] } = data;
  const report = Array.isArray(actual[0])
    ? multiLabelReport(actual as LabelSets<Label>, predicted as PredictedSets<Label>)
    : classificationReport(actual as ArrayLike<Label>, predicted as Predictions<Label>);
  for (const [name, column] of Object.entries({ texts, probabilities })) {
    if (column && column.length !== report.rows)
      throw new InputError(`There are ${report.rows} rows, but ${column.length} ${name}.`);
  }
  const intervals = await scoreIntervals(actual, predicted, { groups });

  const place = (label: Label): number => (labels.includes(label) ? labels.indexOf(label) : labels.length);
  const classes = [...intervals.classes].sort((a, b) =>
    intervals.classes.length > FEW_CLASSES ? b.support - a.support : place(a.label) - place(b.label),
  );
  const colors = colorsFor(classes.slice(0, MAX_SERIES).map(({ label }) => String(label)));
  return {
    data,
    report,
    intervals,
    classes: classes.map((one, at) => ({ ...one, color: colors[at] ?? FAINT })),
    answered: [...texts.keys()].filter((row) => predicted[row] !== null),
    truth: (row) => asList(actual[row]),
    answer: (row) => asList(predicted[row]),
    probability(row, label) {
      const given = probabilities?.[row];
      return given && Object.hasOwn(given, label) ? given[label] : 0;
    },
  };
}
