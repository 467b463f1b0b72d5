import { expect, test } from "vitest";
import { defineFeaturizer, denseMatrix, sideBySide, toDense, toSparse } from "./index.js";

const features = (produces, apply, accepts = ["text"]) =>
  defineFeaturizer({ kind: "stub", accepts, produces, fit: () => ({ state: {} }), transform: () => ({ apply }) })();
const lengths = features("dense", (texts) => denseMatrix(texts.map((text) => [text.length])));
const letters = features("sparse", (texts) =>
  toSparse(denseMatrix(texts.map((text) => [+text.includes("a"), +text.includes("b")]))),
);

test("each row has the first features' columns, then the second's", async () => {
  const { outputs, transform } = await sideBySide(letters, lengths).fit(["ab", "", "bbb"]);
  expect([...toDense(outputs).values]).toEqual([1, 1, 2, 0, 0, 0, 0, 1, 3]);
  expect(outputs.blocks).toEqual([
    { name: "first", start: 0, end: 2 },
    { name: "second", start: 2, end: 3 },
  ]);
  expect([...toDense(await transform.apply(["aaaa"])).values]).toEqual([1, 0, 4]);
});

test("features that cannot stand side by side are refused", () => {
  expect(() => sideBySide(letters, features("text", String))).toThrow("second must produce sparse or dense rows");
  expect(() => sideBySide(letters, features("dense", toDense, ["sparse"]))).toThrow("same kind of rows as first");
});
