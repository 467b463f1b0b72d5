// Adapts ml-logistic-regression, which runs plain gradient descent for each class against the rest, with no penalty.
import {
  type LinearModel,
  type Matrix,
  classTotals,
  classWeightOption,
  createPacer,
  defineLearner,
  linearClassifier,
  positiveNumber,
  wholeNumber,
} from "@urdu-sa/core";
import * as v from "valibot";
import { ABSENT_SCORE, fillAbsent, presentClasses, renumber, trainingWeights } from "../classes.js";
import { copyByWeight } from "./copies.js";

const MAX_ROWS = 200_000;

const options = v.strictObject({
  steps: v.optional(wholeNumber(1, 1_000_000), 500),
  /** It multiplies the gradient summed over all rows. When left out, a rate that cannot diverge on these rows. */
  learningRate: v.optional(positiveNumber()),
  classWeight: classWeightOption,
});

/** The logistic regression of ml.js, to rerun work that was done with it. */
export const mlLogisticRegression = defineLearner<Matrix, LinearModel, typeof options>({
  kind: "ml-logistic-regression",
  options,
  accepts: ["dense", "sparse"],
  async fit(data, { steps, learningRate, classWeight }, { seed, signal }) {
    const { inputs, classes } = data;
    const { columns } = inputs;
    const copies = copyByWeight("ml-logistic-regression", inputs, trainingWeights(data, classWeight), MAX_ROWS, seed);
    const labels = copies.rows.map((row) => data.labels[row]);
    const totals = classTotals(labels, classes);
    const present = presentClasses(totals);

    const [{ default: Regression }, { Matrix: Table }] = await Promise.all([
      import("ml-logistic-regression"),
      import("ml-matrix"),
    ]);
    await createPacer(signal)();
    // The library has no bias, so a column of ones stands for it.
    const table = new Table(copies.values.map((row) => [...row, 1]));
    const model = new Regression({ numSteps: steps, learningRate: learningRate ?? 4 / table.norm("frobenius") ** 2 });
    model.train(table, Table.columnVector(Array.from(renumber(labels, classes, present))));

    // Each of its models scores against its class. Two classes' models say the same thing twice.
    const factor = present.length === 2 ? -0.5 : -1;
    const weights = new Float32Array(columns * classes);
    const bias = new Float64Array(classes);
    present.forEach((label, place) => {
      const learnt = model.classifiers[place].weights;
      for (let column = 0; column < columns; column++)
        weights[column * classes + label] = factor * learnt.get(0, column);
      bias[label] = factor * learnt.get(0, columns);
    });
    return { columns, weights: fillAbsent(weights, totals, 0), bias: fillAbsent(bias, totals, ABSENT_SCORE) };
  },
  classifier: linearClassifier,
});
