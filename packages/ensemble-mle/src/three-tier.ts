// The three-tier meta-learning ensemble (Ahmed et al., Symmetry 2023), cross-fitted: every member learns from all rows,
// and each tier trains on the held-out answers of the tier below.
import { type Input, type Learner, defineLearner } from "@urdu-sa/core";
import * as v from "valibot";
import { type Committee, committeeInputs, committeesOption, nameCommittees } from "./committees.js";
import { ensembleBehaviour } from "./answering.js";
import { HELD_OUT, assemble } from "./ensemble.js";
import { shareFeatures } from "./members.js";
import { type CrossFitOptions, TOP, type TierLearner, crossFitEntries, planTiers, tierLearnerOption } from "./tiers.js";
import { withTrainer } from "./trainer.js";

/** The options of `threeTier`. */
export interface ThreeTierOptions<I extends Input> extends CrossFitOptions {
  readonly committees: readonly Committee<I>[];
  /** Tier 2: learns from the committees' answers. `blend()` when left out. */
  readonly top?: TierLearner;
}

export const threeTierKind = defineLearner({
  kind: "three-tier",
  options: v.strictObject({ committees: committeesOption, top: tierLearnerOption, ...crossFitEntries }),
  accepts: ({ committees }) => committeeInputs(committees),
  fit: (data, options, context) =>
    withTrainer(context, async (trainer) => {
      const committees = nameCommittees(options.committees);
      const everyone = committees.flatMap(({ members }) => members);
      const { features, candidates } = await shareFeatures(trainer, everyone, data);
      const tiers = planTiers(trainer, data, options);
      const members = await Promise.all(candidates.map(tiers.member));
      const combiners = await Promise.all(
        committees.map(({ name, combiner, among }, at) => tiers.tier({ name, tier: 1 }, at, combiner, among(members))),
      );
      const top = await tiers.tier({ name: TOP, tier: 2 }, committees.length, options.top, combiners);
      return { ...assemble(features, [...members, ...combiners, top]), [HELD_OUT]: top.answers.probabilities };
    }),
  classifier: ensembleBehaviour,
});

/** Committees of members, a learner for each committee, and one on top. If all are linear, it answers from one table. */
export function threeTier<I extends Input>(options: ThreeTierOptions<I>): Learner<I> {
  return threeTierKind.create(options) as Learner<I>;
}
