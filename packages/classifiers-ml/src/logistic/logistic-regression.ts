// Multinomial logistic regression with an L2 penalty and a free bias: scikit-learn's objective, so the same `c` gives
// the same probabilities.
import {
  type FitContext,
  type LinearModel,
  type Matrix,
  type TrainingSet,
  classTotals,
  classWeightOption,
  createPacer,
  defineLearner,
  foldSplit,
  linearClassifier,
  positiveNumber,
  rowWeights,
  takeRows,
  toDense,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blocksOption, selectBlocks } from "../blocks.js";
import { ABSENT_SCORE, presentClasses, renumber, trainingWeights, withoutFold } from "../classes.js";
import { denseSolver } from "./dense.js";
import { sparseSolver } from "./sparse.js";

const options = v.strictObject({
  /** The inverse of the penalty's strength. */
  c: v.optional(positiveNumber(), 1),
  classWeight: classWeightOption,
  blocks: blocksOption,
  /** About how far a probability may be from its value at the optimum. */
  tolerance: v.optional(positiveNumber(), 1e-4),
  passes: v.optional(wholeNumber(1), 1000),
});
type Options = v.InferOutput<typeof options>;

const MOST_COLUMNS_MADE_DENSE = 128;
const MOST_COLUMNS_KEPT_DENSE = 1024;

/** A model, and the classes that it saw. */
interface Fit extends LinearModel {
  readonly present: readonly number[];
}

/** Spreads scores against the last present class over all classes, centred on 0. */
function toFit(point: Float64Array, columns: number, present: number[], classes: number): Fit {
  const weights = new Float32Array(columns * classes);
  const bias = new Float64Array(classes).fill(ABSENT_SCORE);
  const last = present.length - 1;
  for (let column = 0; column <= columns; column++) {
    let mean = 0;
    for (let k = 0; k < last; k++) mean += point[k * (columns + 1) + column] / present.length;
    for (let k = 0; k <= last; k++) {
      const value = (k < last ? point[k * (columns + 1) + column] : 0) - mean;
      if (column < columns) weights[column * classes + present[k]] = value;
      else bias[present[k]] = value;
    }
  }
  return { columns, weights, bias, present };
}

async function createTrainer(
  { inputs, labels, classes }: TrainingSet<Matrix>,
  { c, blocks, tolerance, passes }: Options,
  { seed, signal }: FitContext,
): Promise<(weights: Float64Array) => Promise<Fit>> {
  const { columns } = inputs;
  const solve =
    columns <= (inputs.type === "dense" ? MOST_COLUMNS_KEPT_DENSE : MOST_COLUMNS_MADE_DENSE)
      ? await denseSolver(toDense(blocks ? selectBlocks(inputs, blocks) : inputs), classes)
      : sparseSolver(selectBlocks(inputs, blocks));
  const pace = createPacer(signal);
  return async (given) => {
    const allTotals = classTotals(labels, classes, given);
    const present = presentClasses(allTotals);
    if (present.length < 2) return toFit(new Float64Array(), columns, present, classes);
    // Of two classes, scikit-learn penalises the difference of their coefficients, which is twice as much.
    const cost = present.length === 2 ? c / 2 : c;
    const weights = new Float64Array(given.length);
    for (let row = 0; row < given.length; row++) weights[row] = cost * given[row];
    const totals = Float64Array.from(present, (label) => cost * allTotals[label]);
    const { point } = await solve({
      labels: renumber(labels, classes, present),
      weights,
      totals,
      tolerance,
      passes,
      seed,
      pace,
    });
    return toFit(point, columns, present, classes);
  };
}

/** A class's scores are averaged over the folds that saw it, so one fold without it does not rule it out. */
function average(fits: readonly Fit[]): LinearModel {
  const { columns, bias: firstBias } = fits[0];
  const classes = firstBias.length;
  const weights = new Float32Array(columns * classes);
  const bias = firstBias.map((_, label) => {
    const voters = fits.filter(({ present }) => present.includes(label));
    for (const voter of voters) {
      for (let at = label; at < weights.length; at += classes) weights[at] += voter.weights[at] / voters.length;
    }
    return voters.length ? voters.reduce((sum, voter) => sum + voter.bias[label], 0) / voters.length : ABSENT_SCORE;
  });
  return { columns, weights, bias };
}

/** Multinomial logistic regression with an L2 penalty. */
export const logisticRegression = defineLearner<Matrix, LinearModel, typeof options>({
  kind: "logistic-regression",
  options,
  accepts: ["sparse", "dense"],
  async fit(data, options, context) {
    const train = await createTrainer(data, options, context);
    const { columns, weights, bias } = await train(trainingWeights(data, options.classWeight));
    return { columns, weights, bias };
  },
  async crossFit(data, folds, options, context) {
    const { inputs, classes } = data;
    const train = await createTrainer(data, options, context);
    const ownWeights = trainingWeights(data);
    const heldOut = zeros(inputs.rows, classes);
    const fits: Fit[] = [];
    for (let fold = 0; fold < folds.count; fold++) {
      const weights = withoutFold(ownWeights, folds, fold);
      fits.push(await train(options.classWeight ? rowWeights({ ...data, weights }, options.classWeight) : weights));
      const { test } = foldSplit(folds, fold);
      const { values } = linearClassifier(fits[fold]).predict(takeRows(inputs, test));
      for (let at = 0; at < test.length; at++) {
        for (let k = 0; k < classes; k++) heldOut.values[test[at] * classes + k] = values[at * classes + k];
      }
    }
    return { state: average(fits), heldOut };
  },
  classifier: linearClassifier,
});
