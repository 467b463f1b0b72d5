import {
  type FitContext,
  type Folds,
  type Learner,
  type SparseMatrix,
  type Matrix,
  type TrainingSet,
  classWeightOption,
  defineLearner,
  linearClassifier,
  numberBetween,
  positiveNumber,
  toSparse,
  wholeNumber,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blocksOption, selectBlocks } from "../blocks.js";
import { trainingWeights } from "../classes.js";
import { logCountRatios } from "./log-count-ratios.js";
import { oneVsRest } from "./one-vs-rest.js";

const svmOptions = {
  c: v.optional(positiveNumber(), 1),
  classWeight: classWeightOption,
  blocks: blocksOption,
  /** The most trips through the rows. */
  passes: v.optional(wholeNumber(1), 1000),
  /** The largest gradient that counts as converged. */
  tolerance: v.optional(positiveNumber(), 0.001),
};

const plainOptions = v.strictObject(svmOptions);
const nbsvmOptions = v.strictObject({
  ...svmOptions,
  alpha: v.optional(positiveNumber(), 1),
  /** Added to each squared ratio, so that a column with no leaning of its own can still be used. */
  floor: v.optional(numberBetween(0, 100), 0.1),
});

type Options = v.InferOutput<typeof plainOptions> | v.InferOutput<typeof nbsvmOptions>;

function train(
  data: TrainingSet<Matrix>,
  options: Options,
  { seed, signal }: FitContext,
  folds?: Folds,
): ReturnType<typeof oneVsRest> {
  const matrix: SparseMatrix = selectBlocks(toSparse(data.inputs), options.blocks);
  const costs = trainingWeights(data, options.classWeight).map((weight) => weight * options.c);
  const scale = "alpha" in options ? logCountRatios({ matrix, labels: data.labels, costs }, options, folds) : undefined;
  const limits = { passes: options.passes, tolerance: options.tolerance, seed, signal };
  return oneVsRest(data, { matrix, costs, scale }, limits, folds);
}

const shared = {
  accepts: ["sparse", "dense"] as const,
  fit: async (data: TrainingSet<Matrix>, options: Options, context: FitContext) =>
    (await train(data, options, context)).state,
  crossFit: (data: TrainingSet<Matrix>, folds: Folds, options: Options, context: FitContext) =>
    train(data, options, context, folds),
  // Balancing weights are learnt from labels, so each fold must find its own.
  offers: ({ classWeight }: Options): Partial<Learner<Matrix>> =>
    typeof classWeight === "string" ? { crossFit: undefined } : {},
  classifier: linearClassifier,
};

/** A linear SVM with the squared hinge loss, one class against the rest. */
export const linearSvm = defineLearner({ kind: "linear-svm", options: plainOptions, ...shared });

/** A linear SVM on columns scaled by their Naive Bayes log-count ratios. */
export const nbsvm = defineLearner({ kind: "nbsvm", options: nbsvmOptions, ...shared });
