import { InputError, range } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Interval, levelOption } from "./bootstrap.js";
import { sum } from "./confusion.js";
import { loadDistributions } from "./distributions.js";
import { type Label, type Predictions, checkNumbers, codeLabels, sharedLength } from "./labels.js";

/** The result of a significance test. */
export interface TestResult {
  readonly statistic: number;
  readonly pValue: number;
}

/** `"greater"` asks whether the first sample is the larger. */
export type Alternative = "two-sided" | "greater" | "less";

/** McNemar's test, with the rows that only one system got right. */
export interface McNemarResult extends TestResult {
  /** The rows that only the first system, or only the second, got right. */
  readonly onlyFirst: number;
  readonly onlySecond: number;
}

/** A paired t-test, with an interval for the mean difference. */
export interface TTestResult extends TestResult {
  readonly degreesOfFreedom: number;
  /** The mean of first minus second, with its two-sided interval. */
  readonly difference: Interval;
}

export const alternativeOption = (): v.GenericSchema<Alternative | undefined, Alternative> =>
  v.optional(v.picklist(["two-sided", "greater", "less"]), "two-sided");

/** The p-value, from the chances of a statistic at most and at least as large as the one seen. */
export function tail(alternative: Alternative, atMost: number, atLeast: number): number {
  if (alternative === "two-sided") return Math.min(1, 2 * Math.min(atMost, atLeast));
  return alternative === "less" ? atMost : atLeast;
}

export function differences(first: ArrayLike<number>, second: ArrayLike<number>): number[] {
  sharedLength({ first, second });
  checkNumbers("first", first);
  checkNumbers("second", second);
  return Array.from(first, (value, row) => value - second[row]);
}

/** The mean, and the sample standard deviation, which is 0 for one value. */
export function spread(values: readonly number[]): { mean: number; deviation: number } {
  const mean = sum(values) / values.length;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return { mean, deviation: Math.sqrt(squares / Math.max(1, values.length - 1)) };
}

/** McNemar (1947): do two systems err equally often on the same independent rows? */
export async function mcnemar<L extends Label>(
  actual: ArrayLike<L>,
  first: Predictions<L>,
  second: Predictions<L>,
  options?: { readonly method?: "exact" | "chi-square" },
): Promise<McNemarResult> {
  const schema = v.strictObject({ method: v.optional(v.picklist(["exact", "chi-square"]), "exact") });
  const { method } = parseOptions("mcnemar", schema, options);
  sharedLength({ actual, first, second });
  const [truth, a, b] = codeLabels({ actual, first, second }).columns;
  const onlyFirst = truth.filter((label, row) => a[row] === label && b[row] !== label).length;
  const onlySecond = truth.filter((label, row) => a[row] !== label && b[row] === label).length;
  const counts = { onlyFirst, onlySecond };
  const discordant = onlyFirst + onlySecond;
  if (discordant === 0) return { statistic: 0, pValue: 1, ...counts };
  const { bdtr, ndtr } = await loadDistributions();
  if (method === "exact") {
    const statistic = Math.min(onlyFirst, onlySecond);
    return { statistic, pValue: Math.min(1, 2 * bdtr(statistic, discordant, 0.5)), ...counts };
  }
  // With Edwards' continuity correction. Chi-square with one degree of freedom is a squared normal.
  const statistic = (Math.abs(onlyFirst - onlySecond) - 1) ** 2 / discordant;
  return { statistic, pValue: 2 * ndtr(-Math.sqrt(statistic)), ...counts };
}

/** Student's test of paired samples. Samples that are equal throughout give a p-value of 1. */
export async function pairedTTest(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  options?: { readonly alternative?: Alternative; readonly level?: number },
): Promise<TTestResult> {
  const schema = v.strictObject({ alternative: alternativeOption(), level: levelOption() });
  const { alternative, level } = parseOptions("pairedTTest", schema, options);
  const gaps = differences(first, second);
  if (gaps.length < 2) throw new InputError("pairedTTest needs 2 or more pairs, but was given 1.");
  const { stdtr, stdtri } = await loadDistributions();
  const degreesOfFreedom = gaps.length - 1;
  const { mean, deviation } = spread(gaps);
  const error = deviation / Math.sqrt(gaps.length);
  const margin = error * stdtri(degreesOfFreedom, (1 + level) / 2);
  const statistic = mean === 0 ? 0 : mean / error;
  const below = (t: number): number => (error === 0 ? Number(t >= 0) : stdtr(degreesOfFreedom, t));
  return {
    statistic,
    pValue: tail(alternative, below(statistic), below(-statistic)),
    degreesOfFreedom,
    difference: { estimate: mean, low: mean - margin, high: mean + margin },
  };
}

/** Holm (1979): p-values adjusted for being tested together, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  checkNumbers("pValues", pValues, [0, 1]);
  const adjusted = [...pValues];
  let floor = 0;
  range(pValues.length)
    .sort((a, b) => pValues[a] - pValues[b])
    .forEach(
      (at, rank) => (adjusted[at] = floor = Math.min(1, Math.max(floor, (pValues.length - rank) * pValues[at]))),
    );
  return adjusted;
}
