// A whole recurrent layer as one operation, with back-propagation through time (Werbos 1990) written out.
// Each step is one product and one fused cell, over only the texts that have not yet ended.
import type * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "./gradient.js";
import type { Heap } from "./heap.js";
import type { Cell } from "./kernels.js";
import { multiplier, product } from "./wasm-product.js";

interface Layer {
  readonly heap: Heap;
  readonly cell: Cell;
  readonly steps: Int32Array;
}

type Tables = readonly tf.Tensor2D[];

function forward({ heap, cell, steps }: Layer, [inputs, weights, bias]: Tables): Tables {
  const [units, width] = weights.shape;
  const height = inputs.shape[0];
  const gates = heap.zeros(height, width);
  heap.run("activate", gates, bias, -Infinity, height, width, gates);
  const [memory, states] = [heap.blank(height, units), heap.blank(height, units)];
  const atRest = heap.zeros(steps[1], units);
  const recall = multiplier(heap, weights, false);
  for (let step = 0; step + 1 < steps.length; step++) {
    const rows = steps[step + 1] - steps[step];
    const now = (table: tf.Tensor): number => heap.row(table, steps[step]);
    const before = step > 0 ? heap.row(memory, steps[step - 1]) : atRest;
    if (step > 0) recall(heap.row(states, steps[step - 1]), now(gates), rows);
    heap.run(`${cell}Forward`, now(inputs), now(gates), before, now(memory), now(states), rows, units);
  }
  return [states, gates, memory];
}

function backward({ heap, cell, steps }: Layer, dOutput: tf.Tensor2D, saved: Tables): tf.Tensor2D[] {
  const [inputs, weights, states, gates, memory] = saved;
  const [units, width] = weights.shape;
  const height = inputs.shape[0];
  const dStates = heap.blank(height, units);
  heap.copy(heap.row(dOutput, 0), heap.row(dStates, 0), dStates.size);
  const dGates = heap.blank(height, width);
  const dInputs = cell === "gru" ? heap.blank(height, width) : dGates;
  const [atRest, carry] = [heap.zeros(steps[1], units), heap.zeros(steps[1], units)];
  const earlier = heap.zeros(height, units);
  const passBack = multiplier(heap, weights, true);
  for (let step = steps.length - 2; step >= 0; step--) {
    const rows = steps[step + 1] - steps[step];
    const now = (table: tf.Tensor): number => heap.row(table, steps[step]);
    const before = step > 0 ? heap.row(memory, steps[step - 1]) : atRest;
    const known = [now(inputs), now(gates), before, now(memory), now(dStates)];
    heap.run(`${cell}Backward`, ...known, carry, now(dInputs), now(dGates), rows, units);
    if (step === 0) break;
    passBack(now(dGates), heap.row(dStates, steps[step - 1]), rows);
    heap.copy(heap.row(states, steps[step - 1]), now(earlier), rows * units);
  }
  const dBias = heap.zeros(1, width);
  heap.run("activateBackward", dGates, gates, -Infinity, height, width, dGates, dBias);
  return [dInputs, product(heap, earlier, dGates, true, false), dBias];
}

export function recur(layer: Layer, inputs: tf.Tensor2D, weights: tf.Tensor2D, bias: tf.Tensor2D): tf.Tensor2D {
  return withGradient([inputs, weights, bias], () => {
    const results = forward(layer, [inputs, weights, bias]);
    return {
      value: results[0],
      saved: [inputs, weights, ...results],
      gradient: (dOutput, saved) => backward(layer, dOutput, saved),
    };
  });
}
