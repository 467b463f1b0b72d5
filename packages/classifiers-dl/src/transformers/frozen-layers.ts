// An encoder's embeddings and lower layers, on TensorFlow.js. The embeddings are most of a multilingual checkpoint, and
// a batch uses few of them, so they stay outside the back end's limited memory.
import * as tf from "@tensorflow/tfjs-core";
import { InputError, createRandom } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { offsetsOf } from "../backend/selection.js";
import { createWeights, readingPass } from "../training/weights.js";
import { readArchitecture } from "./architecture.js";
import type { BaseFiles } from "./files.js";
import { type Pretrained, encoderLayers, layerNorm } from "./layers.js";
import { openSafetensors } from "./safetensors.js";
import { type Encoder, type Window, sizesOf } from "./windows.js";

export { startBackend } from "../backend/start.js";

export function openPretrained({ reference: { model, weights: file }, config, weights }: BaseFiles): Pretrained {
  return { ...readArchitecture(config, model), read: openSafetensors(weights, `${model}/${file}`) };
}

function embedder(base: Pretrained): (windows: readonly Window[], tokens: number) => Float32Array {
  const { width, vocabulary, firstPosition, tokenTypes } = base;
  const table = (name: string, height: number): Float32Array =>
    base.read(`embeddings.${name}_embeddings.weight`, height * width);
  const [words, positions] = [table("word", vocabulary), table("position", base.positions)];
  const type = tokenTypes > 0 ? table("token_type", tokenTypes) : new Float32Array(width);
  return (windows, tokens) => {
    const sums = new Float32Array(tokens * width);
    let at = 0;
    for (const { ids } of windows) {
      ids.forEach((id, place) => {
        if (!(id < vocabulary)) throw new InputError(`The tokeniser gave id ${id}, but there are ${vocabulary} words.`);
        const [word, position] = [id * width, (firstPosition + place) * width];
        for (let c = 0; c < width; c++) sums[at++] = words[word + c] + type[c] + positions[position + c];
      });
    }
    return sums;
  };
}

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
        const embedded = kernels.upload(embed(windows, tokens), [tokens, width]);
        return layers.apply(norm.apply(embedded, offsets, pass), offsets, pass);
      });
      const values = await states.data<"float32">().finally(() => states.dispose());
      return windows.map((_, at) => values.subarray(offsets[at] * width, offsets[at + 1] * width));
    },
    dispose: weights.dispose,
  };
}
