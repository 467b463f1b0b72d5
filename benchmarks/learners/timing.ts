import { type Learner, type Matrix, argmaxRows } from "@urdu-sa/core";
import type { Task } from "./matrices.js";

/** Both sides train again, with a new seed, until one of these is reached. The quickest run counts. */
export const REPEATS = { mostRuns: 15, enoughSeconds: 1.5 };

export interface Runs {
  readonly seconds: number[];
  /** Each run's labels for the test rows. */
  readonly predicted: ArrayLike<number>[];
  readonly probabilities?: ArrayLike<number>;
}

export type Clock = () => number;

export const wallClock: Clock = () => performance.now() / 1000;
export const cpuClock: Clock = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** `train` returns the way to label the test rows, which is not timed. */
export async function repeat(
  clock: Clock,
  train: (seed: number) => Promise<() => Promise<ArrayLike<number>>>,
): Promise<Runs> {
  const runs: Runs = { seconds: [], predicted: [] };
  for (let spent = 0; runs.seconds.length < REPEATS.mostRuns && spent < REPEATS.enoughSeconds;) {
    const start = clock();
    const predict = await train(runs.seconds.length);
    const seconds = clock() - start;
    spent += seconds;
    runs.seconds.push(seconds);
    runs.predicted.push(await predict());
  }
  return runs;
}

export async function runLearner(learner: Learner<Matrix>, { train, test }: Task, clock: Clock): Promise<Runs> {
  let probabilities: Float64Array | undefined;
  const runs = await repeat(clock, async (seed) => {
    // A new matrix object is checked anew, as scikit-learn checks its input on every fit.
    const classifier = await learner.fit({ ...train, inputs: { ...train.inputs } }, { seed });
    return async () => {
      const answers = await classifier.predict(test.inputs);
      probabilities = answers.values;
      return argmaxRows(answers);
    };
  });
  return { ...runs, probabilities };
}
