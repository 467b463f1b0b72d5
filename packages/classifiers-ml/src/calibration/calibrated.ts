// Probability calibration: a correction is learnt from answers for held-out rows, then put behind a classifier that
// trained on all rows.
import {
  type Classifier,
  type DenseMatrix,
  type FitContext,
  type Input,
  type Learner,
  type TrainingSet,
  createPacer,
  defineLearner,
  deriveSeed,
  foldSplit,
  learnerOption,
  rowOf,
  stratifiedFolds,
  wholeNumber,
  zeros,
} from "@urdu-sa/core";
import * as v from "valibot";
import { trainingWeights } from "../classes.js";
import { type Curve, applyCurve, applyTemperature, fitIsotonic, fitSigmoid, fitTemperature } from "./curves.js";

const options = v.strictObject({
  learner: learnerOption(),
  method: v.optional(v.picklist(["temperature", "sigmoid", "isotonic"]), "temperature"),
  folds: v.optional(wholeNumber(2, 100), 5),
});

/** A factor on log probabilities, or a curve for each class. */
export type Correction = number | readonly Curve[];

async function heldOutAnswers(
  learner: Learner<Input>,
  data: TrainingSet<Input>,
  count: number,
  context: FitContext,
): Promise<DenseMatrix> {
  const { seed, signal, executor } = context;
  const folds = stratifiedFolds(data, count, seed);
  const answers = zeros(data.labels.length, data.classes);
  const jobs = Array.from({ length: folds.count }, async (_, fold) => {
    const rows = foldSplit(folds, fold);
    const { classifier, heldOut } = await executor.run(
      { learner, data, rows, seed: deriveSeed(seed, fold) },
      { signal },
    );
    classifier.dispose();
    rows.test.forEach((row, at) => rowOf(answers, row).set(rowOf(heldOut, at)));
  });
  await Promise.all(jobs);
  return answers;
}

export async function fitCorrection(
  method: v.InferOutput<typeof options>["method"],
  answers: DenseMatrix,
  labels: Int32Array,
  weights: Float64Array,
  signal?: AbortSignal,
): Promise<Correction> {
  if (method === "temperature") return fitTemperature(answers, labels, weights);
  const pace = createPacer(signal);
  const curves: Curve[] = [];
  for (let label = 0; label < answers.columns; label++) {
    await pace();
    const probabilities = weights.map((_, row) => answers.values[row * answers.columns + label]);
    const outcomes = { probabilities, hits: Uint8Array.from(labels, (own) => Number(own === label)), weights };
    curves.push(method === "sigmoid" ? await fitSigmoid(outcomes, pace) : fitIsotonic(outcomes));
  }
  return curves;
}

export function applyCorrection(correction: Correction, answers: DenseMatrix): DenseMatrix {
  if (typeof correction === "number") return applyTemperature(answers, correction);
  const corrected = zeros(answers.rows, answers.columns);
  for (let row = 0; row < answers.rows; row++) {
    const given = rowOf(answers, row);
    const values = given.map((probability, label) => applyCurve(correction[label], probability));
    const sum = values.reduce((a, b) => a + b);
    rowOf(corrected, row).set(sum > 0 ? values.map((value) => value / sum) : given);
  }
  return corrected;
}

export const calibratedKind = defineLearner<
  Input,
  { classifier: Classifier<Input>; correction: Correction },
  typeof options
>({
  kind: "calibrated",
  options,
  accepts: ({ learner }) => learner.accepts,
  async fit(data, { learner, method, folds }, context) {
    const weights = trainingWeights(data);
    const answers = await heldOutAnswers(learner, data, folds, context);
    const correction = await fitCorrection(method, answers, data.labels, weights, context.signal);
    return { classifier: await learner.fit(data, context), correction };
  },
  classifier: ({ classifier: { predict, votes, scores }, correction }) => ({
    predict: async (inputs) => applyCorrection(correction, await predict(inputs)),
    votes,
    scores,
  }),
});

export type CalibratedOptions<I extends Input> = Omit<v.InferInput<typeof options>, "learner"> & {
  learner: Learner<I>;
};

/** A learner whose confidence matches how often it is right. */
export function calibrated<I extends Input>(options: CalibratedOptions<I>): Learner<I> {
  return calibratedKind.create(options) as Learner<I>;
}
