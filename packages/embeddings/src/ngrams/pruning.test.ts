import { range, toDense } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { ngrams } from "./ngrams.js";
import { pruneNgrams } from "./pruning.js";

const texts = ["bohat acha phone", "bohat bura phone", "یہ فون اچھا ہے", "acha nahi"];

test("kept columns keep their values, in blocks that still tile the matrix", async () => {
  const { transform, outputs } = await ngrams({ characters: [2, 3], sounds: true, norm: "none" }).fit(texts);
  const kept = range(outputs.columns).filter((column) => column % 3 === 1);
  const pruned = await pruneNgrams(transform, kept).apply(texts);
  const expected = toDense(outputs).values.filter((_, cell) => (cell % outputs.columns) % 3 === 1);
  expect(toDense(pruned).values).toEqual(expected);
  expect(pruned.blocks.map(({ start, end }) => end - start)).toEqual(
    outputs.blocks.map(({ start, end }) => kept.filter((column) => column >= start && column < end).length),
  );
});

test("only the commonest words stay", async () => {
  const { transform } = await ngrams().fit([...texts, "phone"]);
  expect(pruneNgrams(transform, range(2), 1).state.commonWords).toBe("phone");
});

test("refuses hashed features, and columns that repeat or do not exist", async () => {
  const hashed = await ngrams({ buckets: 16 }).fit(texts);
  expect(() => pruneNgrams(hashed.transform, range(2))).toThrow("with a vocabulary");
  const { transform, outputs } = await ngrams().fit(texts);
  for (const columns of [[1, 1], [2, 0], [-1], [outputs.columns]]) {
    expect(() => pruneNgrams(transform, Int32Array.from(columns))).toThrow("must rise");
  }
});
