// Trains members and the tiers above them on one set of folds, and keeps a tier from doing harm where rows are scarce.
import {
  type DenseMatrix,
  type Folds,
  type Input,
  type Learner,
  type SparseMatrix,
  type TrainingSet,
  type Voter,
  argmaxRows,
  classTotals,
  deriveSeed,
  learnerOption,
  rowWeights,
  stratifiedFolds,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blend, poolTable } from "./blend.js";
import { type AnsweringSeat, allRows, crossFit, fitSplit, foldsOption, tableClassifier } from "./cross-fitting.js";
import { type Candidate, STREAMS } from "./members.js";
import { type Reading, type TierInputs, tierInputsOption, tierRows } from "./tier-inputs.js";
import type { Trainer } from "./trainer.js";

/** A learner that reads the answers of the tier below. */
export type TierLearner = Learner<DenseMatrix> | Learner<SparseMatrix>;

export const tierLearnerOption = v.optional(
  v.pipe(
    learnerOption(),
    v.check(({ accepts }) => accepts.includes("dense") || accepts.includes("sparse"), "must take dense or sparse rows"),
  ),
  () => blend() as Learner<Input>,
);

/** The options that `threeTier` and `stacking` share. */
export interface CrossFitOptions {
  /** 5 when left out. */
  readonly folds?: number;
  /** What tiers read: centred log-probabilities (the default, which lets linear voters merge), probabilities or choices. */
  readonly inputs?: TierInputs;
  /** Keeps members trained once more on all rows, in place of their folds' average. */
  readonly refit?: boolean;
  /** Lets `blend` stand in for a tier learner that loses to its best voter or has too few rows. On when left out. */
  readonly guard?: boolean;
}

export const crossFitEntries = {
  folds: foldsOption,
  inputs: v.optional(tierInputsOption, "logits"),
  refit: v.optional(v.boolean(), false),
  guard: v.optional(v.boolean(), true),
};

/** Below this many distinct rows, held-out answers say more about what each fold lacks than about the members. */
const LEAST_GROUPS = 20;
/** Below this many, a tier learner must earn its place. */
const AMPLE_GROUPS = 100;

/** How many groups each class has, and how many there are in all. Counting stops where more would change nothing. */
function countGroups({ labels, classes, groups }: TrainingSet<Input>, most: number): { all: number; each: number[] } {
  const all = new Set<number>();
  const each = Array.from({ length: classes }, () => new Set<number>());
  for (let row = 0; row < labels.length; row++) {
    const group = groups ? groups[row] : row;
    if (all.size < AMPLE_GROUPS) all.add(group);
    if (each[labels[row]].size < most) each[labels[row]].add(group);
  }
  return { all: all.size, each: each.map(({ size }) => size) };
}

/** Accuracy and mean recall: a tier with class weights gives up the first for the second on purpose. */
function merits({ answers }: AnsweringSeat, { labels, classes, weights }: TrainingSet<Input>): number[] {
  const chosen = argmaxRows(answers.probabilities);
  const totals = classTotals(labels, classes, weights);
  const right = new Float64Array(classes);
  for (let row = 0; row < labels.length; row++)
    if (chosen[row] === labels[row]) right[labels[row]] += weights?.[row] ?? 1;
  const sum = (values: Float64Array): number => values.reduce((total, value) => total + value);
  const recalls = right.map((count, label) => count / totals[label]).filter((recall) => !Number.isNaN(recall));
  return [sum(right) / sum(totals), recalls.length > 0 ? sum(recalls) / recalls.length : 0];
}

export function readingFor(learner: Learner<Input>, inputs: TierInputs, ignored: readonly number[]): Reading {
  const sparse = !learner.accepts.includes("dense") || undefined;
  // A blend adds logits class by class, so one class's far-off score disturbs no other.
  const reads = inputs === "logits" && ignored.length > 0 && learner.description.kind !== blend.kind;
  return { inputs, sparse, ignored: reads ? ignored : undefined };
}

/** The classes that some fold trains without. */
function unanswerable({ labels, classes, weights }: TrainingSet<Input>, { assignment }: Folds): number[] {
  const [NONE, SEVERAL] = [-1, -2];
  const foldOf = new Int32Array(classes).fill(NONE);
  for (let row = 0; row < labels.length; row++) {
    const known = foldOf[labels[row]];
    if (weights?.[row] !== 0 && known !== assignment[row])
      foldOf[labels[row]] = known === NONE ? assignment[row] : SEVERAL;
  }
  return [...foldOf.keys()].filter((label) => foldOf[label] !== SEVERAL);
}

