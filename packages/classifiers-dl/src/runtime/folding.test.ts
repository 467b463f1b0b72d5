import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { useBackend } from "../fixtures/backends.js";
import { createFolding } from "./folding.js";

test("a word is computed once, until the table is full", async () => {
  const { fold, dispose } = createFolding(await useBackend("wasm"), 4);
  const parameter = {};
  const computedFor = (words) =>
    tf.tidy(() => {
      let computed = [];
      const triple = (table) => ((computed = [...table.dataSync()]), tf.mul(table, 3));
      const { table, rows } = fold((row) => `w${words[row]}`, tf.tensor2d(words, [words.length, 1]), parameter, triple);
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
