import type { Plugin } from "@urdu-sa/core";
import { blend } from "./blend.js";
import { foldAverageKind } from "./cross-fitting.js";
import { threeTierKind } from "./three-tier.js";

export { blend } from "./blend.js";
export { type Table, collapseCommittees } from "./collapse.js";
export type { Committee } from "./committees.js";
export type { Member } from "./members.js";
export { type ThreeTierOptions, threeTier } from "./three-tier.js";
export type { TierInputs } from "./tier-inputs.js";
export type { CrossFitOptions, TierLearner } from "./tiers.js";
export { oneAtATime } from "./trainer.js";

export const plugin: Plugin = { kinds: [threeTierKind, foldAverageKind, blend] };
