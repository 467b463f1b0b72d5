import type { VoterScore } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import type { ConfusionMatrix, Interval } from "@urdu-sa/metrics";
import * as v from "valibot";
import { confusionChart } from "../charts/heatmaps.js";
import { type Content, html, named } from "../page/html.js";
import {
  type Tile,
  columns,
  figure,
  figures,
  findings,
  headingEntries,
  note,
  page,
  section,
  subheading,
  swatch,
  table,
  tiles,
  withInterval,
} from "../page/layout.js";
import { count, counted, duration, levelName, percent, span, total } from "../wording.js";
import { curvesSection } from "./curves.js";
import { type EvaluateReportData, type Evaluation, evaluate } from "./evaluation.js";
import { mistakesSection } from "./mistakes.js";

const PIXELS_A_CLASS = 48;
const LISTED_MIX_UPS = 20;

function mixUps({ labels, counts }: ConfusionMatrix): { actual: Content; predicted: Content; rows: number }[] {
  return counts
    .flatMap((row, a) => row.flatMap((rows, p) => (a !== p && rows > 0 ? { a, p, rows } : [])))
    .sort((first, second) => second.rows - first.rows)
    .slice(0, LISTED_MIX_UPS)
    .map(({ a, p, rows }) => ({ actual: named(labels[a]), predicted: named(labels[p]), rows }));
}

function findingsOf({ report, classes, answered }: Evaluation): Content[] {
  const { rows, accuracy } = report;
  const ranked = classes.filter(({ support }) => support > 0).sort((a, b) => b.f1.estimate - a.f1.estimate);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const mention = ({ label, f1 }: typeof best): Content =>
    html`<strong>${named(label)}</strong> (F1 ${percent(f1.estimate)})`;
  const single = "confusion" in report;
  const [mixUp] = single ? mixUps(report.confusion) : [];
  const [largest] = [...ranked].sort((a, b) => b.support - a.support);
  return [
    [
      `The model gave ${single ? "the right label" : "exactly the right labels"} for ${count(Math.round(accuracy * rows))} of ${counted(rows, "row")} (${percent(accuracy)}).`,
      single && html` Always answering “${named(largest.label)}” would score ${percent(largest.support / rows)}.`,
    ],
    best?.f1.estimate > worst?.f1.estimate && html`It does best on ${mention(best)} and worst on ${mention(worst)}.`,
    mixUp &&
      html`Its most common mistake is to take “${mixUp.actual}” for “${mixUp.predicted}”
      (${counted(mixUp.rows, "row")}).`,
    answered.length < rows && `It gave no answer for ${counted(rows - answered.length, "row")}, counted as wrong.`,
  ];
}

function classSection({ data, intervals, classes }: Evaluation): Content {
  const rows = classes.map(({ label, color, support, precision, recall, f1 }) => [
    swatch(color, label),
    ...[precision, recall, f1].map(withInterval),
    count(support),
  ]);
  return section(
    "Scores by class",
    note(
      "Precision is how often a label is right when given; recall is how many of its rows are found; F1 balances the two. ",
      `Small figures are ${levelName(intervals.level)} bootstrap intervals${data.groups ? ", with duplicates drawn together" : ""}.`,
    ),
    table(["Class", "Precision", "Recall", "F1", "Rows"], rows),
  );
}

/** The classes in the given order, with all past the first `limit` taken as one. */
function condense(
  { labels, counts, unanswered }: ConfusionMatrix,
  order: readonly number[],
  limit: number,
): ConfusionMatrix {
  const blocks = order.slice(0, limit).map((at) => [at]);
  if (order.length > limit) blocks.push(order.slice(limit));
  return {
    labels: blocks.map((block) => (block.length > 1 ? "all others" : labels[block[0]])),
    counts: blocks.map((rows) => blocks.map((block) => total(rows.flatMap((a) => block.map((p) => counts[a][p]))))),
    unanswered: blocks.map((rows) => total(rows.map((a) => unanswered[a]))),
  };
}

async function confusionSection({ report, classes }: Evaluation): Promise<Content> {
  if (!("confusion" in report)) return null;
  const order = classes.map(({ label }) => report.confusion.labels.indexOf(label));
  const chart = ({ width }: { width: number }): Promise<string> =>
    confusionChart(condense(report.confusion, order, Math.floor(width / PIXELS_A_CLASS)), { width });
  const common = mixUps(report.confusion).map(({ actual, predicted, rows }) => [actual, predicted, count(rows)]);
  return section(
    "Confusion matrix",
    note("Each line holds the rows of one true label, shaded by where they went. The diagonal is the right answers."),
    await figure("Confusion matrix", chart),
    common.length > 0 && figures(table(["True label", "Mistaken for", "Rows"], common)),
  );
}

function tierSection(voters: readonly VoterScore[] = []): Content {
  const tiers = [...new Set(voters.map(({ tier }) => tier))].sort((a, b) => a - b);
  if (tiers.length === 0) return null;
  const timed = voters.some(({ seconds }) => seconds !== undefined);
  const role = (tier: number): string =>
    tier === tiers[tiers.length - 1] ? "the answer" : tier === 0 ? "members" : "committees";
  const parts = tiers.map((tier) => {
    const rows = voters
      .filter((voter) => voter.tier === tier)
      .map(({ name, accuracy, seconds }) => [
        named(name),
        percent(accuracy),
        ...(timed ? [seconds !== undefined && duration(seconds)] : []),
      ]);
    return [subheading(`Tier ${tier}: ${role(tier)}`), table(["Name", "Accuracy", ...(timed ? ["Time"] : [])], rows)];
  });
  return section(
    "Inside the ensemble",
    note(
      "Each tier combines the one before it. These scores come from rows held out during training, not from this file: use them to compare the parts.",
    ),
    columns(parts),
  );
}

/** The page for a model's answers on labelled rows. */
export async function evaluateReport(data: EvaluateReportData): Promise<string> {
  const list = v.custom(
    (value) => typeof value === "object" && value !== null && "length" in value,
    "must be an array",
  );
  const [labels, probabilities, groups, voters] = Array(4).fill(v.optional(list));
  const entries = {
    texts: list,
    actual: list,
    predicted: list,
    labels,
    probabilities,
    groups,
    voters,
    explain: v.optional(v.function()),
  };
  parseOptions("evaluateReport", v.strictObject({ ...headingEntries(), ...entries }), data);
  const evaluation = await evaluate(data);
  const { report, intervals, answered } = evaluation;
  const tile = (name: string, score: Interval): Tile => ({
    name,
    value: percent(score.estimate),
    detail: `${levelName(intervals.level)} interval: ${span(score)}`,
  });
  return page("Model evaluation", data, [
    tiles([
      tile("confusion" in report ? "Accuracy" : "Exact match", intervals.accuracy),
      tile("Macro-F1", intervals.macroF1),
      { name: "Rows", value: count(report.rows), detail: counted(report.classes.length, "label") },
      { name: "Coverage", value: percent(report.coverage), detail: `${count(answered.length)} answered` },
    ]),
    findings(findingsOf(evaluation)),
    classSection(evaluation),
    await confusionSection(evaluation),
    await curvesSection(evaluation),
    await mistakesSection(evaluation),
    tierSection(data.voters),
  ]);
}