export const TOP = "top";

function everyoneUnder(seats: readonly AnsweringSeat[]): AnsweringSeat[] {
  return seats.flatMap((seat) => [seat, ...everyoneUnder((seat.reads?.seats ?? []) as AnsweringSeat[])]);
}

export interface Tiers {
  member(candidate: Candidate): Promise<AnsweringSeat>;
  /** `place` numbers the ensemble's tier learners, for their seeds. */
  tier(voter: Voter, place: number, learner: Learner<Input>, below: readonly AnsweringSeat[]): Promise<AnsweringSeat>;
}

/** For a handful of rows: members train on all of them, and every tier is an even vote. */
function evenTiers(trainer: Trainer, classes: number): Tiers {
  return {
    member: (candidate) => fitSplit(trainer, candidate, allRows(candidate)),
    async tier(voter, _place, _learner, seats) {
      const shares = seats.map(() => 1 / seats.length);
      const classifier = tableClassifier(poolTable(shares, classes));
      return { ...voter, classifier, reads: { inputs: "logits", seats }, seconds: 0, answers: seats[0].answers };
    },
  };
}

export function planTiers(trainer: Trainer, data: TrainingSet<Input>, options: Required<CrossFitOptions>): Tiers {
  const { guard, inputs } = options;
  const { seed } = trainer.context;
  const groups = countGroups(data, options.folds);
  if (guard && groups.all < LEAST_GROUPS) return evenTiers(trainer, data.classes);

  const folds: Folds = stratifiedFolds(data, options.folds, deriveSeed(seed, STREAMS.folds));
  const rare = guard && groups.each.some((count) => count > 0 && count < options.folds);
  const scarce = rare || groups.all < AMPLE_GROUPS;
  // No fold can answer for a class that is all in that fold, and a tier must not take that for its voters' mistake.
  const ignored = unanswerable(data, folds);
  const answerable = groups.each.map((_, label) => Number(!ignored.includes(label)));
  const lone = ignored.some((label) => groups.each[label] > 0);
  const tierData = lone && answerable.includes(1) ? { ...data, weights: rowWeights(data, answerable) } : data;

  // A rare class's recall is a matter of luck, and would decide every comparison.
  const common = groups.each.map((count) => Number(count >= options.folds));
  const judged = rare && common.includes(1) ? { ...data, weights: rowWeights(data, common) } : data;
  const noise = 1 / Math.sqrt(data.labels.length);
  const beats = (seat: AnsweringSeat, rival: AnsweringSeat, margin: number): boolean => {
    const theirs = merits(rival, judged);
    return merits(seat, judged).some((merit, at) => merit >= theirs[at] + margin);
  };

  return {
    // A rare class is missing from some folds, and their average would be slow to name it.
    member: (candidate) => crossFit(trainer, { ...candidate, ignored }, folds, options.refit || rare || lone),
    async tier(voter, place, learner, seats) {
      const answers = seats.map((seat) => seat.answers);
      const fit = async (learner: Learner<Input>, reading: Reading): Promise<AnsweringSeat> => {
        const rows = { ...tierData, inputs: tierRows(answers, reading) };
        const candidate = { ...voter, learner, data: rows, ignored, seed: deriveSeed(seed, STREAMS.tiers, place) };
        return { ...(await crossFit(trainer, candidate, folds)), reads: { ...reading, seats } };
      };
      const fitBlend = async (): Promise<AnsweringSeat> => ({
        ...(await fit(blend() as Learner<Input>, { inputs: "logits" })),
        name: `${voter.name} (blend)`,
      });
      const guarded = guard && !(learner.description.kind === blend.kind && inputs === "logits");
      // With many classes, even a linear tier would have more weights than rows: slow to fit, and no better.
      if (guarded && seats.length * data.classes ** 2 > data.labels.length) return fitBlend();
      const learnt = await fit(learner, readingFor(learner, inputs, ignored));
      if (!guarded) return learnt;
      const best = everyoneUnder(seats).reduce((a, b) => ((b.accuracy ?? 0) > (a.accuracy ?? 0) ? b : a));
      // A committee may trail by as much as chance explains, as the top has yet to weigh it. The answer may not.
      if (!scarce && beats(learnt, best, voter.name === TOP ? 0 : -noise / 2)) return learnt;

      const blended = await fitBlend();
      const keep = beats(learnt, blended, scarce ? noise : 0);
      trainer.discard((keep ? blended : learnt).classifier);
      return { ...(keep ? learnt : blended), seconds: learnt.seconds + blended.seconds };
    },
  };
}
