import { rowOf, toDense } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { keystrokes } from "./keystrokes.js";

const TEXTS = ["Acha hai!!", "acha  hai", "یہ اچھا ہے ۔", "hai 😍", ""];

test("its products are those of unit rows of distinct runs, weighted by inverse document frequency", async () => {
  const runs = TEXTS.map((text) => `^${text}$`).map(
    (text) => new Set([1, 2, 3].flatMap((size) => text.split("").map((_, at) => text.slice(at, at + size)))),
  );
  const weight = (run) => Math.log((1 + runs.length) / (1 + runs.filter((set) => set.has(run)).length)) + 1;
  const product = (a, b) => [...a].reduce((sum, run) => sum + (b.has(run) ? weight(run) ** 2 : 0), 0);
  const rows = toDense((await keystrokes({ longest: 3, minCount: 1 }).fit(TEXTS)).outputs);
  for (const [row, a] of runs.entries()) {
    for (const [other, b] of runs.entries()) {
      const found = rowOf(rows, row).reduce((sum, value, c) => sum + value * rowOf(rows, other)[c], 0);
      expect(found).toBeCloseTo(product(a, b) / Math.sqrt(product(a, a) * product(b, b)), 5);
    }
  }
});

test("masked, it sees layout and not words", async () => {
  const { transform } = await keystrokes({ masked: true, minCount: 1 }).fit(TEXTS);
  const rows = toDense(await transform.apply(["Acha hai!! یہ", "Bura tha!! خراب", "acha hai!! یہ"]));
  expect(rowOf(rows, 1)).toEqual(rowOf(rows, 0));
  expect(rowOf(rows, 2)).not.toEqual(rowOf(rows, 0));
});

test("rare runs are dropped, and it reads the same once saved", async () => {
  const { transform, outputs } = await keystrokes({ longest: 1 }).fit(["ab", "ac", "ad"]);
  expect(outputs.columns).toBe(3);
  expect(await keystrokes.restore(transform.save()).apply(["ab", "ac", "ad"] as never)).toEqual(outputs);
});
