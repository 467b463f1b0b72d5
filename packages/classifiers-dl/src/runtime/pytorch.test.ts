import * as tf from "@tensorflow/tfjs-core";
import { createRandom } from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import { BACKENDS, largestGap, tokenRows, useBackend } from "../fixtures/backends.js";
import recorded from "../fixtures/pytorch.json";
import { createAdam } from "../training/adam.js";
import { createDifferentiator } from "../training/gradients.js";
import { createWeights } from "../training/weights.js";
import { createNetwork } from "./network.js";
import { createPredictor } from "./predictor.js";

const inputs = tokenRows(recorded.texts, recorded.words);
const input = {
  type: "tokens",
  words: inputs.vocabulary.slice(1),
  subwords: [],
  dimensions: recorded.width,
  window: 99,
  wordDropout: 0,
};
const networks = Object.entries(recorded.networks);
const typed = (weights) =>
  Object.fromEntries(Object.entries(weights).map(([name, values]) => [name, Float32Array.from(values)]));

describe.each(BACKENDS)("on %s", (backend) => {
  test.each(networks)(
    "%s answers a batch as PyTorch answers each text",
    async (_, { layers, weights, probabilities }) => {
      const predictor = createPredictor(await useBackend(backend), { input, layers, weights: typed(weights) });
      // On WebAssembly, the folded table of a convolution over words has 16 bits.
      const tolerance = backend === "wasm" && layers[0].block === "convolution" ? 1e-5 : 1e-6;
      // The second call reads the folded tables that the first one filled.
      for (let call = 0; call < 2; call++)
        expect(largestGap((await predictor.predict(inputs)).values, probabilities)).toBeLessThan(tolerance);
      predictor.dispose();
    },
  );

  test.each(networks.filter(([, { trained }]) => trained))(
    "%s updates only a batch's words, and ends where PyTorch's dense Adam does",
    async (_, { layers, weights: start, trained }) => {
      const kernels = await useBackend(backend);
      const network = createNetwork({ input, layers });
      const items = network.open(inputs);
      const weights = createWeights(kernels, network.parameters, ({ name }) => Float32Array.from(start[name]));
      const adam = createAdam(kernels, weights, () => recorded.rate);
      const differentiate = createDifferentiator(kernels, weights, adam.settle);
      for (const batch of recorded.batches) {
        const labels = batch.map((text) => recorded.labels[text]);
        const lossOf = (pass) =>
          tf.losses.softmaxCrossEntropy(tf.oneHot(labels, 3), items.scores(Int32Array.from(batch), pass));
        const { gradients } = differentiate(lossOf, createRandom(0), 0);
        const used = gradients.find(({ rows }) => rows).rows;
        expect(new Set(used)).toEqual(new Set(batch.flatMap((text) => recorded.texts[text])));
        const norm = Math.sqrt(await kernels.sumOfSquares(gradients.map(({ values }) => values)));
        adam.step(gradients, Math.min(1, recorded.clip / norm));
      }
      adam.settleAll();
      for (const [name, values] of Object.entries(await weights.read())) {
        expect(largestGap(values, trained[name]), name).toBeLessThan(recorded.rate / 50);
      }
    },
  );
});
