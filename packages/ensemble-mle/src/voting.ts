// Voting (Kittler et al. 1998): the members' choices are counted, or their probabilities averaged.
import { type DenseMatrix, type Input, type Learner, defineLearner, numberBetween } from "@urdu-sa/core";
import * as v from "valibot";
import { accuracyOf, allRows, fitSplit, foldsOption } from "./cross-fitting.js";
import { ensembleBehaviour } from "./answering.js";
import { assemble } from "./ensemble.js";
import { type Member, commonInputs, membersOption, nameMembers, shareFeatures } from "./members.js";
import { countVotes, sharesOf, tallySeat } from "./tally.js";
import { tierRows } from "./tier-inputs.js";
import { planTiers } from "./tiers.js";
import { withTrainer } from "./trainer.js";

/** The options of `voting`. */
export interface VotingOptions<I extends Input> {
  readonly members: readonly Member<I>[];
  /** `"hard"` counts the members' choices, and `"soft"` (the default) averages their probabilities. */
  readonly rule?: "hard" | "soft";
  /** A number for each member, or `"accuracy"` for its held-out accuracy. All count the same when left out. */
  readonly weights?: readonly number[] | "accuracy";
  /** Members train on all rows, and once more for each fold for their scores. 5 when left out; `false` for no scores. */
  readonly folds?: number | false;
}

export const ruleOption = v.optional(v.picklist(["hard", "soft"]), "soft");

const options = v.pipe(
  v.strictObject({
    members: membersOption,
    rule: ruleOption,
    weights: v.optional(v.union([v.literal("accuracy"), v.array(numberBetween(0, 1e9))])),
    folds: v.optional(v.union([v.literal(false), foldsOption.wrapped]), foldsOption.default),
  }),
  v.forward(
    v.check(
      ({ members, weights }) => !Array.isArray(weights) || weights.length === members.length,
      ({ input }) => `must hold ${input.members.length} numbers, one a member, but holds ${input.weights?.length}`,
    ),
    ["weights"],
  ),
  v.forward(
    v.check(
      ({ weights, folds }) => weights !== "accuracy" || folds !== false,
      'must be 2 or more when weights is "accuracy"',
    ),
    ["folds"],
  ),
);

export const votingKind = defineLearner({
  kind: "voting",
  options,
  accepts: ({ members }) => commonInputs(members),
  fit: (data, { members, rule, weights, folds }, context) =>
    withTrainer(context, async (trainer) => {
      const { features, candidates } = await shareFeatures(trainer, nameMembers(members), data);
      const tiers = folds && planTiers(trainer, data, { folds, inputs: rule, refit: true, guard: true });
      const seats = await Promise.all(
        candidates.map((candidate) =>
          tiers ? tiers.member(candidate) : fitSplit(trainer, candidate, allRows(candidate)),
        ),
      );
      const shares = sharesOf(
        Array.isArray(weights) ? weights : seats.map(({ accuracy = 1 }) => (weights ? accuracy : 1)),
      );
      const votes = tierRows(
        seats.map(({ answers }) => answers),
        { inputs: rule },
      ) as DenseMatrix;
      const accuracy = accuracyOf(countVotes(shares, votes), data.labels.subarray(0, votes.rows));
      return assemble(features, [...seats, { ...tallySeat(seats, rule, shares), accuracy }]);
    }),
  classifier: ensembleBehaviour,
});

/** Members that each train on all rows, and vote. */
export function voting<I extends Input>(options: VotingOptions<I>): Learner<I> {
  return votingKind.create(options) as Learner<I>;
}
