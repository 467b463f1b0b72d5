export { type RecipeComparison, compare } from "./compare.js";
export type { CompareOptions, Entrant } from "./options.js";
