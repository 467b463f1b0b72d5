import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { useBackend } from "../fixtures/backends.js";
import { createFolding } from "./folding.js";

test("a word is computed once, until the table is full", async () => {
  const { fold, dispose } = createFolding(await useBackend("wasm"), 4);
  const parameter = { shape: [1, 1] };
  const computedFor = (words) =>
    tf.tidy(() => {
      let computed = [];
      const triple = (table) => ((computed = [...table.dataSync()]), tf.mul(table, 3));
      const keys = words.map((word) => (word % 2 ? word : `w${word}`));
      const vectors = (some) => tf.tensor2d(Array.from(some, (row) => [words[row]]));
      const { table, rows } = fold({ keys, limit: 6, width: 1, vectors }, parameter, triple);
      const values = table.dataSync();
      expect(Array.from(rows, (row) => values[row])).toEqual(words.map((word) => 3 * word));
      return computed;
    });
  expect(computedFor([1, 2])).toEqual([1, 2]);
  expect(computedFor([2, 1])).toEqual([]);
  expect(computedFor([2, 3])).toEqual([3]);
  expect(computedFor([4, 5, 1])).toEqual([4, 5, 1]);
  expect(computedFor([1, 2, 3, 4, 5])).toEqual([1, 2, 3, 4, 5]);
  expect(computedFor([5])).toEqual([]);
  dispose();
});
