// Gradient boosting on histograms (Friedman, 2001; Ke et al., 2017): each round fits one small tree a class to the
// slope of the log loss. Two classes share one tree.
import {
  type Matrix,
  classTotals,
  classWeightOption,
  createPacer,
  createRandom,
  defineLearner,
  numberBetween,
  range,
  softmaxRows,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blocksOption, selectBlocks } from "../blocks.js";
import { logPriors, presentClasses, trainingWeights } from "../classes.js";
import { binMatrix } from "./bins.js";
import { type Forest, createForestBuilder, walkForest } from "./forest.js";
import { createNewtonTrees } from "./newton-tree.js";

const options = v.strictObject({
  rounds: v.optional(wholeNumber(1, 100_000), 100),
  learningRate: v.optional(v.pipe(numberBetween(0, 1), v.gtValue(0)), 0.1),
  /** The most leaves in a tree. */
  leaves: v.optional(wholeNumber(2, 4096), 31),
  /** No limit when left out. */
  maxDepth: v.optional(wholeNumber(1)),
  /** The fewest rows in a leaf. When left out, 20, or a twentieth of fewer than 400 rows. */
  minLeaf: v.optional(wholeNumber(1)),
  /** The penalty on the square of a leaf's value. */
  l2: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 0),
  /** The most ranges that a column is cut into. */
  bins: v.optional(wholeNumber(4, 256), 256),
  classWeight: classWeightOption,
  blocks: blocksOption,
});

interface Boosted {
  readonly forest: Forest;
  readonly priors: Float64Array;
  /** The class of each tree in a round. */
  readonly boosted: readonly number[];
}

/** Rare terms would give a sparse matrix as many bins as entries, and every node would have to read them all. */
const MIN_SPARSE_BIN = 32;

/** Both tables are `[class * rows + row]`. */
function softmaxColumns(scores: Float64Array, rows: number, probabilities: Float64Array): void {
  const { length } = scores;
  for (let row = 0; row < rows; row++) {
    let sum = (probabilities[row] = 1);
    // Odds against the first class save an exponential. The cap keeps their sum finite.
    for (let at = row + rows; at < length; at += rows) {
      sum += probabilities[at] = Math.exp(Math.min(scores[at] - scores[row], 690));
    }
    const share = 1 / sum;
    for (let at = row; at < length; at += rows) probabilities[at] *= share;
  }
}

function writeGradients(
  probabilities: Float64Array,
  label: number,
  labels: Int32Array,
  weights: Float64Array,
  out: Float32Array,
): void {
  for (let row = 0; row < labels.length; row++) {
    // The floor keeps the kernel clear of subnormal numbers, which are slow.
    const p = Math.max(probabilities[row], 1e-15);
    out[4 * row] = weights[row] * (p - Number(labels[row] === label));
    out[4 * row + 1] = weights[row] * p * (1 - p);
  }
}

/** Boosted trees on binned columns, for many rows with features that act together. */
export const gradientBoosting = defineLearner<Matrix, Boosted, typeof options>({
  kind: "gradient-boosting",
  options,
  accepts: ["sparse", "dense"],
  async fit(data, options, { seed, signal, onProgress }) {
    const { labels, classes } = data;
    const weights = trainingWeights(data, options.classWeight);
    const rows = range(labels.length).filter((row) => weights[row] > 0);
    const { rounds, bins, minLeaf = Math.min(20, Math.ceil(rows.length / 20)) } = options;
    const matrix = selectBlocks(data.inputs, options.blocks);
    const binned = binMatrix(matrix, { bins, minLeaf, minSparseBin: MIN_SPARSE_BIN }, createRandom(seed));
    const builder = createForestBuilder();
    const trees = await createNewtonTrees(binned, rows, { ...options, minLeaf }, builder);

    const totals = classTotals(labels, classes, weights);
    const priors = logPriors(totals).map((prior, label) => (totals[label] > 0 ? prior : -Infinity));
    const present = presentClasses(totals);
    const first = present.length > 2 ? 0 : 1;
    const ofClass = (table: Float64Array, k: number): Float64Array =>
      table.subarray(k * labels.length, (k + 1) * labels.length);
    const scores = new Float64Array(present.length * labels.length);
    present.forEach((label, k) => ofClass(scores, k).fill(priors[label]));
    const probabilities = scores.slice();
    const pace = createPacer(signal);
    for (let round = 0; round < rounds; round++) {
      softmaxColumns(scores, labels.length, probabilities);
      for (let k = first; k < present.length; k++) {
        await pace();
        writeGradients(ofClass(probabilities, k), present[k], labels, weights, trees.gradients);
        trees.grow(ofClass(scores, k));
      }
      onProgress?.({ stage: "rounds", done: round + 1, total: rounds });
    }
    return { forest: builder.build(), priors, boosted: present.slice(first) };
  },
  classifier: ({ forest, priors, boosted }, classes) => ({
    predict(inputs) {
      const scores = zeros(inputs.rows, classes);
      for (let row = 0; row < inputs.rows; row++) scores.values.set(priors, row * classes);
      walkForest(forest, inputs, (row, tree, leaf) => {
        scores.values[row * classes + boosted[tree % boosted.length]] += forest.leaves[leaf];
      });
      return softmaxRows(scores);
    },
  }),
});
