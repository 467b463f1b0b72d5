// Adam (Kingma and Ba 2015). A row of an embedding that a batch does not use still moves, by its momentum. That
// movement has a closed form, so it is paid when the row is next read, and a step touches only the rows of its batch.
import * as tf from "@tensorflow/tfjs-core";
import { range } from "@urdu-sa/core";
import type { Kernels, Moments } from "../backend/kernels.js";
import type { Parameter } from "../blocks/block.js";
import { type Weights, createWeights } from "./weights.js";

const FIRST_DECAY = 0.9;
const SECOND_DECAY = 0.999;
const EPSILON = 1e-8;
/** With no gradient, each step moves a weight this share of the one before, apart from the rate. */
const FADE = FIRST_DECAY / Math.sqrt(SECOND_DECAY);
/** The steps after which the fade is below float32's precision. */
const HORIZON = 160;

export interface Gradient {
  readonly parameter: Parameter;
  readonly values: tf.Tensor2D;
  /** The rows that it covers, for a parameter that is looked up. */
  readonly rows?: Int32Array;
}

export interface Optimizer {
  /** Brings rows of a looked-up parameter up to date. Call it before they are read. */
  settle(parameter: Parameter, rows: Int32Array): void;
  settleAll(): void;
  step(gradients: readonly Gradient[], scale: number): void;
  dispose(): void;
}

/** `learningRate` gives the rate of each step, counted from 1. */
export function createAdam(kernels: Kernels, weights: Weights, learningRate: (step: number) => number): Optimizer {
  const trained = weights.parameters.filter(({ frozen }) => !frozen);
  const moment = (parameter: Parameter, name: string): Parameter => ({
    ...parameter,
    name: `${parameter.name}/${name}`,
  });
  const both = trained.flatMap((parameter) => [moment(parameter, "first"), moment(parameter, "second")]);
  const moments = createWeights(kernels, both, ({ shape }) => new Float32Array(shape[0] * shape[1]));
  const momentsOf = (parameter: Parameter): Moments => ({
    weights: weights.of(parameter),
    first: moments.of(moment(parameter, "first")),
    second: moments.of(moment(parameter, "second")),
  });
  const lastSteps = new Map(
    trained.filter(({ lookedUp }) => lookedUp).map((table) => [table, new Int32Array(table.shape[0])]),
  );

  const correction = (step: number): number => Math.sqrt(1 - SECOND_DECAY ** step);
  const rates = [0];
  const rate = (step: number): number =>
    (rates[step] ??= (learningRate(step) * correction(step)) / (1 - FIRST_DECAY ** step));
  let steps = 0;
  // For each step: the summed rates of all later steps, faded; and the three decays raised to that step's number.
  const futures = [0];
  const powers = [[1, 1, 1]];

  function advance(): void {
    steps++;
    let future = 0;
    for (let ahead = 1, fade = FADE; ahead <= HORIZON; ahead++, fade *= FADE) future += fade * rate(steps + ahead);
    futures.push(future);
    powers.push([FADE, FIRST_DECAY, SECOND_DECAY].map((decay) => decay ** steps));
  }

  function settle(parameter: Parameter, rows: Int32Array): void {
    const last = lastSteps.get(parameter) as Int32Array;
    const due = new Int32Array(rows.length);
    const factors = new Float32Array(3 * rows.length);
    let count = 0;
    for (const row of rows) {
      if (last[row] === 0 || last[row] === steps) continue;
      const decays = powers[steps - last[row]];
      factors[3 * count] = futures[last[row]] - decays[0] * futures[steps];
      factors[3 * count + 1] = decays[1];
      factors[3 * count + 2] = decays[2];
      due[count++] = row;
      last[row] = steps;
    }
    if (count === 0) return;
    const epsilon = EPSILON * correction(steps);
    tf.tidy(() => kernels.coast(momentsOf(parameter), due.subarray(0, count), factors.subarray(0, 3 * count), epsilon));
  }

  return {
    settle,
    settleAll: () => lastSteps.forEach((last, parameter) => settle(parameter, range(last.length))),
    step(gradients, scale) {
      advance();
      const shares = { firstShare: 1 - FIRST_DECAY, secondShare: 1 - SECOND_DECAY };
      const settings = { ...shares, scale, rate: rate(steps), epsilon: EPSILON * correction(steps) };
      for (const { parameter, values, rows } of gradients) {
        tf.tidy(() => kernels.adam(momentsOf(parameter), values, settings, rows));
        const last = lastSteps.get(parameter);
        if (last && rows) for (const row of rows) last[row] = steps;
      }
    },
    dispose: moments.dispose,
  };
}
