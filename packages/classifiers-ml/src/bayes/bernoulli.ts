// Bernoulli naive Bayes (McCallum and Nigam, 1998): each term is present or absent, and absence is evidence too.
import {
  type LinearModel,
  type Matrix,
  type SparseMatrix,
  classTotals,
  classWeightOption,
  defineLearner,
  linearClassifier,
  positiveNumber,
  toSparse,
} from "@urdu-sa/core";
import * as v from "valibot";
import { blockMask, blocksOption } from "../blocks.js";
import { ABSENT_SCORE, fillAbsent, logPriors, trainingWeights } from "../classes.js";
import { countTerms } from "./counts.js";

const options = v.strictObject({
  /** Added to every count. */
  alpha: v.optional(positiveNumber(), 1),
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

/** A present term adds its log odds to the score of a row that has no terms. */
function logOdds(cells: Float64Array, totals: Float64Array, mask: Uint8Array, alpha: number): LinearModel {
  const classes = totals.length;
  const weights = new Float32Array(cells.length);
  const bias = logPriors(totals);
  for (let label = 0; label < classes; label++) {
    const whole = totals[label] + 2 * alpha;
    // Most terms are rare, so the same few counts come up again and again.
    const known = new Float64Array(2 * 64);
    for (let column = 0, at = label; column < mask.length; column++, at += classes) {
      if (!mask[column]) continue;
      const count = cells[at];
      const slot = count < 63 && count === (count | 0) ? 2 * count : 126;
      if (slot === 126 || known[slot] === 0) {
        known[slot] = Math.log((Math.max(0, totals[label] - count) + alpha) / whole);
        known[slot + 1] = Math.log((count + alpha) / whole) - known[slot];
      }
      bias[label] += known[slot];
      weights[at] = known[slot + 1];
    }
  }
  return {
    columns: mask.length,
    weights: fillAbsent(weights, totals, 0),
    bias: fillAbsent(bias, totals, ABSENT_SCORE),
  };
}

export const bernoulliBayes = defineLearner<Matrix, { model: LinearModel; threshold: number }, typeof options>({
  kind: "bernoulli-bayes",
  options,
  accepts: ["sparse", "dense"],
  fit(data, { alpha, threshold, classWeight, blocks }) {
    const mask = blockMask(data.inputs, blocks);
    const weights = trainingWeights(data, classWeight);
    const { cells } = countTerms({ ...data, inputs: presence(data.inputs, threshold) }, weights);
    return { model: logOdds(cells, classTotals(data.labels, data.classes, weights), mask, alpha), threshold };
  },
  classifier: ({ model, threshold }) => ({
    predict: (inputs) => linearClassifier(model).predict(presence(inputs, threshold)),
  }),
});
