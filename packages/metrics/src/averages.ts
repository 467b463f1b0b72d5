// Precision, recall and F1 from counts, and their averages over classes. As in scikit-learn, 0 / 0 is 0.
import { type Tally, sum } from "./confusion.js";

/** Precision, recall and F1, from 0 to 1. */
export interface Scores {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** Scores over all rows, as the mean of the classes', and as that mean weighted by their rows. */
export interface Averages {
  /** From the counts of all classes together. */
  readonly micro: Scores;
  /** The plain mean over classes. */
  readonly macro: Scores;
  /** The mean over classes, each counting as much as it has rows. */
  readonly weighted: Scores;
}

export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export function scoresOf({ hits, predicted, support }: Tally): Scores {
  return { precision: ratio(hits, predicted), recall: ratio(hits, support), f1: ratio(2 * hits, predicted + support) };
}

export function pooled(tallies: readonly Tally[]): Tally {
  const total = (key: keyof Tally): number => sum(tallies.map((tally) => tally[key]));
  return { hits: total("hits"), predicted: total("predicted"), support: total("support") };
}

export function meanScores(tallies: readonly Tally[], weight: (tally: Tally) => number = () => 1): Scores {
  const scores = tallies.map(scoresOf);
  const weights = tallies.map(weight);
  const mean = (key: keyof Scores): number => ratio(sum(scores.map((one, at) => one[key] * weights[at])), sum(weights));
  return { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") };
}

export function averagesOf(tallies: readonly Tally[]): Averages {
  return {
    micro: scoresOf(pooled(tallies)),
    macro: meanScores(tallies),
    weighted: meanScores(tallies, ({ support }) => support),
  };
}

/** Gorodkin's correlation for any number of classes. Unanswered rows are a class that is never right. */
export function mccOf(tallies: readonly Tally[]): number {
  const { hits, predicted: answered, support: rows } = pooled(tallies);
  const byChance = sum(tallies.map(({ predicted, support }) => predicted * support));
  const actualSpread = rows ** 2 - sum(tallies.map(({ support }) => support ** 2));
  const predictedSpread = rows ** 2 - sum(tallies.map(({ predicted }) => predicted ** 2)) - (rows - answered) ** 2;
  return ratio(hits * rows - byChance, Math.sqrt(actualSpread * predictedSpread));
}
