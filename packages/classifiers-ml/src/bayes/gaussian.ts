// Gaussian naive Bayes: within a class, each column is an independent normal variable.
import {
  type DenseMatrix,
  type Matrix,
  type TrainingSet,
  classTotals,
  classWeightOption,
  defineLearner,
  positiveNumber,
  softmaxRows,
  zeros,
} from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { logPriors, trainingWeights } from "../classes.js";
import { type Table, createTally } from "./tally.js";

const options = v.strictObject({
  /** This share of the largest column's variance is added to every variance. */
  smoothing: v.optional(positiveNumber(), 1e-9),
  classWeight: classWeightOption,
});

/** Tables are `[label * columns + column]`. */
interface Normals {
  readonly means: Float64Array;
  readonly variances: Float64Array;
  readonly totals: Float64Array;
}

/** The largest variance of a column, from its sums by class. */
function widestVariance(sums: Table, squares: Table, columns: number, rows: number): number {
  let widest = 0;
  for (let column = 0; column < columns; column++) {
    let sum = 0;
    let square = 0;
    for (let label = 0; label < sums.length; label++) {
      sum += sums[label][column];
      square += squares[label][column];
    }
    widest = Math.max(widest, square / rows - (sum / rows) ** 2);
  }
  return widest;
}

async function fitNormals(
  data: TrainingSet<Matrix>,
  weights: Float64Array | undefined,
  smoothing: number,
): Promise<Normals> {
  const { inputs, labels, classes } = data;
  const { rows, columns } = inputs;
  // Measured from the first row, a large mean costs no digits.
  const origin = inputs.type === "dense" ? inputs.values.subarray(0, columns) : new Float64Array(columns);
  const { tables, sum, release } = await createTally(data, { measure: "moments", tables: 2, origin });
  const [sums, squares] = tables;
  // As in scikit-learn, smoothing ignores the weights.
  sum(sums, new Float64Array(rows).fill(1));
  const floor = smoothing * (widestVariance(sums, squares, columns, rows) || 1);
  if (weights) sum(sums, weights);
  const totals = classTotals(labels, classes, weights);
  const [means, variances] = [new Float64Array(classes * columns), new Float64Array(classes * columns)];
  for (let label = 0; label < classes; label++) {
    const total = totals[label] || 1;
    for (let column = 0, at = label * columns; column < columns; column++, at++) {
      const shift = sums[label][column] / total;
      means[at] = origin[column] + shift;
      variances[at] = Math.max(0, squares[label][column] / total - shift * shift) + floor;
    }
  }
  release();
  return { means, variances, totals };
}

function scorer({ means, variances, totals }: Normals): (inputs: Matrix) => DenseMatrix {
  const classes = totals.length;
  const columns = means.length / classes;
  const peaks = logPriors(totals);
  const atZero = new Float64Array(classes);
  for (let at = 0; at < means.length; at++) {
    peaks[Math.floor(at / columns)] -= Math.log(variances[at]) / 2;
    atZero[Math.floor(at / columns)] += means[at] ** 2 / variances[at];
  }

  /** The squared distance from the class's mean, in standard deviations. */
  function distance(inputs: Matrix, row: number, label: number): number {
    const { values } = inputs;
    const base = label * columns;
    let sum = 0;
    if (inputs.type === "dense") {
      for (let c = 0; c < columns; c++) sum += (values[row * columns + c] - means[base + c]) ** 2 / variances[base + c];
      return sum;
    }
    for (let at = inputs.offsets[row]; at < inputs.offsets[row + 1]; at++) {
      const cell = base + inputs.indices[at];
      sum += (values[at] * (values[at] - 2 * means[cell])) / variances[cell];
    }
    return atZero[label] + sum;
  }

  return (inputs) => {
    const scores = zeros(inputs.rows, classes);
    for (let row = 0, at = 0; row < inputs.rows; row++) {
      for (let label = 0; label < classes; label++, at++) {
        scores.values[at] =
          totals[label] > 0 ? peaks[label] - Math.min(distance(inputs, row, label), Number.MAX_VALUE) / 2 : -Infinity;
      }
    }
    return softmaxRows(scores);
  };
}

/** Naive Bayes with a normal distribution for each column, as a baseline on dense rows. */
export const gaussianBayes = defineLearner<Matrix, Normals, typeof options>({
  kind: "gaussian-bayes",
  options,
  accepts: ["sparse", "dense"],
  checksEntries: true,
  fit: (data, { smoothing, classWeight }) =>
    fitNormals(data, (data.weights ?? classWeight) && trainingWeights(data, classWeight), smoothing),
  classifier(normals) {
    const prepared = once(() => scorer(normals));
    return { predict: (inputs) => prepared()(inputs) };
  },
});
