import * as tf from "@tensorflow/tfjs-core";
import { createRandom, range } from "@urdu-sa/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { largestGap, useBackend } from "../fixtures/backends.js";
import { offsetsOf, runsOf } from "./selection.js";

const { cache } = await useBackend("wasm");
const HEIGHT = 6;

test("maxima of sums of narrow rows equal the obvious loop, at any width and scale", () => {
  const groupLists = fc.array(fc.array(fc.nat(HEIGHT - 1), { minLength: 1, maxLength: 5 }), { minLength: 1 });
  const scales = fc.constantFrom(0, 1e-9, 1, 1e9);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 70 }), groupLists, scales, (width, groups, scale) => {
      const random = createRandom(width);
      const values = Float32Array.from(range(HEIGHT * width), () => scale * (2 * random.next() - 1));
      const selection = {
        offsets: offsetsOf(groups.map(({ length }) => length)),
        rows: Int32Array.from(groups.flat()),
      };
      const { runs } = runsOf(Int32Array.of(0, groups.length), 3);
      const expected = Array.from(range((runs.length - 1) * width), (cell) => {
        const [run, column] = [Math.floor(cell / width), cell % width];
        const sumOf = (rows) => rows.reduce((sum, row) => sum + values[row * width + column], 0);
        return Math.max(...groups.slice(runs[run], runs[run + 1]).map(sumOf));
      });
      const found = tf.tidy(() =>
        cache.maxOfNarrowSums(cache.narrow(tf.tensor2d(values, [HEIGHT, width])), width, selection, runs).dataSync(),
      );
      expect(largestGap(found, expected)).toBeLessThanOrEqual((5 * scale) / 20_000);
    }),
    { seed: 1, numRuns: 200 },
  );
});
