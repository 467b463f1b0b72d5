import type { Scores } from "./averages.js";
import type { ClassificationReport } from "./classification.js";
import type { MultiLabelReport } from "./multi-label.js";

/** The report as a plain-text table. Labels come last, where right-to-left ones cannot disturb the columns. */
export function formatReport(report: ClassificationReport | MultiLabelReport): string {
  const line = (cells: readonly string[], name: string): string =>
    `${cells.map((cell) => cell.padStart(9)).join(" ")}  ${name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")}`.trimEnd();
  const scores = ({ precision, recall, f1 }: Scores, rows: number, name: string): string =>
    line([precision.toFixed(4), recall.toFixed(4), f1.toFixed(4), String(rows)], name);
  const single = (value: number, name: string): string => line(["", "", value.toFixed(4), String(report.rows)], name);
  const multiLabel = "samples" in report;
  return [
    line(["precision", "recall", "F1", "rows"], ""),
    ...report.classes.map((one) => scores(one, one.support, String(one.label))),
    "",
    ...(multiLabel ? [scores(report.micro, report.rows, "micro average")] : []),
    scores(report.macro, report.rows, "macro average"),
    scores(report.weighted, report.rows, "weighted average"),
    single(report.accuracy, multiLabel ? "exact match" : "accuracy"),
    single(report.coverage, "coverage"),
  ].join("\n");
}
