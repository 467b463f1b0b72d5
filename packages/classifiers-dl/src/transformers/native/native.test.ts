// ONNX Runtime is not installed here. `.ci/transformers` runs the graph, and compares it with the other runtimes.
import { createRandom } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { quantize } from "./encoder-graph.js";

test("weights come back within half a step, and no two products overflow 16 bits", () => {
  const [from, to, random] = [7, 4, createRandom(1)];
  const weights = Float32Array.from({ length: from * to }, (_, at) => random.normal() * Math.floor(at / from) ** 5);
  const { steps, scales } = quantize(weights, from, to);
  weights.forEach((weight, at) => {
    const unit = Math.floor(at / from);
    expect(Math.abs(steps[(at % from) * to + unit] - weight / scales[unit])).toBeLessThanOrEqual(0.5);
  });
  const largest = Math.max(...steps.map(Math.abs));
  expect(largest).toBeGreaterThan(60);
  expect(2 * 255 * largest).toBeLessThan(2 ** 15);
});
