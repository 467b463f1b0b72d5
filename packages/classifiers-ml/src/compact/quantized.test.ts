import { createRandom } from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { expect, test } from "vitest";
import { decisionTree, logisticRegression, plugin } from "../index.js";
import { quantize, quantized } from "./quantized.js";

const data = sampleRows("sparse");
for (const { name, run } of conformanceChecks(quantized({ learner: logisticRegression() }), data, [plugin])) {
  test(name, run);
}

test("each weight's square root is within half a level of its own", () => {
  const random = createRandom(1);
  const weights = Float32Array.from({ length: 3000 }, (_, at) => (at === 0 ? -16 : random.normal()));
  const { linear, state } = quantize({ columns: 1000, weights, bias: Float64Array.of(1, 2, 3) });
  const root = (weight) => Math.sign(weight) * Math.sqrt(Math.abs(weight));
  const errors = weights.map((weight, at) => Math.abs(root(weight) - root(linear.weights[at])));
  expect(Math.max(...errors)).toBeLessThan(4 / 127 / 2 + 1e-6);
  expect([linear.columns, [...linear.bias], state.codes.byteLength]).toEqual([1000, [1, 2, 3], 3000]);
});

test("a table of zeros stays zeros", () => {
  const { linear } = quantize({ columns: 1, weights: new Float32Array(2), bias: new Float64Array(2) });
  expect([...linear.weights]).toEqual([0, 0]);
});

test("refuses a learner that is not linear", async () => {
  await expect(quantized({ learner: decisionTree() }).fit(data)).rejects.toThrow("needs a linear learner");
});
