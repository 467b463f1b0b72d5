// Bernoulli naive Bayes (McCallum and Nigam, 1998): each term is present or absent, and absence is evidence too.
import {
  type LinearModel,
  type Matrix,
  type SparseMatrix,
  classTotals,
  classWeightOption,
  defineLearner,
  linearClassifier,
  range,
  toSparse,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blockMask, blocksOption } from "../blocks.js";
import { ABSENT_SCORE, fillAbsent, logPriors, trainingWeights } from "../classes.js";
import { alphaOption } from "./alpha.js";
import { createTally } from "./tally.js";

const options = v.strictObject({
  alpha: alphaOption,
  /** A value above this counts as present. */
  threshold: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 0),
  classWeight: classWeightOption,
  blocks: blocksOption,
});

function presence(matrix: Matrix, threshold: number): SparseMatrix {
  const { values } = matrix;
  const flags = matrix.type === "dense" ? new Float64Array(values.length) : new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) flags[at] = values[at] > threshold ? 1 : 0;
  return toSparse({ ...matrix, values: flags } as Matrix);
}

/** Most terms are rare, so a few whole counts cover nearly all columns. */
const TABLED_COUNTS = 256;

/** Writes the log odds that each present term adds, and returns the class's score for a row with no terms. */
function writeLogOdds(
  counts: Float64Array,
  total: number,
  alpha: number,
  mask: Uint8Array,
  out: Float32Array,
  classes: number,
): number {
  const logAbsent = (count: number): number => Math.log((Math.max(0, total - count) + alpha) / (total + 2 * alpha));
  const logOdds = (count: number): number => Math.log((count + alpha) / (Math.max(0, total - count) + alpha));
  const absents = Float64Array.from(range(TABLED_COUNTS), logAbsent);
  const odds = Float64Array.from(range(TABLED_COUNTS), logOdds);
  let empty = 0;
  for (let column = 0; column < mask.length; column++) {
    if (!mask[column]) continue;
    const count = counts[column];
    const slot = count & (TABLED_COUNTS - 1);
    empty += slot === count ? absents[slot] : logAbsent(count);
    out[column * classes] = slot === count ? odds[slot] : logOdds(count);
  }
  return empty;
}

/** Naive Bayes on whether each feature is present, for short texts. */
export const bernoulliBayes = defineLearner<Matrix, { model: LinearModel; threshold: number }, typeof options>({
  kind: "bernoulli-bayes",
  options,
  accepts: ["sparse", "dense"],
  checksEntries: true,
  async fit(data, { alpha, threshold, classWeight, blocks }) {
    const { inputs, labels, classes } = data;
    const { columns } = inputs;
    const mask = blockMask(inputs, blocks);
    const rowWeights = trainingWeights(data, classWeight);
    const totals = classTotals(labels, classes, rowWeights);
    const weights = new Float32Array(columns * classes);
    const bias = logPriors(totals);
    const { tables, sum, release } = await createTally(data, { measure: "presence", tables: 1, threshold });
    sum(tables[0], rowWeights).forEach((counts, label) => {
      bias[label] += writeLogOdds(counts, totals[label], alpha, mask, weights.subarray(label), classes);
    });
    release();
    const model = { columns, weights: fillAbsent(weights, totals, 0), bias: fillAbsent(bias, totals, ABSENT_SCORE) };
    return { model, threshold };
  },
  classifier: ({ model, threshold }) => ({
    predict: (inputs) => linearClassifier(model).predict(presence(inputs, threshold)),
  }),
});
