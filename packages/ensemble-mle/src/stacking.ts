// Stacked generalisation (Wolpert 1992): one learner trains on the members' held-out answers.
import { type Input, type Learner, defineLearner } from "@urdu-sa/core";
import * as v from "valibot";
import { ensembleBehaviour } from "./answering.js";
import { HELD_OUT, assemble } from "./ensemble.js";
import { type Member, commonInputs, membersOption, nameMembers, shareFeatures } from "./members.js";
import { type CrossFitOptions, TOP, type TierLearner, crossFitEntries, planTiers, tierLearnerOption } from "./tiers.js";
import { withTrainer } from "./trainer.js";

/** The options of `stacking`. */
export interface StackingOptions<I extends Input> extends CrossFitOptions {
  readonly members: readonly Member<I>[];
  /** Learns from the members' answers. `blend()` when left out. */
  readonly top?: TierLearner;
}

export const stackingKind = defineLearner({
  kind: "stacking",
  options: v.strictObject({ members: membersOption, top: tierLearnerOption, ...crossFitEntries }),
  accepts: ({ members }) => commonInputs(members),
  fit: (data, options, context) =>
    withTrainer(context, async (trainer) => {
      const { features, candidates } = await shareFeatures(trainer, nameMembers(options.members), data);
      const tiers = planTiers(trainer, data, options);
      const members = await Promise.all(candidates.map(tiers.member));
      const top = await tiers.tier({ name: TOP, tier: 1 }, 0, options.top, members);
      return { ...assemble(features, [...members, top]), [HELD_OUT]: top.answers.probabilities };
    }),
  classifier: ensembleBehaviour,
});

/** Members under one learner. If all are linear, it answers from one table. */
export function stacking<I extends Input>(options: StackingOptions<I>): Learner<I> {
  return stackingKind.create(options) as Learner<I>;
}
