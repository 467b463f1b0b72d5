import { expect, test } from "vitest";
import { batchesOf } from "./remote-model.js";

test("batches cover every text once, and are cut by count or by size", () => {
  expect([...batchesOf([])]).toEqual([]);
  expect([...batchesOf(Array(4001).fill(null))].flat()).toEqual([0, 2000, 2000, 4000, 4000, 4001]);
  expect([...batchesOf(["a".repeat(600_000), "a".repeat(300_000), "a".repeat(300_000), "a"])].flat()).toEqual([
    0, 1, 1, 3, 3, 4,
  ]);
});
