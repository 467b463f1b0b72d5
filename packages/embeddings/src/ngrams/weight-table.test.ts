import { createRandom, range } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { WeightTable } from "./weight-table.js";

const settings = { idf: false, weights: { words: 1, characters: 2, sounds: 1, classes: 1, style: 1 } };

test.each([0, 1, 5, 1000, 65_535])("finds each of %i keys, and no other", (count) => {
  const random = createRandom(count);
  const all = Int32Array.from(new Set(range(3 * count + 9).map((at) => at && random.below(2 ** 29) << 3)));
  const keys = all.slice(0, count);
  const blocks = [{ name: "words", start: 0, end: count }];
  const state = { settings, keys, blocks, rarities: new Uint8Array(count), unseenRarity: 0 };
  const weights = Float32Array.from(keys, (_, column) => column + 1);
  const table = new WeightTable(state, { columns: count, weights, bias: Float64Array.of(0) });

  const found = Int32Array.of(...all.subarray(0, 100_000), 9);
  table.locate(found, found.length);
  const wrong = found.filter((row, at) => table.rows[row * table.stride + 1] !== (weights[at] ?? 0));
  expect(wrong).toHaveLength(0);
  // The last is an unknown run of characters, which still counts in the norm.
  expect(table.rows[found.at(-1) * table.stride]).toBe(4);
});
