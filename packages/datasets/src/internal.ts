// For the other urdu-sa packages only. Any release may change it.
export { labelKey } from "./labels/spelling.js";
export { describeColumns, findColumn } from "./tables/columns.js";
export { textIn } from "./tables/table.js";
