import { type ClassWeight, type Folds, type Input, InputError, type TrainingSet, rowWeights } from "@urdu-sa/core";

/** The score of a class that had no rows: finite, so that weights can be added up, and too low ever to win. */
export const ABSENT_SCORE = -1e6;

/** Each row's weight times its class's, of which some must be above 0. */
export function trainingWeights(data: Omit<TrainingSet<Input>, "inputs">, classWeight?: ClassWeight): Float64Array {
  const weights = rowWeights(data, classWeight);
  if (weights.some((weight) => weight > 0)) return weights;
  throw new InputError("Every training row has weight 0, but at least one must weigh more.");
}

/** The classes whose total weight is above 0. */
export function presentClasses(totals: Float64Array): number[] {
  return [...totals.keys()].filter((label) => totals[label] > 0);
}

/** The weights with 0 for a fold's rows, which hides those rows and their labels from a solver. */
export function withoutFold(weights: Float64Array, { assignment }: Folds, fold: number): Float64Array {
  const kept = weights.slice();
  for (let row = 0; row < kept.length; row++) if (assignment[row] === fold) kept[row] = 0;
  return kept;
}
