// Algorithm 1 of Ahmed et al. (Symmetry 2023): each committee has its own partition, split between its members, its
// Tier-1 learner and Tier 2. Tier 2 trains on every Tier-1 learner's answer for every committee's held-out rows.
import {
  type DenseMatrix,
  type Input,
  InputError,
  type Learner,
  type Split,
  type TrainingSet,
  defineLearner,
  deriveSeed,
  numberBetween,
  range,
  stratifiedFolds,
  takeRows,
  toSparse,
  zeros,
} from "@urdu-sa/core";
import * as v from "valibot";
import { type Committee, committeeInputs, committeesOption, nameCommittees } from "./committees.js";
import { allRows, crossFit, fitSplit } from "./cross-fitting.js";
import { ensembleBehaviour } from "./answering.js";
import { assemble } from "./ensemble.js";
import { STREAMS, shareFeatures } from "./members.js";
import {
  type Grouped,
  type Labelled,
  type Partition,
  groupCount,
  grouped,
  labelsOf,
  partitionOption,
  partitionRows,
} from "./partitions.js";
import { type Reading, type TierInputs, tierInputsOption, tierRows } from "./tier-inputs.js";
import { TOP, type TierLearner, readingFor, tierLearnerOption } from "./tiers.js";
import { withTrainer } from "./trainer.js";

/** The options of `partitionedTiers`. */
export interface PartitionedTiersOptions<I extends Input> {
  readonly committees: readonly Committee<I>[];
  /** Tier 2: learns from the committees' answers. `blend()` when left out. */
  readonly top?: TierLearner;
  /** `"disjoint"` when left out. */
  readonly partition?: Partition;
  /** `"soft"` when left out. */
  readonly inputs?: TierInputs;
  /** The share of its rows that each tier leaves to the tiers above, in steps of 0.05. 0.2 when left out. */
  readonly holdOut?: number;
  /** Whose held-out rows a Tier-1 learner answers for Tier 2: every committee's, as in the paper, or its own. */
  readonly answering?: "every" | "own";
}

const options = v.pipe(
  v.strictObject({
    committees: committeesOption,
    top: tierLearnerOption,
    partition: v.optional(partitionOption, "disjoint"),
    inputs: v.optional(tierInputsOption, "soft"),
    holdOut: v.optional(numberBetween(0.05, 0.5), 0.2),
    answering: v.optional(v.picklist(["every", "own"]), "every"),
  }),
  v.forward(
    v.check(
      ({ committees, answering }) =>
        answering === "own" || committees.every(({ members }) => members.length === committees[0].members.length),
      'must have the same number of members, as each Tier-1 learner reads them all; or set answering to "own"',
    ),
    ["committees"],
  ),
);
type Options = v.InferOutput<typeof options>;

const GROUPS_A_COMMITTEE = 10;
const SLICES = 20;

function holdOut(data: Labelled, rows: Int32Array, share: number, seed: number): Split {
  const { count, assignment } = stratifiedFolds(labelsOf(data, rows), SLICES, seed);
  const held = Math.ceil(count * share - 1e-9);
  return { train: rows.filter((_, at) => assignment[at] >= held), test: rows.filter((_, at) => assignment[at] < held) };
}

/**
 * For each tier, each committee's rows. A row is given its tier before it is dealt, so that where partitions overlap it
 * cannot train one committee's Tier-1 learner and be held out by another.
 */
function dealRows(
  data: Labelled,
  { committees, partition, holdOut: share, answering }: Options,
  seed: number,
): Int32Array[][] {
  const least = Math.ceil(Math.max(GROUPS_A_COMMITTEE * committees.length, 2 / share));
  if (groupCount(data) < least) {
    throw new InputError(
      `These partitions need ${least} or more distinct rows, but there are ${groupCount(data)}. threeTier needs only 2.`,
    );
  }
  const lower = holdOut(data, range(data.labels.length), share, deriveSeed(seed, STREAMS.folds, 0));
  const upper = holdOut(data, lower.test, share, deriveSeed(seed, STREAMS.folds, 1));
  return [lower.train, upper.train, upper.test].map((rows, tier) => {
    if (tier === 2 && answering === "own") return committees.map(() => rows);
    const parts = partitionRows(
      labelsOf(data, rows),
      partition,
      committees.length,
      deriveSeed(seed, STREAMS.partitions, tier),
    );
    return parts.map((part) => part.map((at) => rows[at]));
  });
}

