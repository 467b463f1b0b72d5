// Probability calibration: a correction is learnt from answers for held-out rows, then put behind a classifier that
// has learnt from all rows.
import {
  type Classifier,
  type DenseMatrix,
  type FitContext,
  type HeldOutFit,
  type Input,
  type Learner,
  type TrainingSet,
  checkEntries,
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
import {
  type Curve,
  type Outcomes,
  applyCurve,
  applyTemperature,
  fitIsotonic,
  fitSigmoid,
  fitTemperature,
} from "./curves.js";

const options = v.strictObject({
  learner: learnerOption(),
  method: v.optional(v.picklist(["temperature", "sigmoid", "isotonic"]), "temperature"),
  folds: v.optional(wholeNumber(2, 100), 5),
});

/** A factor on log probabilities, or a curve for each class. */
export type Correction = number | readonly Curve[];

/** A classifier for new rows, and each row's answer from one that did not train on it. */
async function holdOut(
  learner: Learner<Input>,
  data: TrainingSet<Input>,
  count: number,
  context: FitContext,
): Promise<HeldOutFit<Input>> {
  const { seed, signal, executor } = context;
  const folds = stratifiedFolds(data, count, seed);
  if (learner.crossFit) return learner.crossFit(data, folds, context);
  // A fold's learner would name a faulty row by its place in the fold.
  checkEntries(data.inputs);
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
  return { classifier: await learner.fit(data, context), heldOut: answers };
}

function outcomesOf(label: number, answers: DenseMatrix, labels: Int32Array, weights: Float64Array): Outcomes {
  const [probabilities, hits] = [new Float64Array(answers.rows), new Uint8Array(answers.rows)];
  for (let row = 0; row < answers.rows; row++) {
    probabilities[row] = answers.values[row * answers.columns + label];
    hits[row] = Number(labels[row] === label);
  }
  return { probabilities, hits, weights };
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
    const outcomes = outcomesOf(label, answers, labels, weights);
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
  checksEntries: true,
  async fit(data, { learner, method, folds }, context) {
    const weights = trainingWeights(data);
    const { classifier, heldOut } = await holdOut(learner, data, folds, context);
    try {
      return { classifier, correction: await fitCorrection(method, heldOut, data.labels, weights, context.signal) };
    } catch (error) {
      classifier.dispose();
      throw error;
    }
  },
  classifier: ({ classifier: { predict, votes, scores }, correction }) => ({
    predict: async (inputs) => applyCorrection(correction, await predict(inputs)),
    votes,
    scores,
  }),
});

/** The options of `calibrated`. @interface */
export type CalibratedOptions<I extends Input> = Omit<v.InferInput<typeof options>, "learner"> & {
  learner: Learner<I>;
};

/** A learner whose confidence matches how often it is right. */
export function calibrated<I extends Input>(options: CalibratedOptions<I>): Learner<I> {
  return calibratedKind.create(options) as Learner<I>;
}
