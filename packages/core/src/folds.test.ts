import fc from "fast-check";
import { expect, test } from "vitest";
import { classTotals, createRandom, deriveSeed, foldSplit, range, stratifiedFolds } from "./index.js";

test("each fold gets its share of each class", () => {
  const labels = range(100).map((row) => (row < 70 ? 0 : row < 90 ? 1 : 2));
  const folds = stratifiedFolds({ labels, classes: 3 }, 5, 1);
  for (let fold = 0; fold < 5; fold++) {
    expect([
      ...classTotals(
        foldSplit(folds, fold).test.map((row) => labels[row]),
        3,
      ),
    ]).toEqual([14, 4, 2]);
  }
});

test("a group is never split, and no fold is empty", () => {
  const rows = fc.array(fc.tuple(fc.nat(2), fc.nat(12)), { minLength: 2, maxLength: 60 });
  fc.assert(
    fc.property(rows, (pairs) => {
      const [labels, groups] = [0, 1].map((at) => Int32Array.from(pairs, (pair) => pair[at]));
      fc.pre(new Set(groups).size > 1);
      const { count, assignment } = stratifiedFolds({ labels, classes: 3, groups }, 5, 1);
      expect(new Set(assignment).size).toBe(count);
      groups.forEach((group, row) => expect(assignment[row]).toBe(assignment[groups.indexOf(group)]));
    }),
    { seed: 1 },
  );
});

test("random numbers follow their seed and their distribution", () => {
  const draw = (seed) => Array.from({ length: 20_000 }, createRandom(seed).normal);
  const values = draw(1);
  expect(draw(1)).toEqual(values);
  expect(draw(deriveSeed(1, 0))[0]).not.toBe(values[0]);
  expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(0, 1);
  expect(values.reduce((sum, value) => sum + value * value, 0) / values.length).toBeCloseTo(1, 1);
});
