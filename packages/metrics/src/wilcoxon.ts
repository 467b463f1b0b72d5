// Wilcoxon (1945): rank the differences by size, and ask how rare the sum of the positive ones' ranks would be if
// every sign were a coin toss. Pairs with no difference are dropped, and ties share their mean rank.
import { OptionError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { sum } from "./confusion.js";
import { loadDistributions } from "./distributions.js";
import { type Alternative, type TestResult, alternativeOption, differences, tail } from "./significance.js";

/** The options of `wilcoxon`. */
export interface WilcoxonOptions {
  readonly alternative?: Alternative;
  /** `"auto"` chooses as SciPy does: exact up to 50 pairs, or up to 13 if there are ties or zeros. */
  readonly method?: "auto" | "exact" | "asymptotic";
}

/** Wilcoxon's test, with the method that gave its p-value. */
export interface WilcoxonResult extends TestResult {
  readonly method: "exact" | "asymptotic";
}

const MAX_EXACT_PAIRS = 500;

/** Twice the mean rank of each of the sorted values, which is a whole number even for ties. */
function doubledRanks(sorted: readonly number[]): number[] {
  const ranks = new Array<number>(sorted.length);
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    ranks.fill(start + 1 + end, start, end);
  }
  return ranks;
}

/** The chance of each possible sum, when each rank is included by the toss of a coin. */
function rankSumChances(ranks: readonly number[]): number[] {
  const chances = new Array<number>(sum(ranks) + 1).fill(0);
  chances[0] = 1;
  let reach = 0;
  for (const rank of ranks) {
    reach += rank;
    for (let at = reach; at >= 0; at--) chances[at] = (chances[at] + (at >= rank ? chances[at - rank] : 0)) / 2;
  }
  return chances;
}

/** Wilcoxon's signed-rank test on paired scores. Zero differences are dropped. */
export async function wilcoxon(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  options?: WilcoxonOptions,
): Promise<WilcoxonResult> {
  const methods = v.optional(v.picklist(["auto", "exact", "asymptotic"]), "auto");
  const schema = v.strictObject({ alternative: alternativeOption(), method: methods });
  const { alternative, method } = parseOptions("wilcoxon", schema, options);
  const all = differences(first, second);
  if (method === "exact" && all.length > MAX_EXACT_PAIRS) {
    throw new OptionError(`wilcoxon: the exact method takes up to ${MAX_EXACT_PAIRS} pairs, but has ${all.length}.`);
  }
  const gaps = all.filter((gap) => gap !== 0).sort((a, b) => Math.abs(a) - Math.abs(b));
  const ranks = doubledRanks(gaps.map(Math.abs));
  const total = sum(ranks);
  const positive = sum(ranks.filter((_, at) => gaps[at] > 0));
  const statistic = (alternative === "two-sided" ? Math.min(positive, total - positive) : positive) / 2;
  const small = all.length <= (new Set(ranks).size === all.length ? 50 : 13);

  if (gaps.length === 0 || method === "exact" || (method === "auto" && small)) {
    const chances = rankSumChances(ranks);
    const pValue = tail(alternative, sum(chances.slice(0, positive + 1)), sum(chances.slice(positive)));
    return { statistic, pValue, method: "exact" };
  }
  const { ndtr } = await loadDistributions();
  const z = (positive - total / 2) / Math.sqrt(sum(ranks.map((rank) => rank ** 2)) / 4);
  return { statistic, pValue: tail(alternative, ndtr(z), ndtr(-z)), method: "asymptotic" };
}
