import { type Scores, scoresOf } from "./averages.js";
import {
  type BootstrapOptions,
  type Interval,
  bootstrapSettings,
  groupRows,
  percentileInterval,
  resample,
} from "./bootstrap.js";
import type { Tally } from "./confusion.js";
import { type Label, sharedLength } from "./labels.js";
import { type Answers, METRICS, type Metric, type Truths, measure, createScoreboard } from "./scoreboard.js";

/** Intervals for one class's precision, recall and F1. */
export interface ClassIntervals<L extends Label = Label> extends Readonly<Record<keyof Scores, Interval>> {
  readonly label: L;
  readonly support: number;
}

/** An interval for each metric and each class, from `scoreIntervals`. */
export interface ScoreIntervals<L extends Label = Label> extends Readonly<Record<Metric, Interval>> {
  readonly level: number;
  readonly classes: readonly ClassIntervals<L>[];
}

export const byMetric = <T>(value: (metric: Metric) => T): Record<Metric, T> =>
  Object.fromEntries(METRICS.map((metric) => [metric, value(metric)])) as Record<Metric, T>;

/** Bootstrap intervals for the scores of the classification report, for one label or several a row. */
export async function scoreIntervals<L extends Label>(
  actual: Truths<L>,
  predicted: Answers<L>,
  options?: BootstrapOptions,
): Promise<ScoreIntervals<L>> {
  const settings = bootstrapSettings("scoreIntervals", options);
  const { level } = settings;
  const groups = groupRows(sharedLength({ actual, predicted }), settings.groups);
  const board = createScoreboard({ actual, predicted }, groups);
  const [whole] = board.results();
  const samples = await resample(groups, settings, (drawn) => board.results(drawn)[0]);

  const classes = board.labels.map((label, at) => {
    // A resample that drew no row of a rare class says nothing about its recall, rather than that it is 0.
    const interval = (key: keyof Scores, base: (tally: Tally) => number): Interval => {
      const defined = samples.map((sample) => sample.classes[at]).filter((tally) => base(tally) > 0);
      return percentileInterval(
        scoresOf(whole.classes[at])[key],
        defined.map((tally) => scoresOf(tally)[key]),
        level,
      );
    };
    return {
      label,
      support: whole.classes[at].support,
      precision: interval("precision", (tally) => tally.predicted),
      recall: interval("recall", (tally) => tally.support),
      f1: interval("f1", (tally) => tally.predicted + tally.support),
    };
  });
  const overall = byMetric((metric) =>
    percentileInterval(
      measure(metric, whole),
      samples.map((sample) => measure(metric, sample)),
      level,
    ),
  );
  return { level, ...overall, classes };
}
