// The one training loop: shuffled batches, weighted cross-entropy, clipping, Adam, and early stopping.
import * as tf from "@tensorflow/tfjs-core";
import {
  type FitContext,
  TrainingError,
  argmaxRows,
  createPacer,
  createRandom,
  deriveSeed,
  range,
} from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import type { Parameter, Pass } from "../blocks/block.js";
import { type Optimizer, createAdam } from "./adam.js";
import { type Items, batchesOf, probabilitiesOf } from "./batches.js";
import { createDifferentiator } from "./gradients.js";
import type { Epoch, TrainingHistory } from "./history.js";
import type { TrainingOptions } from "./options.js";
import { type WeightValues, type Weights, createWeights, readingPass } from "./weights.js";

export interface Examples extends Items {
  readonly labels: Int32Array;
  /** How much each counts, above 0. */
  readonly weights: Float64Array;
}

export interface Task {
  /** What progress and errors call it. */
  readonly name: string;
  readonly kernels: Kernels;
  readonly parameters: readonly Parameter[];
  readonly training: Examples;
  readonly heldOut?: Examples;
  /** The share of the learning rate that a step takes; all of it when left out. Steps count from 1. */
  readonly schedule?: (step: number) => number;
}

export interface Trained {
  readonly weights: WeightValues;
  readonly history: TrainingHistory;
}

const TRAINING_VECTORS = 16_384;
const LEAST_STEPS = 16;
const PATIENT_STEPS = 100;

const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);

/** A small training set gets smaller batches, or its epochs would have too few steps to learn anything. */
const defaultBatchSize = (count: number): number => Math.min(64, Math.max(4, Math.ceil(count / LEAST_STEPS)));

/** A deep network's loss is flat at first, for more steps than two epochs of a small training set have. */
const defaultPatience = (stepsInEpoch: number): number => Math.max(2, Math.ceil(PATIENT_STEPS / stepsInEpoch));

function crossEntropy(examples: Examples, batch: Int32Array, pass: Pass, meanWeight: number): tf.Scalar {
  const { labels, weights, classes } = examples;
  const targets = new Float32Array(batch.length * classes);
  batch.forEach((item, at) => (targets[at * classes + labels[item]] = -weights[item] / meanWeight / batch.length));
  return tf.sum(tf.mul(tf.logSoftmax(examples.scores(batch, pass)), tf.tensor2d(targets, [batch.length, classes])));
}

async function evaluate(
  examples: Examples,
  pass: Pass,
  pace: () => Promise<void>,
): Promise<Required<Omit<Epoch, "loss">>> {
  const { labels, weights, classes } = examples;
  const probabilities = await probabilitiesOf(examples, pass, pace);
  const answers = argmaxRows(probabilities);
  const mean = (of: (item: number) => number): number =>
    sum(weights.map((weight, item) => weight * of(item))) / sum(weights);
  return {
    heldOutLoss: mean((item) => -Math.log(probabilities.values[item * classes + labels[item]] + Number.MIN_VALUE)),
    heldOutAccuracy: mean((item) => Number(answers[item] === labels[item])),
  };
}

function diverged(name: string, epoch: number, { learningRate }: TrainingOptions): TrainingError {
  return new TrainingError(
    `${name}: the loss or its gradient became NaN or infinite in epoch ${epoch}. ` +
      `Lower learningRate (it is ${learningRate}), or scale down very large inputs.`,
  );
}

async function runEpochs(
  task: Task,
  weights: Weights,
  adam: Optimizer,
  options: TrainingOptions,
  context: FitContext,
): Promise<Trained> {
  const { name, kernels, training, heldOut } = task;
  const count = training.labels.length;
  const { batchSize = defaultBatchSize(count), clipNorm, patience = defaultPatience(count / batchSize) } = options;
  const meanWeight = sum(training.weights) / count;
  const differentiate = createDifferentiator(kernels, weights, adam.settle);
  const random = createRandom(deriveSeed(context.seed, 1));
  const pace = createPacer(context.signal);
  const report = (done: number): void => context.onProgress?.({ stage: name, done, total: options.epochs * count });
  const epochs: Epoch[] = [];
  let steps = 0;

  async function learn(batch: Int32Array): Promise<number> {
    const { loss, gradients } = differentiate(
      (pass) => crossEntropy(training, batch, pass, meanWeight),
      random,
      steps++,
    );
    const tensors = gradients.map(({ values }) => values);
    try {
      const [value] = await loss.data();
      const norm = Math.sqrt(await kernels.sumOfSquares(tensors));
      if (!Number.isFinite(value + norm)) throw diverged(name, epochs.length + 1, options);
      adam.step(gradients, clipNorm > 0 ? Math.min(1, clipNorm / norm) : 1);
      return value;
    } finally {
      tf.dispose([loss, tensors]);
    }
  }

  let best: { epoch: number; loss: number; weights: WeightValues } | undefined;
  while (epochs.length < options.epochs && !(best && epochs.length - best.epoch >= patience)) {
    let [loss, seen] = [0, 0];
    for (const batch of batchesOf(random.shuffle(range(count)), training.lengths, batchSize, TRAINING_VECTORS)) {
      await pace();
      loss += ((await learn(batch)) * batch.length) / count;
      report(epochs.length * count + (seen += batch.length));
    }
    adam.settleAll();
    const scores = heldOut && (await evaluate(heldOut, readingPass(kernels, weights), pace));
    epochs.push({ loss, ...scores });
    if (!scores || (best && scores.heldOutLoss >= best.loss)) continue;
    if (Number.isNaN(scores.heldOutLoss)) throw diverged(name, epochs.length, options);
    best = { epoch: epochs.length, loss: scores.heldOutLoss, weights: await weights.read() };
  }
  if (!heldOut) {
    // No later loss would show that the very last step had blown up.
    const sample = { ...training, lengths: training.lengths.subarray(0, batchSize) };
    const { values } = await probabilitiesOf(sample, readingPass(kernels, weights), pace);
    if (values.some(Number.isNaN)) throw diverged(name, epochs.length, options);
  }
  if (epochs.length < options.epochs) report(options.epochs * count);
  return {
    weights: best?.weights ?? (await weights.read()),
    history: { epochs, keptEpoch: best?.epoch ?? epochs.length },
  };
}

export async function train(task: Task, options: TrainingOptions, context: FitContext): Promise<Trained> {
  const { kernels, parameters, schedule = () => 1 } = task;
  const weights = createWeights(kernels, parameters, (parameter, at) =>
    parameter.initial(createRandom(deriveSeed(context.seed, 0, at))),
  );
  let adam: Optimizer | undefined;
  try {
    adam = createAdam(kernels, weights, (step) => options.learningRate * schedule(step));
    return await runEpochs(task, weights, adam, options, context);
  } finally {
    adam?.dispose();
    weights.dispose();
  }
}
