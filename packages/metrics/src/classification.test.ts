import { InputError, OptionError } from "@urdu-sa/core";
import { expect, test } from "vitest";
import * as m from "./index.js";

test("a null prediction is wrong, lowers coverage, and is no class", () => {
  const report = m.classificationReport(["a", "a", "b", "b"], ["a", null, "b", "a"]);
  expect(report).toMatchObject({ accuracy: 0.5, coverage: 0.75, micro: { precision: 2 / 3, recall: 0.5 } });
  expect(report.confusion).toEqual({
    labels: ["a", "b"],
    counts: [
      [1, 0],
      [1, 1],
    ],
    unanswered: [1, 0],
  });
  expect(report.mcc).toBeCloseTo(m.mcc(["a", "a", "b", "b"], ["a", "other", "b", "a"]), 12);
});

test("no answer is not the answer 'no labels'", async () => {
  expect(m.multiLabelReport([[], [], ["a"]], [[], null, ["a", "a"]])).toMatchObject({
    accuracy: 2 / 3,
    coverage: 2 / 3,
  });
  expect((await m.scoreIntervals([[], [], ["a"]], [[], null, ["a", "a"]])).accuracy.estimate).toBe(2 / 3);
});

test("labels are ordinary, and stay text in the table", () => {
  const labels = ["__proto__", "مثبت", "\u001b[2J"];
  const text = m.formatReport(m.classificationReport(labels, labels));
  expect(text).toContain("   1.0000    1.0000    1.0000         1  __proto__");
  expect(text).not.toContain("\u001b");
});

test("samples that never differ are not significant, and a constant gap is", async () => {
  expect((await m.wilcoxon([1, 2], [1, 2])).pValue).toBe(1);
  expect((await m.pairedTTest([1, 2], [1, 2])).pValue).toBe(1);
  expect((await m.mcnemar([1, 2], [1, 1], [1, 1])).pValue).toBe(1);
  expect(await m.pairedTTest([2, 3], [1, 2])).toMatchObject({ statistic: Infinity, pValue: 0 });
});

test("extreme evidence gives a p-value of 0, not an underflow error", async () => {
  const first = Array.from({ length: 5000 }, (_, at) => 100 + (at % 7));
  const zeros = first.map(() => 0);
  expect((await m.pairedTTest(first, zeros)).pValue).toBe(0);
  expect((await m.wilcoxon(first, zeros)).pValue).toBe(0);
});

test.each([
  [() => m.accuracy([1, 2], [1]), InputError, "actual has 2 rows, but predicted has 1"],
  [() => m.accuracy([], []), InputError, "no rows"],
  [() => m.accuracy("ab", "ab"), InputError, "actual must be an array"],
  [() => m.accuracy([1, NaN], [1, 1]), InputError, "Row 1 of actual is NaN"],
  [() => m.accuracy([1, null], [1, 1]), InputError, "Row 1 of actual is null"],
  [() => m.accuracy([1, 2], [1, undefined]), InputError, "Row 1 of predicted is undefined"],
  [() => m.accuracy([1, 2], ["1", "2"]), InputError, "all strings or all numbers"],
  [() => m.f1(["a"], ["c"], { labels: ["a", "b"] }), InputError, 'is "c", but the labels are "a", "b"'],
  [() => m.f1(["a"], ["a"], { labels: ["a", "a"] }), OptionError, "each label once"],
  [() => m.f1(["a"], ["a"], { positive: "b" }), OptionError, 'positive must be one of "a", but is "b"'],
  [() => m.f1(["a"], ["a"], { average: "mean" }), OptionError, /"macro".*but is "mean"/],
  [() => m.multiLabelReport([["a"]], ["a"]), InputError, "Row 0 of predicted must be an array of labels"],
  [() => m.logLoss([0], [[0.5, 0.9]]), InputError, "sum to 1"],
  [() => m.logLoss([0], [[NaN, 1]]), InputError, "Row 0 has the probabilities NaN, 1"],
  [() => m.logLoss(["a"], [[0.5, 0.5]]), InputError, "2 probabilities a row"],
  [() => m.logLoss(["c"], [{ a: 0.5, b: 0.5 }]), InputError, 'the labels are "a", "b"'],
  [() => m.rocCurve([1, 1], [0.1, 0.2]), InputError, "outside the class"],
  [() => m.rocCurve([1, 2], [0.1, 0.2]), InputError, "Row 1 of outcomes is 2"],
  [() => m.rocCurve([1, 0], [0.1, NaN]), InputError, "Row 1 of scores is NaN"],
  [() => m.reliabilityCurve([1], [2]), InputError, "from 0 to 1"],
  [() => m.cohenKappa([1, 2], [1, null]), InputError, "Row 1 of second is null"],
  [() => m.fleissKappa([[1, 1], [1]]), InputError, "item 1 has 1 and item 0 has 2"],
  [() => m.holm([0.5, 2]), InputError, "Row 1 of pValues is 2"],
  [() => m.pairedTTest([1], [2]), InputError, "2 or more pairs"],
  [() => m.wilcoxon([1, NaN], [2, 2]), InputError, "Row 1 of first is NaN"],
  [() => m.scoreIntervals([1], [1], { level: 95 }), OptionError, "level must be <1, but is 95"],
  [() => m.scoreIntervals([1], [1], { groups: [1, 2] }), InputError, "groups has 2"],
])("refuses bad input: %#", async (call, type, message) => {
  const result = (async () => call())();
  await expect(result).rejects.toThrow(type);
  await expect(result).rejects.toThrow(message);
});
