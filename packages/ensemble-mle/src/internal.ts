// For the other urdu-sa packages only. Any release may change it.
export { collapseCommittees } from "./collapse.js";
export { chooseLabels } from "./label-sets.js";
export { executorOption } from "./multi-label.js";