function missingClasses({ labels, classes }: Labelled, parts: readonly Int32Array[]): number[] {
  const present = parts.map((rows) => new Set(rows.map((row) => labels[row])));
  return [...range(classes)].filter((label) => present.some((seen) => !seen.has(label)));
}

const concat = (parts: readonly Int32Array[]): Int32Array => Int32Array.from(parts.flatMap((part) => [...part]));

/** The first `length` rows, and the others up to `total`. */
const splitAt = (length: number, total: number): Split => ({ train: range(length), test: range(total).slice(length) });

function stackRows(parts: readonly DenseMatrix[]): DenseMatrix {
  const stacked = zeros(
    parts.reduce((sum, { rows }) => sum + rows, 0),
    parts[0].columns,
  );
  let at = 0;
  for (const { values } of parts) {
    stacked.values.set(values, at);
    at += values.length;
  }
  return stacked;
}

function tierSet(data: Grouped<Input>, rows: Int32Array, inputs: Input): Grouped<Input> {
  const { weights } = data;
  return { ...labelsOf(data, rows), inputs, weights: weights && Float64Array.from(rows, (row) => weights[row]) };
}

export const partitionedTiersKind = defineLearner({
  kind: "partitioned-tiers",
  options,
  accepts: ({ committees }) => committeeInputs(committees),
  fit: (given: TrainingSet<Input>, options, context) =>
    withTrainer(context, async (trainer) => {
      const data = grouped(given);
      const { inputs } = options;
      const [forMembers, forCombiners, forTop] = dealRows(data, options, context.seed);
      const ignored = missingClasses(data, [...forMembers, ...forCombiners]);
      const committees = nameCommittees(options.committees);
      const { features, candidates } = await shareFeatures(
        trainer,
        committees.flatMap(({ members }) => members),
        data,
      );

      const members = await Promise.all(
        committees.map(({ among }, at) => {
          const split = { train: forMembers[at], test: concat([forCombiners[at], forTop[at]]) };
          return Promise.all(among(candidates).map((candidate) => fitSplit(trainer, candidate, split)));
        }),
      );
      const answered = (at: number, reading: Reading): Record<keyof Split, DenseMatrix> => {
        const answers = members[at].map((seat) => seat.answers);
        const rows = tierRows(answers, { ...reading, sparse: false }) as DenseMatrix;
        const { train, test } = splitAt(forCombiners[at].length, rows.rows);
        return { train: takeRows(rows, train), test: takeRows(rows, test) };
      };

      const every = options.answering === "every";
      const topRows = every ? concat(forTop) : forTop[0];
      const seed = (place: number): number => deriveSeed(context.seed, STREAMS.tiers, place);
      const combiners = await Promise.all(
        committees.map(async ({ name, combiner: learner }, at) => {
          const reading = readingFor(learner, inputs, ignored);
          const heldOut = (every ? [...committees.keys()] : [at]).map((from) => answered(from, reading).test);
          const rows = stackRows([answered(at, reading).train, ...heldOut]);
          const set = tierSet(data, concat([forCombiners[at], topRows]), reading.sparse ? toSparse(rows) : rows);
          const candidate = { name, tier: 1, learner, data: set, seed: seed(at) };
          const seat = await fitSplit(trainer, candidate, splitAt(forCombiners[at].length, rows.rows));
          return { ...seat, reads: { ...reading, seats: members[at] } };
        }),
      );

      const reading = readingFor(options.top, inputs, ignored);
      const set = tierSet(
        data,
        topRows,
        tierRows(
          combiners.map(({ answers }) => answers),
          reading,
        ),
      );
      const candidate = { name: TOP, tier: 2, learner: options.top, data: set, seed: seed(committees.length) };
      // The folds only score Tier 2. The classifier that is kept trains on all of its rows, as in the paper.
      const top = await (groupCount(set) >= GROUPS_A_COMMITTEE
        ? crossFit(trainer, candidate, stratifiedFolds(set, 5, candidate.seed), true)
        : fitSplit(trainer, candidate, allRows(candidate)));
      return assemble(features, [...members.flat(), ...combiners, { ...top, reads: { ...reading, seats: combiners } }]);
    }),
  classifier: ensembleBehaviour,
});

/** The paper's own training. Each member sees a fraction of the rows, so `threeTier` is usually more accurate. */
export function partitionedTiers<I extends Input>(options: PartitionedTiersOptions<I>): Learner<I> {
  return partitionedTiersKind.create(options) as Learner<I>;
}
