import {
  type Input,
  InputError,
  type TrainingSet,
  foldSplit,
  range,
  rowWeights,
  stratifiedFolds,
  subset,
} from "@urdu-sa/core";
import type { TrainingOptions } from "./options.js";

export type WeightedSet<I extends Input> = TrainingSet<I> & { readonly weights: Float64Array };

/** Fewer held-out rows than this would stop training by chance. */
const LEAST_HELD_OUT = 20;

/** Applies class weights, drops rows that weigh nothing, and sets rows aside by class and group for early stopping. */
export function holdOut<I extends Input>(
  data: TrainingSet<I>,
  options: Pick<TrainingOptions, "holdOut" | "classWeight">,
  seed: number,
): { training: WeightedSet<I>; heldOut?: WeightedSet<I> } {
  const weights = rowWeights(data, options.classWeight);
  const counted = range(weights.length).filter((row) => weights[row] > 0);
  if (counted.length === 0) throw new InputError("Every row has weight 0, but training needs a row that counts.");
  const weighted = { ...data, weights };
  const all = (counted.length === weights.length ? weighted : subset(weighted, counted)) as WeightedSet<I>;
  const oneGroup = all.groups?.every((group, _, groups) => group === groups[0]);
  if (counted.length * options.holdOut < LEAST_HELD_OUT || oneGroup) return { training: all };
  const folds = stratifiedFolds(all, Math.round(1 / options.holdOut), seed);
  // The largest groups go to the first folds, and should be trained on.
  const { train, test } = foldSplit(folds, folds.count - 1);
  if (test.length < LEAST_HELD_OUT / 2) return { training: all };
  return { training: subset(all, train) as WeightedSet<I>, heldOut: subset(all, test) as WeightedSet<I> };
}
