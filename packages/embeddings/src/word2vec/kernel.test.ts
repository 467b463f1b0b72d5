import { createRandom } from "@urdu-sa/core";
import * as v from "valibot";
import { expect, test } from "vitest";
import { host } from "./host.js";
import { randomizeInputs, startKernel } from "./kernel.js";
import { planLayout } from "./layout.js";
import { runOptions } from "./options.js";
import { keepChances, noiseTable } from "./sampling.js";
import { wordParts } from "./word-parts.js";

const WORDS = ["abc", "abd", "bcd", "noise"];
const NOISE = 3;
const DIMENSIONS = 40;
const RATE = 0.05;

/** Plain gradient descent on the negative-sampling loss, with a window of 1 and one noise word. */
function slowTraining(model, parts, inputs, tokens, negatives) {
  const outputs = WORDS.map(() => new Array(DIMENSIONS).fill(0));
  tokens.forEach((centre, at) => {
    const context = [tokens[at - 1], tokens[at + 1]].filter((word) => word >= 0);
    if (centre < 0 || context.length === 0) return;
    const [sources, truths] = model === "cbow" ? [context, [centre]] : [[centre], context];
    const rows = sources.flatMap((word) => [...parts.rows.subarray(parts.offsets[word], parts.offsets[word + 1])]);
    const hidden = inputs[0].map((_, d) => rows.reduce((sum, row) => sum + inputs[row][d], 0) / rows.length);
    const belief = (word) => 1 / (1 + Math.exp(-hidden.reduce((sum, value, d) => sum + value * outputs[word][d], 0)));
    const draws = Math.ceil((truths.length + negatives) / 4) * 4 - truths.length;
    const noise = [NOISE, (-RATE * belief(NOISE) * negatives * truths.length) / draws];
    for (const [word, step] of [
      ...truths.map((word) => [word, RATE * (1 - belief(word))]),
      ...Array(draws).fill(noise),
    ]) {
      for (let d = 0; d < DIMENSIONS; d++) {
        for (const row of rows) inputs[row][d] += step * outputs[word][d];
        outputs[word][d] += step * hidden[d];
      }
    }
  });
}

test.each([
  ["skip-gram", false, 1],
  ["skip-gram", true, 3],
  ["cbow", false, 2],
  ["cbow", true, 1],
])("%s (subwords: %s, %i slices) equals the slow and obvious version", async (model, subwords, slices) => {
  const settings = v.parse(runOptions, { model, dimensions: DIMENSIONS, window: 1, negatives: 3 });
  const parts = wordParts(WORDS, subwords ? { minLength: 2, maxLength: 3, maxNgrams: 12 } : undefined);
  const layout = planLayout(parts, settings, slices);
  const kernel = await startKernel(layout, parts, noiseTable([0, 0, 0, 1]), host);
  randomizeInputs(kernel, layout, DIMENSIONS, 1);
  const rows = () =>
    Array.from({ length: kernel.inputs.length / 48 }, (_, row) => [
      ...kernel.inputs.subarray(48 * row, 48 * row + DIMENSIONS),
    ]);
  const random = createRandom(1);
  const tokens = Array.from({ length: 300 }, () => (random.below(6) ? random.below(3) : -1));
  const expected = rows();
  slowTraining(model, parts, expected, tokens, 3);

  kernel.tokens.set(tokens);
  kernel.trainRound(tokens.length, 1, RATE, RATE);
  const trained = rows().flat();
  expect(Math.max(...trained)).toBeGreaterThan(0.2);
  expect(Math.max(...expected.flat().map((value, at) => Math.abs(value - trained[at])))).toBeLessThan(0.003);
});

test("noise words come in proportion to count^0.75", () => {
  const table = noiseTable([1, 16, 81, 256, 16]);
  const shares = [0, 0, 0, 0, 0];
  shares.forEach((_, word) => {
    shares[word] += table[2 * word] / 2 ** 32 / 5;
    shares[table[2 * word + 1]] += (1 - table[2 * word] / 2 ** 32) / 5;
  });
  [1, 8, 27, 64, 8].forEach((weight, word) => expect(shares[word]).toBeCloseTo(weight / 108, 8));
});

test("subsampling follows word2vec's formula", () => {
  expect([...keepChances([900, 90, 10], 0.1)]).toEqual([(3 + 1) / 9, 1, 1]);
  expect([...keepChances([900, 100], 0)]).toEqual([1, 1]);
});

test("tables that WebAssembly cannot address are refused", () => {
  const parts = wordParts(new Array(200_000).fill(""));
  expect(() => planLayout(parts, v.parse(runOptions, { dimensions: 4096 }), 1)).toThrow(
    /needs 6.1 GB, but the limit is 4 GB/,
  );
});
