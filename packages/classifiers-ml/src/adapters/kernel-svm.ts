// The kernel SVM, trained by LIBSVM (Chang and Lin, 2011) with one machine for each pair of classes. The support
// vectors are read out of it, so predicting and loading a model need no library.
import {
  type DenseMatrix,
  type Matrix,
  classTotals,
  classWeightOption,
  createPacer,
  defineLearner,
  denseMatrix,
  positiveNumber,
  rowOf,
  softmaxRows,
  toDense,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { presentClasses, trainingWeights } from "../classes.js";
import { copyByWeight } from "./copies.js";

/** In the order of LIBSVM's numbers for them. */
const KERNELS = ["linear", "polynomial", "rbf", "sigmoid"] as const;
const MAX_ROWS = 100_000;

const options = v.strictObject({
  kernel: v.optional(v.picklist(KERNELS), "rbf"),
  /** The cost of a row on the wrong side of the margin. */
  c: v.optional(positiveNumber(), 1),
  /** When left out, 1 / (columns × the variance of all values). */
  gamma: v.optional(positiveNumber()),
  degree: v.optional(wholeNumber(1, 20), 3),
  /** Added inside the polynomial and sigmoid kernels. */
  offset: v.optional(v.pipe(v.number(), v.finite()), 0),
  classWeight: classWeightOption,
});

interface Shape {
  readonly kernel: (typeof KERNELS)[number];
  readonly gamma: number;
  readonly degree: number;
  readonly offset: number;
}

interface Machines extends Shape {
  /** The classes that had rows, in the order in which the rest refers to them. */
  readonly labels: readonly number[];
  readonly vectors: DenseMatrix;
  /** Each vector's place in `labels`. */
  readonly owners: Int32Array;
  /** Each vector's weight against each of the other classes. */
  readonly coefficients: DenseMatrix;
  /** One for each pair of classes. */
  readonly thresholds: Float64Array;
}

// Loading the library adds a handler that ends the host process on any unhandled rejection. Only that one is removed.
const loadLibsvm = once(async () => {
  const handlers = (): NodeJS.UnhandledRejectionListener[] =>
    globalThis.process?.listeners?.("unhandledRejection") ?? [];
  const before = handlers();
  const { default: Svm } = await import("libsvm-js/asm.js");
  for (const handler of handlers()) {
    if (!before.includes(handler) && /exit\W*\(1\)\W*$/.test(String(handler)))
      process.off("unhandledRejection", handler);
  }
  return Svm;
});

function scaledGamma({ rows, columns, values }: Matrix): number {
  const cells = rows * columns;
  let mean = 0;
  for (const value of values) mean += value / cells;
  let spread = (cells - values.length) * mean ** 2;
  for (const value of values) spread += (value - mean) ** 2;
  return spread > 0 ? rows / spread : 1;
}

/** LIBSVM's model text is a header of `name values` lines, "SV", then a line a vector that starts with its weights. */
function readModel(text: string, others: number): Pick<Machines, "coefficients" | "thresholds"> {
  const [header, body] = text.split("\nSV\n");
  const numbers = (line: string): number[] => line.split(" ", others).map(Number);
  return {
    thresholds: Float64Array.from(/^rho (.+)$/m.exec(header)?.[1].split(" ") ?? [], Number),
    coefficients: denseMatrix(body.split("\n").filter(Boolean).map(numbers)),
  };
}

function similarity(
  { kernel, gamma, degree, offset }: Shape,
  row: Float64Array,
  vectors: Float64Array,
  start: number,
): number {
  let sum = 0;
  if (kernel === "rbf") {
    for (let c = 0; c < row.length; c++) sum += (row[c] - vectors[start + c]) * (row[c] - vectors[start + c]);
    return Math.exp(-gamma * sum);
  }
  for (let c = 0; c < row.length; c++) sum += row[c] * vectors[start + c];
  if (kernel === "linear") return sum;
  return kernel === "sigmoid" ? Math.tanh(gamma * sum + offset) : (gamma * sum + offset) ** degree;
}

/** A class scores its worst margin against any other, so one that wins all its contests comes first. */
function scoreRow(machines: Machines, row: Float64Array, scores: Float64Array): void {
  const { labels, vectors, owners, coefficients, thresholds } = machines;
  const others = labels.length - 1;
  const sums = new Float64Array(labels.length * others);
  for (let vector = 0; vector < vectors.rows; vector++) {
    const near = similarity(machines, row, vectors.values, vector * vectors.columns);
    for (let k = 0; k < others; k++)
      sums[owners[vector] * others + k] += near * coefficients.values[vector * others + k];
  }
  for (const label of labels) scores[label] = Number.MAX_VALUE;
  for (let first = 0, pair = 0; first < others; first++) {
    for (let second = first + 1; second <= others; second++, pair++) {
      const margin = sums[first * others + second - 1] + sums[second * others + first] - thresholds[pair];
      scores[labels[first]] = Math.min(scores[labels[first]], margin);
      scores[labels[second]] = Math.min(scores[labels[second]], -margin);
    }
  }
}

/** LIBSVM's kernel SVM, for curved boundaries on up to some thousands of dense rows. */
export const kernelSvm = defineLearner<Matrix, Machines, typeof options>({
  kind: "kernel-svm",
  options,
  accepts: ["dense", "sparse"],
  async fit(data, { kernel, c, gamma = scaledGamma(data.inputs), degree, offset, classWeight }, { seed, signal }) {
    const { inputs, labels, classes } = data;
    // LIBSVM takes a weight for each class, so copies stand only for the differences within a class.
    const weights = trainingWeights(data, classWeight);
    const counts = classTotals(labels, classes, weights.map(Math.sign));
    const means = classTotals(labels, classes, weights).map((total, label) => total / counts[label] || 0);
    const relative = weights.map((weight, row) => weight && weight / means[labels[row]]);
    const { rows, values, unit } = copyByWeight("kernel-svm", inputs, relative, MAX_ROWS, seed);
    const copyLabels = rows.map((row) => labels[row]);
    const weight = Object.fromEntries(
      presentClasses(classTotals(copyLabels, classes)).map((label) => [label, means[label]]),
    );

    const Svm = await loadLibsvm();
    await createPacer(signal)();
    const svm = new Svm({
      kernel: KERNELS.indexOf(kernel),
      cost: c * unit,
      gamma,
      degree,
      coef0: offset,
      weight,
      quiet: true,
    });
    try {
      svm.train(values, copyLabels);
      const order = svm.getLabels();
      const support = svm.getSVIndices();
      return {
        ...{ kernel, gamma, degree, offset, labels: order },
        vectors: denseMatrix(support.map((copy) => values[copy])),
        owners: Int32Array.from(support, (copy) => order.indexOf(copyLabels[copy])),
        ...readModel(svm.serializeModel(), order.length - 1),
      };
    } finally {
      svm.free();
    }
  },
  classifier: (machines, classes) => ({
    predict(inputs) {
      const dense = toDense(inputs);
      const scores = zeros(dense.rows, classes);
      scores.values.fill(-Infinity);
      for (let row = 0; row < dense.rows; row++) scoreRow(machines, rowOf(dense, row), rowOf(scores, row));
      return softmaxRows(scores);
    },
  }),
});
