// The paired bootstrap (Koehn 2004): every system is scored on the same resamples, so that what makes a resample
// easy or hard cancels out of their difference. Holm's correction covers all the pairs.
import { InputError } from "@urdu-sa/core";
import * as v from "valibot";
import {
  type BootstrapOptions,
  type Groups,
  type Interval,
  bootstrapSettings,
  groupRows,
  percentileInterval,
  resample,
} from "./bootstrap.js";
import { sum } from "./confusion.js";
import { byMetric } from "./intervals.js";
import { type Label, quote, sharedLength } from "./labels.js";
import {
  type Answers,
  METRICS,
  type Metric,
  type Result,
  type Truths,
  measure,
  createScoreboard,
} from "./scoreboard.js";
import { holm, tail } from "./significance.js";

/** One entrant of `compareSystems`. */
export interface System<L extends Label> {
  readonly name: string;
  /** Its predictions for every row, once for each seed or repeat. Its score is the mean over them. */
  readonly runs: readonly Answers<L>[];
}

/** The options of `compareSystems` and `pairedBootstrap`. */
export interface ComparisonOptions extends BootstrapOptions {
  /** The score whose differences are tested: `"accuracy"` when left out. */
  readonly metric?: Metric;
}

/** One system's interval for each metric. */
export interface SystemScores extends Readonly<Record<Metric, Interval>> {
  readonly name: string;
}

/** The gap between two systems' scores, and its p-value. */
export interface Difference {
  /** The first system's score minus the second's. */
  readonly difference: Interval;
  /** Two-sided. */
  readonly pValue: number;
}

/** One pair of a comparison, with its p-value corrected for the number of pairs. */
export interface PairTest extends Difference {
  readonly first: string;
  readonly second: string;
  readonly adjustedPValue: number;
  /** Whether the adjusted p-value is below 1 - `level`. */
  readonly significant: boolean;
}

/** The result of `compareSystems`. */
export interface Comparison {
  readonly rows: number;
  readonly groups: number;
  readonly metric: Metric;
  readonly level: number;
  readonly systems: readonly SystemScores[];
  readonly pairs: readonly PairTest[];
}

// Means over runs that are equal on paper can differ in their last bits.
const ROUNDING = 1e-12;

function countGroups({ count, offsets, rows }: Groups, holds: (row: number) => boolean): number {
  let found = 0;
  for (let group = 0; group < count; group++)
    if (rows.subarray(offsets[group], offsets[group + 1]).some(holds)) found++;
  return found;
}

function pValueOf(gaps: readonly number[], differingGroups: number): number {
  const share = (count: number): number => (count + 1) / (gaps.length + 1);
  const atMost = gaps.filter((gap) => gap <= ROUNDING).length;
  const atLeast = gaps.filter((gap) => gap >= -ROUNDING).length;
  // The bootstrap is too bold when the systems differ on a handful of groups. Were they equal, all of those groups
  // would still favour one of them this often.
  const floor = Math.min(1, 2 * 0.5 ** differingGroups);
  return Math.max(floor, tail("two-sided", share(atMost), share(atLeast)));
}

function checkSystems(systems: readonly System<Label>[]): void {
  if (systems.length === 0) throw new InputError("There are no systems to compare.");
  systems.forEach(({ name, runs }, at) => {
    if (!runs?.length) throw new InputError(`The system ${quote(name)} needs 1 or more runs, but has none.`);
    if (systems.findIndex((other) => other.name === name) === at) return;
    throw new InputError(`Each system needs a name of its own, but two are called ${quote(name)}.`);
  });
}

/** Scores systems on the same rows, with intervals, and tests every pair. */
export async function compareSystems<L extends Label>(
  actual: Truths<L>,
  systems: readonly System<L>[],
  options?: ComparisonOptions,
): Promise<Comparison> {
  const own = { metric: v.optional(v.picklist(METRICS), "accuracy") };
  const settings = bootstrapSettings<{ metric: Metric }>("compareSystems", options, 10_000, own);
  const { metric, level } = settings;
  checkSystems(systems);
  const rows = sharedLength({ actual });
  const groups = groupRows(rows, settings.groups);
  const named = systems.flatMap(({ name, runs }) => runs.map((run, at) => [`run ${at} of ${quote(name)}`, run]));
  const board = createScoreboard<L>({ actual, ...Object.fromEntries(named) }, groups);
  let next = 0;
  const columns = systems.map(({ runs }) => runs.map(() => next++));

  const scores = (results: readonly Result[]): Record<Metric, number>[] =>
    columns.map((runs) => byMetric((key) => sum(runs.map((run) => measure(key, results[run]))) / runs.length));
  const whole = scores(board.results());
  const samples = await resample(groups, settings, (drawn) => scores(board.results(drawn)));

  function test(a: number, b: number): Difference {
    const gap = (sample: typeof whole): number => sample[a][metric] - sample[b][metric];
    const gaps = samples.map(gap);
    const differs = (row: number): boolean =>
      columns[a].some((one) => columns[b].some((other) => board.differ(metric, one, other, row)));
    return {
      difference: percentileInterval(gap(whole), gaps, level),
      pValue: pValueOf(gaps, countGroups(groups, differs)),
    };
  }
  const tests = systems.flatMap((first, a) =>
    systems.slice(a + 1).map((second, b) => ({ first: first.name, second: second.name, ...test(a, a + 1 + b) })),
  );
  const adjusted = holm(tests.map(({ pValue }) => pValue));

  return {
    rows,
    groups: groups.count,
    metric,
    level,
    systems: systems.map(({ name }, at) => ({
      name,
      ...byMetric((key) =>
        percentileInterval(
          whole[at][key],
          samples.map((sample) => sample[at][key]),
          level,
        ),
      ),
    })),
    pairs: tests.map((pair, at) => ({ ...pair, adjustedPValue: adjusted[at], significant: adjusted[at] < 1 - level })),
  };
}

/** `compareSystems` for two sets of predictions. */
export async function pairedBootstrap<L extends Label>(
  actual: Truths<L>,
  first: Answers<L>,
  second: Answers<L>,
  options?: ComparisonOptions,
): Promise<Difference> {
  const systems = Object.entries({ first, second }).map(([name, run]) => ({ name, runs: [run] }));
  const [{ difference, pValue }] = (await compareSystems(actual, systems, options)).pairs;
  return { difference, pValue };
}
