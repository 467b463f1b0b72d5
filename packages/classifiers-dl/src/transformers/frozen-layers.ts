// An encoder's lower layers, on TensorFlow.js.
import * as tf from "@tensorflow/tfjs-core";
import { createRandom } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { offsetsOf } from "../backend/selection.js";
import { createWeights, readingPass } from "../training/weights.js";
import { encoderLayers, layerNorm } from "./layers.js";
import { type Pretrained, embedder } from "./pretrained.js";
import { type Encoder, sizesOf } from "./windows.js";

/** The hidden states after the first `count` layers, or their sum over the last `summed` of those. */
export function frozenLayers(kernels: Kernels, base: Pretrained, count: number, summed = 1): Encoder {
  const { width } = base;
  const embed = embedder(base);
  const lower = [layerNorm(base, "embeddings.LayerNorm"), encoderLayers(base, 0, count - summed + 1)];
  const upper = Array.from({ length: summed - 1 }, (_, at) => count - summed + 1 + at).map((place) =>
    encoderLayers(base, place, place + 1),
  );
  const parameters = [...lower, ...upper].flatMap((stage) => stage.parameters);
  const weights = createWeights(kernels, parameters, ({ initial }) => initial(createRandom(0)));
  const pass = readingPass(kernels, weights);
  return {
    width,
    async encode(windows) {
      const offsets = offsetsOf(sizesOf(windows));
      const tokens = offsets[windows.length];
      const states = tf.tidy(() => {
        const embedded = kernels.upload(embed(windows, offsets), [tokens, width]);
        const each = [lower.reduce((x, stage) => stage.apply(x, offsets, pass), embedded)];
        for (const stage of upper) each.push(stage.apply(each[each.length - 1], offsets, pass));
        return each.reduce((sum, x) => tf.add(sum, x));
      });
      const values = await states.data<"float32">().finally(() => states.dispose());
      return windows.map((_, at) => values.subarray(offsets[at] * width, offsets[at + 1] * width));
    },
    dispose: weights.dispose,
  };
}
