// Small learners for this package's tests, which must not depend on any concrete classifier.
import {
  type DenseMatrix,
  type Matrix,
  type Plugin,
  type Texts,
  type TrainingSet,
  classTotals,
  createRandom,
  defineFeaturizer,
  defineLearner,
  denseMatrix,
  linearClassifier,
  linearScores,
  range,
  softmaxRows,
  toDense,
} from "@urdu-sa/core";
import * as v from "valibot";

/** Nearest class mean, as a linear model. `sharpness` scales its scores. */
export const centroid = defineLearner({
  kind: "centroid",
  options: v.strictObject({ sharpness: v.optional(v.number(), 1), linear: v.optional(v.boolean(), true) }),
  accepts: ["dense", "sparse"],
  fit({ inputs, labels, classes, weights }: TrainingSet<Matrix>, { sharpness, linear }) {
    const { columns, values } = toDense(inputs);
    const totals = classTotals(labels, classes, weights);
    const means = new Float32Array(columns * classes);
    values.forEach((value, at) => {
      const row = Math.floor(at / columns);
      const weight = weights?.[row] ?? 1;
      if (weight > 0) means[(at % columns) * classes + labels[row]] += (weight * value) / totals[labels[row]];
    });
    const bias = totals.map((total) => (total > 0 ? 0 : -1e6));
    means.forEach((mean, at) => (bias[at % classes] -= (sharpness * mean * mean) / 2));
    return { linear, table: { columns, weights: means.map((mean) => sharpness * mean), bias } };
  },
  classifier: ({ linear, table }) =>
    linear ? linearClassifier(table) : { predict: (inputs: Matrix) => softmaxRows(linearScores(table, inputs)) },
});

export const wordCounts = defineFeaturizer({
  kind: "word-counts",
  accepts: ["text"],
  produces: "dense",
  fit: (texts: Texts) => ({ state: [...new Set(texts.flatMap((text) => text.split(" ")))] }),
  transform: (words) => ({
    apply(texts: Texts): DenseMatrix {
      const counts = texts.map((text) => words.map((word) => text.split(" ").filter((one) => one === word).length));
      return { ...denseMatrix(counts), columns: words.length };
    },
  }),
});

export const testPlugin: Plugin = { kinds: [centroid, wordCounts] };

/** Noise in every column, and `signal` added to the column of the row's class. */
export function noisyRows(labels: Int32Array, columns: number, signal: number, seed = 1): TrainingSet<DenseMatrix> {
  const random = createRandom(seed);
  const rows = Array.from(labels, (label) =>
    Array.from(range(columns), (c) => random.normal() + (c === label ? signal : 0)),
  );
  return { inputs: denseMatrix(rows), labels, classes: Math.max(...labels) + 1 };
}

export const inTurn = (rows: number, classes: number): Int32Array => range(rows).map((row) => row % classes);
