// A decision tree, and Breiman's (2001) random forest: many deep trees, each on a bootstrap sample of the rows and
// choosing among a few random features at each node.
import {
  type FitContext,
  type Matrix,
  type Random,
  type TrainingSet,
  classWeightOption,
  createPacer,
  createRandom,
  defineLearner,
  numberBetween,
  range,
  wholeNumber,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blocksOption, selectBlocks } from "../blocks.js";
import { trainingWeights } from "../classes.js";
import { MAX_BINS, binMatrix } from "./bins.js";
import { createCart } from "./cart.js";
import { type Forest, createForestBuilder, forestClassifier } from "./forest.js";

const features = v.union([v.picklist(["sqrt", "log2"]), v.pipe(numberBetween(0, 1), v.gtValue(0))]);

const bins = wholeNumber(4, MAX_BINS);

const treeOptions = v.strictObject({
  /** No limit when left out. */
  maxDepth: v.optional(wholeNumber(1)),
  /** The fewest rows in a leaf. */
  minLeaf: v.optional(wholeNumber(1), 1),
  /** How many of the features each node tries: a rule, or a share of them. */
  features: v.optional(features, 1),
  /** The most ranges in a column. A lone tree changes throughout when a split moves a little, so it takes them all. */
  bins: v.optional(bins, MAX_BINS),
  classWeight: classWeightOption,
  blocks: blocksOption,
});

const forestOptions = v.strictObject({
  ...treeOptions.entries,
  features: v.optional(features, "sqrt"),
  bins: v.optional(bins, 256),
  trees: v.optional(wholeNumber(1, 100_000), 100),
  bootstrap: v.optional(v.boolean(), true),
});

function bootstrapWeights(weights: Float64Array, rows: Int32Array, random: Random): Float64Array {
  const drawn = new Float64Array(weights.length);
  for (let draw = 0; draw < rows.length; draw++) {
    const row = rows[random.below(rows.length)];
    drawn[row] += weights[row];
  }
  return drawn;
}

async function fitForest(
  data: TrainingSet<Matrix>,
  {
    trees,
    bootstrap,
    features,
    maxDepth = Infinity,
    minLeaf,
    bins,
    classWeight,
    blocks,
  }: v.InferOutput<typeof forestOptions>,
  { seed, signal, onProgress }: FitContext,
): Promise<Forest> {
  const weights = trainingWeights(data, classWeight);
  const rows = range(weights.length).filter((row) => weights[row] > 0);
  const random = createRandom(seed);
  const binned = binMatrix(selectBlocks(data.inputs, blocks), { bins, minLeaf, minSparseBin: 1 }, random);
  const count = binned.columns.length || 1;
  const share = typeof features === "number" ? features : Math[features](count) / count;
  const builder = createForestBuilder();
  const grow = createCart(binned, data.labels, data.classes, { maxDepth, minLeaf, share }, builder);
  const pace = createPacer(signal);
  for (let tree = 0; tree < trees; tree++) {
    await grow(bootstrap ? bootstrapWeights(weights, rows, random) : weights, random, pace);
    onProgress?.({ stage: "trees", done: tree + 1, total: trees });
  }
  return builder.build();
}

/** One tree, split by Gini impurity. Alone, it overfits. */
export const decisionTree = defineLearner<Matrix, Forest, typeof treeOptions>({
  kind: "decision-tree",
  options: treeOptions,
  accepts: ["sparse", "dense"],
  fit: (data, options, context) => fitForest(data, { ...options, trees: 1, bootstrap: false }, context),
  classifier: forestClassifier,
});

/** Many deep trees, each on a sample of the rows, that average their answers. */
export const randomForest = defineLearner<Matrix, Forest, typeof forestOptions>({
  kind: "random-forest",
  options: forestOptions,
  accepts: ["sparse", "dense"],
  fit: fitForest,
  classifier: forestClassifier,
});
