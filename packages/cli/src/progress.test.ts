import { expect, test } from "vitest";
import { progressLine } from "./progress.js";

test.each([
  [1, 4, 500, "Training: 25%"],
  [1, 4, 10_000, "Training: 25%, about 30 s left"],
  [1, 4, 100_000, "Training: 25%, about 5 min left"],
  [7, 0, 10_000, "Training"],
])("%i of %i after %i ms", (done, total, elapsed, line) => {
  expect(progressLine({ stage: "Training", done, total }, elapsed)).toBe(line);
});
