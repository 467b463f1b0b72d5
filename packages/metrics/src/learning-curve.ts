import { type Input, type Learner, type TrainingSet, createRandom, deriveSeed } from "@urdu-sa/core";
import * as v from "valibot";
import { sum } from "./confusion.js";
import { spread } from "./significance.js";
import { type ValidationOptions, createValidation } from "./trials.js";

/** The options of `learningCurve`. */
export interface LearningCurveOptions extends ValidationOptions {
  /** The shares of each split's training rows to try: 0.1, 0.25, 0.5, 0.75 and 1 when left out. */
  readonly shares?: readonly number[];
}

/** The scores after training on one share of the rows. */
export interface LearningPoint {
  readonly share: number;
  /** The mean number of training rows. */
  readonly rows: number;
  /** The held-out score over the splits. */
  readonly mean: number;
  readonly deviation: number;
  /** The mean score on the rows that were trained on. */
  readonly training: number;
}

/** The same share of each class and at least one row of it. With one seed, a smaller sample is part of a larger. */
function sampleRows(
  rows: Int32Array,
  { labels, classes }: TrainingSet<Input>,
  share: number,
  seed: number,
): Int32Array {
  const left = new Int32Array(classes);
  for (const row of rows) left[labels[row]]++;
  left.forEach((count, label) => (left[label] = Math.max(1, Math.round(count * share))));
  const kept = new Set(
    createRandom(seed)
      .shuffle(rows.slice())
      .filter((row) => left[labels[row]]-- > 0),
  );
  return rows.filter((row) => kept.has(row));
}

/** The held-out score as the training rows grow, which shows whether more labelled rows would help. */
export async function learningCurve<I extends Input>(
  learner: Learner<I>,
  data: TrainingSet<I>,
  options?: LearningCurveOptions,
): Promise<LearningPoint[]> {
  const share = v.pipe(v.number(), v.gtValue(0), v.maxValue(1));
  const own = { shares: v.optional(v.pipe(v.array(share), v.minLength(1)), [0.1, 0.25, 0.5, 0.75, 1]) };
  const { splits, seed, settings, run, score } = createValidation("learningCurve", data, options, own);
  const trials = settings.shares.flatMap((share) =>
    splits.map(({ train, test }, at) => {
      const split = { train: sampleRows(train, data, share, deriveSeed(seed, at, 1)), test };
      return { learner, split, at };
    }),
  );
  const results = await run("learning curve", trials, async (result, classifier) => ({
    rows: result.split.train.length,
    heldOut: result.score,
    training: await score(classifier, result.split.train),
  }));
  return settings.shares.map((share, at) => {
    const point = results.slice(at * splits.length, (at + 1) * splits.length);
    return {
      share,
      rows: Math.round(sum(point.map(({ rows }) => rows)) / point.length),
      ...spread(point.map(({ heldOut }) => heldOut)),
      training: sum(point.map(({ training }) => training)) / point.length,
    };
  });
}
