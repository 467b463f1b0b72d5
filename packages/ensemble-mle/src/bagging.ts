// Bagging (Breiman 1996): one learner trains on several samples of the rows, and the classifiers vote. Each row is
// scored by the bags that left it out.
import {
  type DenseMatrix,
  type Input,
  type Learner,
  type Split,
  type TrainingSet,
  defineLearner,
  deriveSeed,
  learnerOption,
  range,
  takeRows,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import * as v from "valibot";
import { type AnsweringSeat, accuracyOf, fitSplit } from "./cross-fitting.js";
import { ensembleBehaviour } from "./answering.js";
import { assemble } from "./ensemble.js";
import { STREAMS, shareFeatures } from "./members.js";
import { type Partition, grouped, partitionOption, partitionRows } from "./partitions.js";
import { sharesOf, tallySeat } from "./tally.js";
import { tierRows } from "./tier-inputs.js";
import { withTrainer } from "./trainer.js";
import { ruleOption } from "./voting.js";

/** The options of `bagging`. */
export interface BaggingOptions<I extends Input> {
  readonly learner: Learner<I>;
  /** 10 when left out. */
  readonly bags?: number;
  /** `"bootstrap"` when left out. */
  readonly partition?: Partition;
  /** `"hard"` counts the bags' choices, and `"soft"` (the default) averages their probabilities. */
  readonly rule?: "hard" | "soft";
}

function withTheRest(train: Int32Array, rows: number): Split {
  const inBag = new Uint8Array(rows);
  for (const row of train) inBag[row] = 1;
  return { train, test: range(rows).filter((row) => !inBag[row]) };
}

function outOfBagAccuracy(
  bags: readonly AnsweringSeat[],
  splits: readonly Split[],
  { labels, classes }: TrainingSet<Input>,
  rule: "hard" | "soft",
): number | undefined {
  const sums = zeros(labels.length, classes);
  const answered = new Uint8Array(labels.length);
  bags.forEach(({ answers }, bag) => {
    const { values } = tierRows([answers], { inputs: rule }) as DenseMatrix;
    splits[bag].test.forEach((row, at) => {
      answered[row] = 1;
      for (let c = 0; c < classes; c++) sums.values[row * classes + c] += values[at * classes + c];
    });
  });
  const rows = range(labels.length).filter((row) => answered[row]);
  return accuracyOf(
    takeRows(sums, rows),
    rows.map((row) => labels[row]),
  );
}

export const baggingKind = defineLearner({
  kind: "bagging",
  options: v.strictObject({
    learner: learnerOption(),
    bags: v.optional(wholeNumber(1, 1000), 10),
    partition: v.optional(partitionOption, "bootstrap"),
    rule: ruleOption,
  }),
  accepts: ({ learner }) => learner.accepts,
  fit: (given, { learner, bags, partition, rule }, context) =>
    withTrainer(context, async (trainer) => {
      const data = grouped(given);
      const parts = partitionRows(data, partition, bags, deriveSeed(context.seed, STREAMS.partitions));
      const splits = parts.map((train) => withTheRest(train, data.labels.length));
      const members = parts.map((_, bag) => ({ name: `bag ${bag + 1}`, learner }));
      const { features, candidates } = await shareFeatures(trainer, members, data);
      const seats = await Promise.all(candidates.map((candidate, bag) => fitSplit(trainer, candidate, splits[bag])));
      const vote = tallySeat(seats, rule, sharesOf(seats.map(() => 1)));
      return assemble(features, [...seats, { ...vote, accuracy: outOfBagAccuracy(seats, splits, data, rule) }]);
    }),
  classifier: ensembleBehaviour,
});

/** Steadies a learner whose answers change much with its rows, such as a decision tree. */
export function bagging<I extends Input>(options: BaggingOptions<I>): Learner<I> {
  return baggingKind.create(options) as Learner<I>;
}
