import type { Plugin } from "@urdu-sa/core";
import { auditionKind } from "./audition.js";
import { baggingKind } from "./bagging.js";
import { blend } from "./blend.js";
import { foldAverageKind } from "./cross-fitting.js";
import { labelSetsKind } from "./label-sets.js";
import { partitionedTiersKind } from "./partitioned-tiers.js";
import { stackingKind } from "./stacking.js";
import { tallyKind } from "./tally.js";
import { threeTierKind } from "./three-tier.js";
import { votingKind } from "./voting.js";

export { type Applicant, type AuditionOptions, type Verdict, audition, verdictsOf } from "./audition.js";
export { type BaggingOptions, bagging } from "./bagging.js";
export { blend } from "./blend.js";
export type { Committee } from "./committees.js";
export { type HeldOutF1, type MultiLabelClassifier, asMultiLabel } from "./label-sets.js";
export type { Member } from "./members.js";
export { type MultiLabelOptions, type MultiLabelSet, fitMultiLabel } from "./multi-label.js";
export { type PartitionedTiersOptions, partitionedTiers } from "./partitioned-tiers.js";
export type { Partition } from "./partitions.js";
export { type StackingOptions, stacking } from "./stacking.js";
export { type ThreeTierOptions, threeTier } from "./three-tier.js";
export type { TierInputs } from "./tier-inputs.js";
export type { CrossFitOptions, TierLearner } from "./tiers.js";
export { type VotingOptions, voting } from "./voting.js";

/** This package's kinds, for `createCatalog`. `train` and `loadModel` have them already. */
export const plugin: Plugin = {
  kinds: [
    threeTierKind,
    partitionedTiersKind,
    auditionKind,
    stackingKind,
    votingKind,
    baggingKind,
    blend,
    foldAverageKind,
    tallyKind,
    labelSetsKind,
  ],
};
