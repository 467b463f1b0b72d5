import { type Reliability, reliabilityCurve, rocCurve } from "@urdu-sa/metrics";
import { reliabilityChart, rocChart } from "../charts/lines.js";
import type { Content } from "../page/html.js";
import { columns, figure, figures, note, section, subheading, table } from "../page/layout.js";
import { MAX_SERIES } from "../palette.js";
import { count, percent } from "../wording.js";
import type { Evaluation } from "./evaluation.js";

const HALF_WIDTH = 440;

/** Of the answer given; with several labels a text, of every yes-or-no decision. */
function reliabilityOf(
  { report, classes, truth, answer, probability }: Evaluation,
  rows: readonly number[],
): Reliability {
  const outcomes: boolean[] = [];
  const confidences: number[] = [];
  const every = classes.map(({ label }) => label);
  for (const row of rows) {
    for (const label of "confusion" in report ? answer(row) : every) {
      outcomes.push(truth(row).includes(label));
      confidences.push(Math.min(1, probability(row, label)));
    }
  }
  return reliabilityCurve(outcomes, confidences);
}

export async function curvesSection(evaluation: Evaluation): Promise<Content> {
  const { data, classes, answered, truth, probability } = evaluation;
  const rows = answered.filter((row) => data.probabilities?.[row]);
  if (rows.length === 0 || classes.length === 0) return null;
  const curves = classes.slice(0, MAX_SERIES).flatMap(({ label, color }) => {
    const outcomes = rows.map((row) => truth(row).includes(label));
    if (!outcomes.includes(true) || !outcomes.includes(false)) return [];
    return {
      name: String(label),
      color,
      ...rocCurve(
        outcomes,
        rows.map((row) => probability(row, label)),
      ),
    };
  });
  const reliability = reliabilityOf(evaluation, rows);
  const bins = reliability.bins.map(({ confidence, accuracy, rows }) => [
    percent(confidence),
    percent(accuracy),
    count(rows),
  ]);
  return section(
    "How far the probabilities can be trusted",
    columns([
      curves.length > 0 && [
        subheading("ROC curves"),
        note(
          classes.length > MAX_SERIES ? `Each of the ${MAX_SERIES} largest classes` : "Each class",
          " against the rest. The area in brackets is 1 for a perfect ranking and 0.5 for guessing.",
        ),
        await figure("ROC curves", (size) => rocChart(curves, size), HALF_WIDTH),
      ],
      [
        subheading("Reliability"),
        note(
          `Below the dashed line the model is too sure. The mean gap (calibration error) is ${(100 * reliability.expectedError).toFixed(1)} points.`,
        ),
        await figure("Reliability curve", (size) => reliabilityChart(reliability, size), HALF_WIDTH),
        figures(table(["Confidence", "Came true", "Answers"], bins)),
      ],
    ]),
  );
}
