import { type ClassWeight, type Folds, type Input, InputError, type TrainingSet, rowWeights } from "@urdu-sa/core";

/** How far a class that had no rows scores below the mean of the others: finite, so that scores can be averaged. */
export const ABSENT_SCORE = -30;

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

/** In each group of one value a class, gives the classes without rows the mean of the others plus `offset`. */
export function fillAbsent<A extends Float32Array | Float64Array>(values: A, totals: Float64Array, offset: number): A {
  const present = presentClasses(totals);
  if (present.length === totals.length) return values;
  for (let start = 0; start < values.length; start += totals.length) {
    let mean = 0;
    for (const label of present) mean += values[start + label] / present.length;
    for (let label = 0; label < totals.length; label++) if (!(totals[label] > 0)) values[start + label] = mean + offset;
  }
  return values;
}

/** The logarithm of each class's share of the weight. */
export function logPriors(totals: Float64Array): Float64Array {
  const sum = totals.reduce((a, b) => a + b);
  return totals.map((total) => (total > 0 ? Math.log(total / sum) : 0));
}

/** Each row's class as a place in `present`, for a solver that needs every class to have rows. */
export function renumber(labels: Int32Array, classes: number, present: readonly number[]): Int32Array {
  if (present.length === classes) return labels;
  const places = new Int32Array(classes);
  present.forEach((label, place) => (places[label] = place));
  return labels.map((label) => places[label]);
}
