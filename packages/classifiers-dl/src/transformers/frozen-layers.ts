// An encoder's lower layers, on TensorFlow.js.
import * as tf from "@tensorflow/tfjs-core";
import { createRandom } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { offsetsOf } from "../backend/selection.js";
import { createWeights, readingPass } from "../training/weights.js";
import { encoderLayers, layerNorm } from "./layers.js";
import { type Pretrained, embedder } from "./pretrained.js";
import { type Encoder, sizesOf } from "./windows.js";

/** The hidden states after the first `count` layers. */
export function frozenLayers(kernels: Kernels, base: Pretrained, count: number): Encoder {
  const { width } = base;
  const embed = embedder(base);
  const [norm, layers] = [layerNorm(base, "embeddings.LayerNorm"), encoderLayers(base, 0, count)];
  const parameters = [...norm.parameters, ...layers.parameters];
  const weights = createWeights(kernels, parameters, ({ initial }) => initial(createRandom(0)));
  const pass = readingPass(kernels, weights);
  return {
    width,
    async encode(windows) {
      const offsets = offsetsOf(sizesOf(windows));
      const tokens = offsets[windows.length];
      const states = tf.tidy(() => {
        const embedded = kernels.upload(embed(windows, offsets), [tokens, width]);
        return layers.apply(norm.apply(embedded, offsets, pass), offsets, pass);
      });
      const values = await states.data<"float32">().finally(() => states.dispose());
      return windows.map((_, at) => values.subarray(offsets[at] * width, offsets[at + 1] * width));
    },
    dispose: weights.dispose,
  };
}
