import { type DenseMatrix, defineFeaturizer, denseMatrix, pipeline, range, rowOf } from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { audition, blend, plugin, verdictsOf } from "./index.js";
import { centroid, inTurn, noisyRows, testPlugin } from "./learners.fixture.js";

// Column 0 tells of class 0 and column 1 of class 1. Column 2 is noise.
const data = noisyRows(inTurn(1200, 2), 3, 1.5);

function stage() {
  const log = { fitted: [] as string[], open: 0 };
  const column = defineFeaturizer({
    kind: "column",
    options: v.strictObject({ at: v.number() }),
    accepts: ["dense"],
    produces: "dense",
    fit: ({ rows }: DenseMatrix, { at }) => (log.fitted.push(`${at} on ${rows}`), log.open++, { state: at }),
    transform: (at) => ({
      apply: (inputs: DenseMatrix) => denseMatrix(Array.from(range(inputs.rows), (row) => [rowOf(inputs, row)[at]])),
      dispose: () => void log.open--,
    }),
  });
  return { log, reading: (name: string, at: number) => ({ name, learner: pipeline(column({ at }), centroid()) }) };
}

test("a candidate trains on all rows only if it adds to those seated before it", async () => {
  const { log, reading } = stage();
  const candidates = [reading("noise", 2), reading("news", 1), reading("echo", 1)];
  const classifier = await audition({ members: [reading("regular", 0)], candidates, sample: 400 }).fit(data);
  const verdicts = verdictsOf(classifier);
  expect(verdicts.map(({ name, rows, seated }) => [name, rows, seated])).toEqual([
    ["noise", 400, false],
    ["news", 400, true],
    ["echo", 400, false],
  ]);
  expect(log.fitted).toEqual(["0 on 1200", "2 on 400", "1 on 400", "1 on 1200"]);
  expect(classifier.scores.map(({ name }) => name)).toEqual(["regular", "news", "all/blend", "top"]);
  // One column is right 77% of the time and two 86%. Column 0 alone would call this row class 0.
  expect(classifier.scores.at(-1).accuracy).toBeGreaterThan(0.83);
  expect((await classifier.predict(denseMatrix([[1, 4, 0]]))).values[1]).toBeGreaterThan(0.9);
  classifier.dispose();
  expect(log.open).toBe(0);
});

test("a candidate for other sizes is never fitted", async () => {
  const { log, reading } = stage();
  const candidates = [
    { ...reading("small", 1), mostRows: 1199 },
    { ...reading("large", 2), leastRows: 1201 },
  ];
  expect(verdictsOf(await audition({ members: [reading("regular", 0)], candidates }).fit(data))).toEqual([]);
  expect(log.fitted).toEqual(["0 on 1200"]);
});

test.each([6, 60])("%d rows are too few to judge by, so all are seated", async (rows) => {
  const { log, reading } = stage();
  const learner = audition({ members: [reading("regular", 0)], candidates: [reading("noise", 2)] });
  expect(verdictsOf(await learner.fit(noisyRows(inTurn(rows, 2), 3, 1.5)))).toEqual([]);
  expect(log.fitted).toEqual([`0 on ${rows}`, `2 on ${rows}`]);
});

describe("conformance", () => {
  const candidates = [{ name: "sharp", learner: centroid({ linear: false, sharpness: 2 }) }];
  const learner = audition({ members: [centroid()], candidates, combiners: [blend(), centroid()], sample: 100 });
  for (const { name, run } of conformanceChecks(learner, sampleRows("dense", 120), [plugin, testPlugin]))
    test(name, run);
});
