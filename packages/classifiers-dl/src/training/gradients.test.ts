import * as tf from "@tensorflow/tfjs-core";
import { createRandom, range } from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import { BACKENDS, tokenRows, useBackend } from "../fixtures/backends.js";
import { createNetwork } from "../runtime/network.js";
import { createDifferentiator } from "./gradients.js";
import { createWeights } from "./weights.js";

const inputs = tokenRows([[1, 2, 3, 1, 4], [], [5], [4, 2, 6]], 7);
const input = {
  type: "tokens",
  words: ["w1", "w2", "w3", "w4", "w5"],
  subwords: ["<w", "6>"],
  dimensions: 3,
  window: 99,
  wordDropout: 0,
};
const recurrent = (cell, bidirectional) => ({ block: "recurrent", cell, units: 5, bidirectional });
const pooling = (...modes) => ({ block: "pooling", modes });

const STACKS = {
  "dense layers": [pooling("bag"), { block: "relu" }, { block: "dense", units: 5, relu: true }],
  convolution: [{ block: "convolution", widths: [2, 3], filters: 18 }],
  "local pooling": [{ block: "convolution", widths: [3], filters: 3, pool: 2 }, pooling("mean")],
  rnn: [recurrent("rnn", false), pooling("max")],
  gru: [recurrent("gru", true), pooling("last")],
  lstm: [recurrent("lstm", true), pooling("mean")],
  attention: [pooling("attention")],
  "batch normalisation": [pooling("mean"), { block: "batch-norm" }],
  dropout: [{ block: "dropout", rate: 0.3 }, { block: "spatial-dropout", rate: 0.3 }, pooling("max")],
};

const STEP = 1e-3;

async function setUp(backend, layers) {
  const kernels = await useBackend(backend);
  const network = createNetwork({ input, layers });
  const random = createRandom(3);
  const weights = createWeights(kernels, network.parameters, ({ shape }) =>
    Float32Array.from(range(shape[0] * shape[1]), () => 0.6 * random.normal()),
  );
  return { items: network.open(inputs), weights, differentiate: createDifferentiator(kernels, weights, () => {}) };
}

describe.each(BACKENDS)("on %s", (backend) => {
  test.each(Object.entries(STACKS))("the gradients of %s agree with finite differences", async (_, layers) => {
    const { items, weights, differentiate } = await setUp(backend, [
      ...layers,
      { block: "dense", units: 2, relu: false },
    ]);
    const lossOf = (pass) =>
      tf.sum(
        tf.mul(items.scores(range(4), pass), [
          [1, -2],
          [0.5, 1],
          [-1, 0.3],
          [2, 1],
        ]),
      );
    const run = () => differentiate(lossOf, createRandom(1), 0);
    const { gradients } = run();
    expect(gradients).toHaveLength(weights.parameters.filter(({ frozen }) => !frozen).length);
    for (const { parameter, values, rows } of gradients) {
      const table = weights.of(parameter);
      const start = table.dataSync().slice();
      const width = table.shape[1];
      const found = values.dataSync();
      for (const at of createRandom(2)
        .shuffle(range(found.length))
        .subarray(0, backend === "wasm" ? 12 : 3)) {
        const cell = rows ? rows[Math.floor(at / width)] * width + (at % width) : at;
        const [above, below] = [STEP, -STEP].map((step) => {
          table.assign(tf.tensor(start.with(cell, start[cell] + step), table.shape));
          return run().loss.dataSync()[0];
        });
        expect(Math.abs((above - below) / (2 * STEP) - found[at]), `${parameter.name}[${cell}]`).toBeLessThan(
          3e-3 * (1 + Math.abs(found[at])),
        );
      }
      table.assign(tf.tensor(start, table.shape));
    }
  });

  test("an error in the middle of a pass leaves no tensor behind", async () => {
    const { items, differentiate } = await setUp(backend, STACKS.lstm);
    const before = tf.memory().numTensors;
    const failing = (pass) => {
      items.scores(range(4), pass);
      throw new Error("out of memory");
    };
    expect(() => differentiate(failing, createRandom(1), 0)).toThrow("out of memory");
    expect(tf.memory().numTensors).toBe(before);
  });
});
