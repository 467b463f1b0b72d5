// What cross-validation, learning curves and searches share: their options, and training and scoring on many splits.
import {
  type Classifier,
  type DenseMatrix,
  type Executor,
  type Input,
  type Learner,
  OptionError,
  type Progress,
  type Split,
  type TrainingSet,
  argmaxRows,
  deriveSeed,
  inlineExecutor,
  takeRows,
  wholeNumber,
} from "@urdu-sa/core";
import { checkTrainingSet, parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { groupRows } from "./bootstrap.js";
import { METRICS, type Metric, createScoreboard, measure } from "./scoreboard.js";
import { type FoldOptions, checkSplits, foldEntries, kFold } from "./splits.js";

/** A score of your own, for which higher is better. */
export type Scorer = (actual: Int32Array, probabilities: DenseMatrix) => number;

/** The options that cross-validation, learning curves and searches share. */
export interface ValidationOptions extends FoldOptions {
  /** Splits of your own, in place of `folds`, `repeats` and `stratify`. */
  readonly splits?: readonly Split[];
  /** `"accuracy"` when left out. */
  readonly metric?: Metric | Scorer;
  readonly executor?: Executor;
  /** How many fits are handed to the executor at once: 1 inline, and all of them otherwise. */
  readonly concurrency?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** One split of a cross-validation, with the answers for its test rows. */
export interface FoldResult {
  readonly split: Split;
  /** For the rows of `split.test`, in their order. */
  readonly probabilities: DenseMatrix;
  readonly predicted: Int32Array;
  readonly score: number;
  /** The time to train and to predict. */
  readonly seconds: number;
}

export interface Trial<I extends Input> {
  readonly learner: Learner<I>;
  readonly split: Split;
  /** The split's position. It picks the seed, so that rivals on one split get the same one. */
  readonly at: number;
}

export interface Validation<I extends Input> {
  readonly splits: readonly Split[];
  readonly seed: number;
  /** The classifier's score on some of the rows. */
  score(classifier: Classifier<I>, rows: Int32Array): Promise<number>;
  /** Each classifier is disposed once `keep` has taken what it needs. */
  run<T>(
    stage: string,
    trials: readonly Trial<I>[],
    keep: (result: FoldResult, classifier: Classifier<I>) => T | Promise<T>,
  ): Promise<T[]>;
}

const namedScorer =
  (metric: Metric): Scorer =>
  (actual, probabilities) => {
    const board = createScoreboard({ actual, predicted: argmaxRows(probabilities) }, groupRows(actual.length));
    return measure(metric, board.results()[0]);
  };

/** The first failure cancels the other tasks, and is thrown once they have stopped. */
async function runAll<T>(
  tasks: readonly ((signal: AbortSignal) => Promise<T>)[],
  concurrency: number,
  outer?: AbortSignal,
): Promise<T[]> {
  outer?.throwIfAborted();
  const stop = new AbortController();
  const relay = (): void => stop.abort(outer?.reason);
  outer?.addEventListener("abort", relay);
  const results: T[] = [];
  const queue = tasks.entries();
  // A signal for each lane, as Node warns of a leak when one signal has many listeners.
  const lanes = Array.from({ length: Math.min(concurrency, tasks.length) }, () => new AbortController());
  stop.signal.addEventListener("abort", () => lanes.forEach((lane) => lane.abort(stop.signal.reason)));
  const work = async ({ signal }: AbortController): Promise<void> => {
    for (const [at, task] of queue) if (!signal.aborted) results[at] = await task(signal);
  };
  await Promise.all(lanes.map((lane) => work(lane).catch((error: unknown) => stop.abort(error))));
  outer?.removeEventListener("abort", relay);
  stop.signal.throwIfAborted();
  return results;
}

/** Checks the data and the shared options. `own` are the caller's further options, returned with their defaults. */
export function createValidation<I extends Input, E extends v.ObjectEntries>(
  owner: string,
  data: TrainingSet<I>,
  options: ValidationOptions | undefined,
  own: E,
): Validation<I> & { settings: v.InferOutput<v.StrictObjectSchema<E, undefined>> } {
  const schema = v.strictObject({
    ...foldEntries(),
    splits: v.optional(v.array(v.looseObject({}))),
    metric: v.optional(v.union([v.picklist(METRICS), v.function()])),
    executor: v.optional(v.custom((executor) => typeof Object(executor).run === "function", "must be an executor")),
    concurrency: v.optional(wholeNumber(1)),
    signal: v.optional(v.instance(AbortSignal)),
    onProgress: v.optional(v.function()),
    ...own,
  });
  const settings = parseOptions(owner, schema, options) as v.InferOutput<v.StrictObjectSchema<E, undefined>>;
  const { folds, repeats, stratify, seed = 0, metric = "accuracy", executor = inlineExecutor, ...rest } = options ?? {};
  const { signal, onProgress, concurrency = executor === inlineExecutor ? 1 : Infinity } = rest;
  checkTrainingSet(data);
  if (rest.splits && (folds ?? repeats ?? stratify) !== undefined) {
    throw new OptionError(`${owner}: give either splits, or folds, repeats and stratify.`);
  }
  if (rest.splits) checkSplits(rest.splits, data);

  const scorer = typeof metric === "function" ? metric : namedScorer(metric);
  function score(rows: Int32Array, probabilities: DenseMatrix): number {
    const value = scorer(
      rows.map((row) => data.labels[row]),
      probabilities,
    );
    if (Number.isFinite(value)) return value;
    throw new OptionError(`${owner}: metric must return a finite number, but returned ${value}.`);
  }

  return {
    settings,
    seed,
    splits: rest.splits ?? kFold(data, { folds, repeats, stratify, seed }),
    score: async (classifier, rows) => score(rows, await classifier.predict(takeRows(data.inputs, rows))),
    run(stage, trials, keep) {
      let done = 0;
      onProgress?.({ stage, done, total: trials.length });
      const tasks = trials.map(({ learner, split, at }) => async (signal: AbortSignal) => {
        const job = { learner, data, rows: split, seed: deriveSeed(seed, at) };
        const { classifier, heldOut: probabilities, seconds } = await executor.run(job, { signal });
        try {
          const predicted = argmaxRows(probabilities);
          const result = { split, probabilities, predicted, score: score(split.test, probabilities), seconds };
          const kept = await keep(result, classifier);
          onProgress?.({ stage, done: ++done, total: trials.length });
          return kept;
        } finally {
          classifier.dispose();
        }
      });
      return runAll(tasks, concurrency, signal);
    },
  };
}
