import * as tf from "@tensorflow/tfjs-core";
import { createRandom, range } from "@urdu-sa/core";
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { largestGap, useBackend } from "../fixtures/backends.js";
import { setNetworkThreads } from "./thread-count.js";

function matrix(height, width, density, seed) {
  const random = createRandom(seed);
  return Float32Array.from(range(height * width), () => (random.next() < density ? random.next() - 0.5 : 0));
}

function slowProduct(a, b, rows, depth, width) {
  const c = new Float64Array(rows * width);
  for (let r = 0; r < rows; r++)
    for (let k = 0; k < depth; k++)
      for (let j = 0; j < width; j++) c[r * width + j] += a[r * depth + k] * b[k * width + j];
  return c;
}

const kernels = await useBackend("wasm");

function product(a, b, [rows, depth, width], transposeA = false, transposeB = false) {
  const operand = (values, shape, flip) =>
    flip ? tf.transpose(tf.tensor2d(values, shape)) : tf.tensor2d(values, shape);
  return tf.tidy(() =>
    kernels
      .product(operand(a, [rows, depth], transposeA), operand(b, [depth, width], transposeB), transposeA, transposeB)
      .dataSync(),
  );
}

afterEach(() => setNetworkThreads(undefined));

test("a product of any shape and density equals the obvious loop", () => {
  const size = (max) => fc.integer({ min: 1, max });
  const shapes = fc.tuple(size(110), size(300), size(55));
  fc.assert(
    fc.property(shapes, fc.constantFrom(0, 0.1, 0.7, 1), fc.boolean(), fc.boolean(), (shape, density, flipA, flipB) => {
      const [a, b] = [matrix(shape[0], shape[1], density, 1), matrix(shape[1], shape[2], 1, 2)];
      expect(largestGap(product(a, b, shape, flipA, flipB), slowProduct(a, b, ...shape))).toBeLessThan(2e-5);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a row's result does not depend on the rows beside it", () => {
  const [a, b] = [matrix(8, 600, 0.8, 1), matrix(600, 30, 1, 2)];
  expect(product(a.subarray(0, 600), b, [1, 600, 30])).toEqual(product(a, b, [8, 600, 30]).subarray(0, 30));
});

test("threads change no bit of a product", async () => {
  const shape = [301, 270, 130];
  const [a, b] = [matrix(301, 270, 0.7, 1), matrix(270, 130, 1, 2)];
  setNetworkThreads(1);
  const alone = product(a, b, shape);
  setNetworkThreads(3);
  // The first rounds run before the other threads have started, and the later ones after.
  for (let round = 0; round < 20; round++) {
    expect(largestGap(product(a, b, shape), alone)).toBe(0);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
  expect(() => setNetworkThreads(0)).toThrow("threads must be >=1, but is 0");
});

test("running out of memory is an error, and the back end works afterwards", () => {
  const before = tf.memory().numTensors;
  const [a, b] = [new Float32Array(32_767), new Float32Array(32_768)];
  expect(() => product(a, b, [a.length, 1, b.length])).toThrow(/no room for 4096 MB/);
  // Blank tables are never touched, so these take address space but no memory.
  const fill = () => tf.tidy(() => void Array.from(range(5), () => kernels.cache.create(16_384, 16_384)));
  expect(fill).toThrow(/no room for 1024 MB/);
  expect(tf.memory().numTensors).toBe(before);
  expect([...product([2], [3], [1, 1, 1])]).toEqual([6]);
});
