// The cut on held-out probabilities with the best F1 (Yang 2001). A rare label is best named well below one half.
import { range } from "@urdu-sa/core";

const EVEN_ODDS = 0.5;

/** `truths` are 1 and 0. The cut lies midway between the last probability that passes and the first that does not. */
export function bestThreshold(
  probabilities: Float64Array,
  truths: Int32Array,
  weights: Float64Array | undefined,
  leastRows: number,
): number {
  const count = truths.reduce((sum, truth) => sum + truth, 0);
  if (Math.min(count, truths.length - count) < leastRows) return EVEN_ODDS;
  const support = truths.reduce((sum, truth, row) => sum + truth * (weights?.[row] ?? 1), 0);
  const order = range(truths.length).sort((a, b) => probabilities[b] - probabilities[a]);
  let best = { f1: 0, threshold: EVEN_ODDS };
  let [hits, named] = [0, 0];
  order.forEach((row, at) => {
    named += weights?.[row] ?? 1;
    hits += truths[row] * (weights?.[row] ?? 1);
    const next = at + 1 < order.length ? probabilities[order[at + 1]] : 0;
    const f1 = (2 * hits) / (named + support);
    if (next < probabilities[row] && f1 > best.f1) best = { f1, threshold: (probabilities[row] + next) / 2 };
  });
  return best.threshold;
}
