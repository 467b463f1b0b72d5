// The trained part of a fine-tuned encoder: its top layers, the mean over tokens, and an output layer.
import { type DenseMatrix, ModelFileError, createPacer, rowOf } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { offsetsOf } from "../backend/selection.js";
import { type Parameter, inOrder, vectorsOf } from "../blocks/block.js";
import { stack } from "../blocks/stack.js";
import { type Items, probabilitiesOf } from "../training/batches.js";
import { type WeightValues, createWeights, readingPass } from "../training/weights.js";
import { encoderLayers } from "./layers.js";
import type { Pretrained } from "./pretrained.js";
import type { States, Window } from "./windows.js";

export interface Top {
  readonly parameters: readonly Parameter[];
  /** Windows as the training loop reads them, from the frozen layers' output. */
  open(states: States): Items;
}

export function createTop(base: Pretrained, layers: number, classes: number, rate = 0): Top {
  const { width } = base;
  const body = encoderLayers(base, base.layers - layers, base.layers, rate);
  const head = stack(
    [
      { block: "pooling", modes: ["mean"] },
      { block: "dropout", rate },
      { block: "dense", units: classes, relu: false },
    ],
    width,
  );
  return {
    parameters: [...body.parameters, ...head.parameters],
    open(states) {
      const lengths = Int32Array.from(states, ({ length }) => length / width);
      const scores: Items["scores"] = (items, pass) => {
        const offsets = offsetsOf(items.map((item) => lengths[item]));
        const joined = new Float32Array(offsets[items.length] * width);
        items.forEach((item, at) => joined.set(states[item], offsets[at] * width));
        const hidden = body.apply(pass.kernels.upload(joined, [offsets[items.length], width]), offsets, pass);
        return vectorsOf(head.apply(inOrder(hidden, offsets), pass), pass);
      };
      return { lengths, classes, scores };
    },
  };
}

export interface TrainedTop {
  /** Adds `weight` times each window's share of its probabilities to its text's row. */
  answer(windows: readonly Window[], states: States, answers: DenseMatrix, weight: number): Promise<void>;
  dispose(): void;
}

export function loadTop(kernels: Kernels, top: Top, values: WeightValues): TrainedTop {
  const weights = createWeights(kernels, top.parameters, ({ name, shape }) => {
    if (values[name]?.length === shape[0] * shape[1]) return values[name];
    throw new ModelFileError(`The encoder needs ${shape.join(" by ")} weights for ${name}, which the model lacks.`);
  });
  return {
    async answer(windows, states, answers, weight) {
      const found = await probabilitiesOf(top.open(states), readingPass(kernels, weights), createPacer());
      windows.forEach(({ row, share }, at) =>
        rowOf(found, at).forEach((value, c) => (answers.values[row * answers.columns + c] += weight * share * value)),
      );
    },
    dispose: weights.dispose,
  };
}
