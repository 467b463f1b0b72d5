// Cross-fitting (Wolpert 1992): every row is answered by a classifier that did not train on it, and the folds'
// classifiers are averaged into the one that answers new rows.
import {
  type Behaviour,
  type Classifier,
  type DenseMatrix,
  type Folds,
  type Input,
  type LinearModel,
  type Matrix,
  type Split,
  argmaxRows,
  defineLearner,
  deriveSeed,
  foldSplit,
  learnerOption,
  linearClassifier,
  linearScores,
  range,
  rowCount,
  stratifiedFolds,
  takeRows,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import * as v from "valibot";
import { underflows } from "./answering.js";
import type { TrainedSeat } from "./ensemble.js";
import type { Candidate } from "./members.js";
import { addShare, meanTable } from "./merging.js";
import type { Answers } from "./tier-inputs.js";
import { type Trainer, withTrainer } from "./trainer.js";

export const foldsOption = v.optional(wholeNumber(2, 100), 5);

export interface AnsweringSeat extends TrainedSeat {
  /** For rows that the seat did not train on. */
  readonly answers: Answers;
}

type Average = { readonly table: LinearModel } | { readonly classifiers: readonly Classifier<Input>[] };

function averageBehaviour(average: Average, classes: number): Behaviour<Input> {
  if ("table" in average) return linearClassifier(average.table) as Behaviour<Input>;
  const { classifiers } = average;
  return {
    async predict(inputs) {
      const mean = zeros(rowCount(inputs), classes);
      for (const classifier of classifiers) {
        addShare(mean.values, (await classifier.predict(inputs)).values, 1 / classifiers.length);
      }
      return mean;
    },
  };
}

export const foldAverageKind = defineLearner({
  kind: "fold-average",
  options: v.strictObject({ learner: learnerOption(), folds: foldsOption }),
  accepts: ({ learner }) => learner.accepts,
  fit: (data, { learner, folds }, context) =>
    withTrainer(context, async (trainer): Promise<Average> => {
      const candidate = { name: learner.description.kind, tier: 0, learner, data, seed: context.seed };
      const seat = await fitEachFold(trainer, candidate, stratifiedFolds(data, folds, context.seed));
      return seat.classifier.state as Average;
    }),
  classifier: averageBehaviour,
});

function averageClassifier(state: Average, classes: number): Classifier<Input> {
  const { kind, version } = foldAverageKind;
  const columns = "table" in state ? state.table.columns : undefined;
  return foldAverageKind.restore({ $kind: kind, version, state, classes, columns }) as Classifier<Input>;
}

export const tableClassifier = (table: LinearModel): Classifier<Input> =>
  averageClassifier({ table }, table.bias.length);

function average(trainer: Trainer, classifiers: readonly Classifier<Input>[]): Classifier<Input> {
  const tables = classifiers.flatMap(({ linear }) => linear ?? []);
  if (tables.length < classifiers.length) {
    return trainer.own(averageClassifier({ classifiers }, classifiers[0].classes), classifiers);
  }
  const mean = tableClassifier(meanTable(tables));
  for (const classifier of classifiers) trainer.discard(classifier);
  return mean;
}

export function accuracyOf(probabilities: DenseMatrix, labels: Int32Array): number | undefined {
  const chosen = argmaxRows(probabilities);
  let right = 0;
  for (let row = 0; row < labels.length; row++) if (chosen[row] === labels[row]) right++;
  return labels.length > 0 ? right / labels.length : undefined;
}

function seatOf(
  { name, tier, features }: Candidate,
  { classifier, seconds }: Pick<TrainedSeat, "classifier" | "seconds">,
  answers: Omit<Answers, "linear">,
  labels: Int32Array,
): AnsweringSeat {
  const accuracy = accuracyOf(answers.probabilities, labels);
  return { name, tier, features, classifier, seconds, accuracy, answers: { ...answers, linear: !!classifier.linear } };
}

/** Trains on `split.train` and answers `split.test`. */
export async function fitSplit(trainer: Trainer, candidate: Candidate, split: Split): Promise<AnsweringSeat> {
  const { learner, data, seed } = candidate;
  const result = await trainer.run(candidate, { learner, data, seed, rows: split });
  const { linear } = result.classifier;
  const exact = linear && underflows(result.heldOut);
  const scores = exact ? linearScores(linear, takeRows(data.inputs as Matrix, split.test)) : undefined;
  const labels = split.test.map((row) => data.labels[row]);
  return seatOf(candidate, result, { probabilities: result.heldOut, scores }, labels);
}

export const allRows = ({ data }: Candidate): Split => ({ train: range(data.labels.length), test: new Int32Array() });

// Members share their folds' splits, which an executor can then send once.
const knownSplits = new WeakMap<Folds, Split[]>();

function splitsOf(folds: Folds): Split[] {
  const splits = knownSplits.get(folds) ?? Array.from(range(folds.count), (fold) => foldSplit(folds, fold));
  knownSplits.set(folds, splits);
  return splits;
}

/** Puts each fold's held-out rows back in their places. */
function inRowOrder(parts: readonly DenseMatrix[], splits: readonly Split[], rows: number): DenseMatrix {
  const { columns } = parts[0];
  const whole = zeros(rows, columns);
  parts.forEach(({ values }, fold) => {
    const { test } = splits[fold];
    for (let at = 0; at < test.length; at++) {
      for (let c = 0; c < columns; c++) whole.values[test[at] * columns + c] = values[at * columns + c];
    }
  });
  return whole;
}

async function fitEachFold(trainer: Trainer, candidate: Candidate, folds: Folds): Promise<AnsweringSeat> {
  const { learner, data, seed } = candidate;
  const splits = splitsOf(folds);
  const results = await Promise.all(
    splits.map((rows, fold) => trainer.run(candidate, { learner, data, rows, seed: deriveSeed(seed, fold) })),
  );
  const gather = (parts: readonly DenseMatrix[]): DenseMatrix => inRowOrder(parts, splits, data.labels.length);
  const probabilities = gather(results.map(({ heldOut }) => heldOut));
  const classifiers = results.map(({ classifier }) => classifier);
  const tables = classifiers.flatMap(({ linear }) => linear ?? []);
  const scores =
    tables.length === folds.count && underflows(probabilities, candidate.ignored)
      ? gather(tables.map((table, fold) => linearScores(table, takeRows(data.inputs as Matrix, splits[fold].test))))
      : undefined;
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
  return seatOf(
    candidate,
    { classifier: average(trainer, classifiers), seconds },
    { probabilities, scores },
    data.labels,
  );
}

async function fitAllFolds(trainer: Trainer, candidate: Candidate, folds: Folds): Promise<AnsweringSeat> {
  const { learner, data, seed } = candidate;
  if (learner.crossFit) {
    const result = await trainer.run(candidate, { learner, data, seed, rows: folds });
    const lostScores = result.classifier.linear && underflows(result.heldOut, candidate.ignored);
    if (!lostScores) return seatOf(candidate, result, { probabilities: result.heldOut }, data.labels);
    // The next tier must train on the scores that it will later read, and only the folds' own tables can give them.
    trainer.discard(result.classifier);
  }
  return fitEachFold(trainer, candidate, folds);
}

/** With `refit`, the classifier that is kept trains once more on all rows, in place of the folds' average. */
export async function crossFit(
  trainer: Trainer,
  candidate: Candidate,
  folds: Folds,
  refit = false,
): Promise<AnsweringSeat> {
  if (!refit) return fitAllFolds(trainer, candidate, folds);
  const [seat, { classifier, seconds }] = await Promise.all([
    fitAllFolds(trainer, candidate, folds).then((seat) => (trainer.discard(seat.classifier), seat)),
    fitSplit(trainer, candidate, allRows(candidate)),
  ]);
  return { ...seat, classifier, seconds: seat.seconds + seconds };
}
