import * as tf from "@tensorflow/tfjs-core";
// The core package ships no gradients that Node can load. This one registers them all.
import "@tensorflow/tfjs-layers";
import type { Random } from "@urdu-sa/core";
import { withGradient } from "../backend/gradient.js";
import type { Kernels } from "../backend/kernels.js";
import { createRenumbering } from "../backend/selection.js";
import type { Pass } from "../blocks/block.js";
import type { Gradient, Optimizer } from "./adam.js";
import { type Weights, readingPass } from "./weights.js";

/** The caller disposes of the loss and of the gradients' values. */
export type Differentiate = (
  loss: (pass: Pass) => tf.Scalar,
  random: Random,
  step: number,
) => { loss: tf.Scalar; gradients: Gradient[] };

/** After an error the engine neither clears its tape nor frees the tensors that the tape saved. */
function discardTape(): void {
  const { state } = tf.engine();
  if (state.gradientDepth > 0) return;
  tf.dispose(state.activeTape?.map(({ saved }) => saved ?? []));
  state.activeTape = [];
}

export function createDifferentiator(kernels: Kernels, weights: Weights, settle: Optimizer["settle"]): Differentiate {
  const trained = weights.parameters.filter(({ frozen }) => !frozen);
  const whole = trained.filter(({ lookedUp }) => !lookedUp);
  const renumberings = new Map(
    trained.filter(({ lookedUp }) => lookedUp).map((table) => [table, createRenumbering(table.shape[0])]),
  );
  const reading = readingPass(kernels, weights);

  return (lossOf, random, step) => {
    const sparse: Gradient[] = [];
    // The engine's gradients are dense. A lookup therefore hangs on this scalar, and sets its own gradient aside.
    const anchor = tf.scalar(0);
    const pass: Pass = {
      ...reading,
      training: { random, step, assign: (parameter, values) => weights.of(parameter).assign(values) },
      lookup(parameter, selection) {
        const used = renumberings.get(parameter)?.(selection.rows);
        if (!used) return reading.lookup(parameter, selection);
        return withGradient([anchor], () => {
          settle(parameter, used.distinct);
          return {
            value: reading.lookup(parameter, selection),
            gradient(dValue) {
              const values = kernels.spreadRows(dValue, { ...selection, rows: used.places }, used.distinct.length);
              sparse.push({ parameter, rows: used.distinct, values: tf.keep(values) });
              return [tf.scalar(0)];
            },
          };
        });
      },
    };
    try {
      const { value, grads } = tf.tidy(() => {
        const found = tf.engine().gradients(() => lossOf(pass), [...whole.map(weights.of), anchor]);
        return { value: found.value, grads: found.grads.slice(0, -1) as tf.Tensor2D[] };
      });
      return {
        loss: value,
        gradients: [...whole.map((parameter, at) => ({ parameter, values: grads[at] })), ...sparse],
      };
    } catch (error) {
      discardTape();
      tf.dispose(sparse.map(({ values }) => values));
      throw error;
    } finally {
      anchor.dispose();
    }
  };
}
