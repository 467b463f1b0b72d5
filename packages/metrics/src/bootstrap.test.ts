import { createRandom } from "@urdu-sa/core";
import { expect, test } from "vitest";
import * as m from "./index.js";

const random = createRandom(3);
const draw = (length, make) => Array.from({ length }, (_, at) => make(at));
const guess = (actual, right) => actual.map((label) => (random.next() < right ? label : random.below(3)));
const pick = (values, rows) => Array.from(rows, (row) => values[row]);
const close = (interval) =>
  Object.fromEntries(Object.entries(interval).map(([key, x]) => [key, expect.closeTo(x, 12)]));

const actual = draw(90, () => random.below(3));
const options = { groups: draw(90, () => `g${random.below(40)}`), resamples: 200, seed: 5 };

test("intervals equal those from scoring each resample's rows", async () => {
  const predicted = guess(actual, 0.6).map((label, row) => (row % 11 ? label : null));
  const slow = (read) =>
    m.bootstrap(90, (rows) => read(m.classificationReport(pick(actual, rows), pick(predicted, rows))), options);
  const fast = await m.scoreIntervals(actual, predicted, options);
  expect(fast.accuracy).toEqual(close(await slow((report) => report.accuracy)));
  expect(fast.macroF1).toEqual(close(await slow((report) => report.macro.f1)));
  expect(fast.weightedF1).toEqual(close(await slow((report) => report.weighted.f1)));
  expect(fast.classes[1].recall).toEqual(close(await slow((report) => report.classes[1].recall)));
});

test("so do those for several labels a row, and differences averaged over runs", async () => {
  const sets = () => draw(90, () => ["a", "b", "c"].filter(() => random.next() < 0.5));
  const [truth, a1, a2, b] = draw(4, sets);
  const f1 = (run, rows) => m.multiLabelReport(pick(truth, rows), pick(run, rows)).macro.f1;
  const systems = [
    { name: "a", runs: [a1, a2] },
    { name: "b", runs: [b] },
  ];
  const { pairs } = await m.compareSystems(truth, systems, { ...options, metric: "macroF1" });
  const slow = await m.bootstrap(90, (rows) => (f1(a1, rows) + f1(a2, rows)) / 2 - f1(b, rows), options);
  expect(pairs[0].difference).toEqual(close(slow));
});

test("copies of a row add no evidence when they are grouped", async () => {
  const [a, b] = [guess(actual, 0.7), guess(actual, 0.5)];
  const copies = (values) => values.flatMap((value) => Array(10).fill(value));
  const groups = copies(draw(90, (row) => row));
  const once = await m.pairedBootstrap(actual, a, b, { resamples: 500 });
  const grouped = await m.pairedBootstrap(copies(actual), copies(a), copies(b), { resamples: 500, groups });
  expect(grouped).toEqual({ pValue: once.pValue, difference: close(once.difference) });
});

test("equal systems are called different about one time in twenty", async () => {
  let alarms = 0;
  for (let seed = 0; seed < 300; seed++) {
    const { pValue } = await m.pairedBootstrap(actual, guess(actual, 0.6), guess(actual, 0.6), {
      resamples: 300,
      seed,
    });
    if (pValue < 0.05) alarms++;
  }
  expect(alarms).toBeGreaterThan(2);
  expect(alarms).toBeLessThan(23);
});

test("three rows prove nothing", async () => {
  expect((await m.pairedBootstrap([1, 1, 1], [1, 1, 1], [0, 0, 0])).pValue).toBe(0.25);
});

test("every pair is tested, and Holm's correction decides", async () => {
  const weak = guess(actual, 0.2);
  const systems = Object.entries({ strong: guess(actual, 0.95), weak, twin: weak }).map(([name, run]) => ({
    name,
    runs: [run],
  }));
  const { pairs } = await m.compareSystems(actual, systems, { resamples: 1000 });
  expect(pairs.map(({ first, second, significant }) => [first, second, significant])).toEqual([
    ["strong", "weak", true],
    ["strong", "twin", true],
    ["weak", "twin", false],
  ]);
  expect(pairs.map(({ adjustedPValue }) => adjustedPValue)).toEqual(
    [6 / 1001, 6 / 1001, 1].map((p) => expect.closeTo(p, 9)),
  );
});

test("a resample without a rare class does not count as a recall of 0", async () => {
  const labels = ["rare", ...Array(30).fill("usual")];
  expect((await m.scoreIntervals(labels, labels)).classes[0].recall).toEqual({ estimate: 1, low: 1, high: 1 });
});
