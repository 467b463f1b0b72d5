import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import type { Comparison, Metric, PairTest, SystemScores } from "@urdu-sa/metrics";
import * as v from "valibot";
import { intervalChart } from "./charts/bars.js";
import { type LearningCurve, learningCurveChart } from "./charts/lines.js";
import { type Content, html, named } from "./page/html.js";
import {
  type Heading,
  figure,
  figures,
  findings,
  headingEntries,
  note,
  page,
  section,
  swatch,
  table,
  tiles,
  withInterval,
} from "./page/layout.js";
import { colorsFor } from "./palette.js";
import { count, counted, duration, levelName, percent, span } from "./wording.js";

/** What `compareReport` shows. */
export interface CompareReportData extends Heading {
  readonly comparison: Comparison;
  /** How rows were held out, such as "5 folds". */
  readonly design?: string;
  /** Each system's time, in the order of `comparison.systems`. */
  readonly seconds?: readonly number[];
  readonly learningCurves?: readonly LearningCurve[];
}

type Entrant = SystemScores & { readonly color: string; readonly seconds?: number };

const METRIC_NAMES: Record<Metric, string> = {
  accuracy: "Accuracy",
  macroF1: "Macro-F1",
  microF1: "Micro-F1",
  weightedF1: "Weighted F1",
};

const points = (gap: number): string =>
  (100 * gap)
    .toFixed(1)
    .replace(/^-(?=.*[1-9])/, "−")
    .replace("-", "");
const pValue = (p: number): string => (p < 0.001 ? "<0.001" : p.toFixed(3));
const listOf = (systems: readonly Entrant[]): Content =>
  systems.map(({ name }, at) => [at > 0 && ", ", html`<strong>${named(name)}</strong>`]);

/** The same test, with the system that is ahead first. */
function leaderFirst(pair: PairTest): PairTest {
  const { estimate, low, high } = pair.difference;
  if (estimate >= 0) return pair;
  return {
    ...pair,
    first: pair.second,
    second: pair.first,
    difference: { estimate: -estimate, low: -high, high: -low },
  };
}

function findingsOf(
  { pairs, metric }: Comparison,
  [best, ...others]: readonly Entrant[],
  fastest?: Entrant,
): Content[] {
  const isBeaten = ({ name }: Entrant): boolean =>
    pairs
      .map(leaderFirst)
      .some(({ first, second, significant }) => significant && first === best.name && second === name);
  const [beaten, close] = [others.filter(isBeaten), others.filter((other) => !isBeaten(other))];
  return [
    html`<strong>${named(best.name)}</strong> has the top score:
      ${METRIC_NAMES[metric].replace(/^./, (first) => first.toLowerCase())} of ${percent(best[metric].estimate)}.`,
    beaten.length > 0 && html`Its lead over ${listOf(beaten)} is too large to be chance.`,
    close.length > 0 && html`These rows cannot tell it apart from ${listOf(close)}.`,
    fastest && others.length > 0 && html`<strong>${named(fastest.name)}</strong> is the quickest.`,
  ];
}

function pairSection({ pairs, metric, level, groups, rows }: Comparison): Content {
  const lines = pairs
    .map(leaderFirst)
    .sort((a, b) => b.difference.estimate - a.difference.estimate)
    .map(({ first, second, difference, adjustedPValue, significant }) => [
      html`${named(first)} <small>over</small> ${named(second)}`,
      html`${points(difference.estimate)} <small>${points(difference.low)} to ${points(difference.high)}</small>`,
      pValue(adjustedPValue),
      significant ? html`<strong>Yes</strong>` : "No",
    ]);
  return section(
    "Are the differences real?",
    note(
      `${METRIC_NAMES[metric]} in points, by a paired bootstrap over ${groups < rows ? `${count(groups)} groups of duplicates` : "rows"}. `,
      `The p-values have Holm's correction for ${counted(pairs.length, "pair")}. The small figures are uncorrected ${levelName(level)} intervals.`,
    ),
    table(["Pair", "Lead", "p", "Significant"], lines),
  );
}

async function learningSection(curves: readonly LearningCurve[]): Promise<Content> {
  const rows = curves.flatMap(({ name, points }) =>
    points.map(({ rows, mean, training }) => [named(name), count(rows), percent(mean), percent(training)]),
  );
  return section(
    "Learning curves",
    note("A line that still climbs at its right end would gain from more labelled rows."),
    await figure("Held-out score by number of training rows", (size) => learningCurveChart(curves, size)),
    figures(table(["Recipe", "Training rows", "Held-out score", "Training score"], rows)),
  );
}

/** The page for systems that were scored on the same rows. */
export async function compareReport(data: CompareReportData): Promise<string> {
  const schema = v.strictObject({
    ...headingEntries(),
    comparison: v.object({ systems: v.pipe(v.array(v.unknown()), v.minLength(1)), pairs: v.array(v.unknown()) }),
    design: v.optional(v.string()),
    seconds: v.optional(v.array(v.number())),
    learningCurves: v.optional(v.array(v.object({ name: v.string(), points: v.array(v.unknown()) }))),
  });
  parseOptions("compareReport", schema, data);
  const { comparison, design, seconds, learningCurves = [] } = data;
  const { metric, level, systems } = comparison;
  if (seconds && seconds.length !== systems.length)
    throw new InputError(`There are ${systems.length} systems, but ${seconds.length} times.`);
  const colors = colorsFor(systems.map(({ name }) => name));
  const entrants = systems.map((system, at): Entrant => ({ ...system, color: colors[at], seconds: seconds?.[at] }));
  const ranked = [...entrants].sort((a, b) => b[metric].estimate - a[metric].estimate);
  const [best] = ranked;
  const shown = [...new Set<Metric>([metric, "accuracy", "macroF1"])];
  const rows = ranked.map((one) => [
    swatch(one.color, one.name),
    ...shown.map((key) => withInterval(one[key])),
    ...(one.seconds === undefined ? [] : [duration(one.seconds)]),
  ]);
  const curves = learningCurves.map((curve) => ({
    color: entrants.find(({ name }) => name === curve.name)?.color,
    ...curve,
  }));

  return page("Recipes compared", data, [
    tiles([
      { name: "Top recipe", value: best.name, detail: `of ${systems.length} compared` },
      {
        name: METRIC_NAMES[metric],
        value: percent(best[metric].estimate),
        detail: `${levelName(level)} interval: ${span(best[metric])}`,
      },
      { name: "Rows scored", value: count(comparison.rows), detail: design },
    ]),
    findings(findingsOf(comparison, ranked, seconds && entrants[seconds.indexOf(Math.min(...seconds))])),
    section(
      "Scores",
      note(
        `${METRIC_NAMES[metric]} with ${levelName(level)} intervals. Two that overlap can still differ, as both were scored on the same rows.`,
      ),
      await figure("Each recipe's score and interval", (size) =>
        intervalChart(
          ranked.map((one) => ({ name: one.name, color: one.color, ...one[metric] })),
          size,
        ),
      ),
      table(["Recipe", ...shown.map((key) => METRIC_NAMES[key]), ...(seconds ? ["Time"] : [])], rows),
    ),
    comparison.pairs.length > 0 && pairSection(comparison),
    curves.length > 0 && (await learningSection(curves)),
  ]);
}
