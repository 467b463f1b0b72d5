// A recurrent layer in one or both directions (Schuster and Paliwal 1997). Texts are packed step by step, longest
// first, so a step computes only the texts that reach it and there is no padding to mask.
import * as tf from "@tensorflow/tfjs-core";
import { range } from "@urdu-sa/core";
import { type Cell, GATES } from "../backend/kernels.js";
import { lengthsOf, offsetsOf } from "../backend/selection.js";
import {
  type Block,
  type Declare,
  type Pass,
  type Rows,
  type Sequences,
  inOrder,
  project,
  uniform,
  vectorsOf,
} from "./block.js";

export interface RecurrentSettings {
  readonly cell: Cell;
  readonly units: number;
  readonly bidirectional: boolean;
}

/** The offsets of the steps, and where each vector goes among them. */
function packed(offsets: Int32Array, backward: boolean): { steps: Int32Array; places: Int32Array } {
  const lengths = lengthsOf(offsets);
  const order = range(lengths.length).sort((a, b) => lengths[b] - lengths[a] || a - b);
  const sizes = new Int32Array(lengths[order[0]]);
  for (const length of lengths) for (let step = 0; step < length; step++) sizes[step]++;
  const steps = offsetsOf(sizes);
  const places = new Int32Array(steps[sizes.length]);
  order.forEach((text, rank) => {
    for (let step = 0; step < lengths[text]; step++) {
      places[backward ? offsets[text + 1] - 1 - step : offsets[text] + step] = steps[step] + rank;
    }
  });
  return { steps, places };
}

function direction(
  declare: Declare,
  inputWidth: number,
  { cell, units }: RecurrentSettings,
  name: "forward" | "backward",
): (input: Sequences, pass: Pass) => Rows {
  const heights = { input: inputWidth, inputBias: 1, state: units, stateBias: 1 };
  const [fromInput, inputBias, fromState, stateBias] = Object.entries(heights).map(([part, height]) =>
    declare(uniform(`${name}.${part}`, [height, GATES[cell] * units], 1 / Math.sqrt(units))),
  );
  return (input, pass) => {
    const { kernels, weights } = pass;
    const { steps, places } = packed(input.offsets, name === "backward");
    const shares = project(input, fromInput, pass);
    const rows = new Int32Array(places.length);
    places.forEach((place, at) => (rows[place] = shares.rows[at]));
    const inputs = kernels.activate(vectorsOf({ table: shares.table, rows }, pass), weights(inputBias), false);
    return { table: kernels.recur(cell, inputs, weights(fromState), weights(stateBias), steps), rows: places };
  };
}

export function recurrent(declare: Declare, inputWidth: number, settings: RecurrentSettings): Block {
  const { units, bidirectional } = settings;
  const forward = direction(declare, inputWidth, settings, "forward");
  if (!bidirectional)
    return { width: units, apply: (input, pass) => ({ ...forward(input, pass), offsets: input.offsets }) };
  const backward = direction(declare, inputWidth, settings, "backward");
  return {
    width: 2 * units,
    apply(input, pass) {
      const halves = [forward, backward].map((read) => vectorsOf(read(input, pass), pass));
      return { ...inOrder(tf.concat(halves, 1), input.offsets), backwardFrom: units };
    },
  };
}
