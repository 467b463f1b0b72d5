import { TrainingError, defineLearner, denseMatrix, pipeline, range, toSparse, zeros } from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { foldAverageKind } from "./cross-fitting.js";
import { bagging, blend, partitionedTiers, plugin, stacking, threeTier, voting } from "./index.js";
import { centroid, inTurn, noisyRows, testPlugin, wordCounts } from "./learners.fixture.js";
import { grouped, partitionRows } from "./partitions.js";

const members = [centroid(), centroid({ linear: false, sharpness: 2 })];
const committees = [{ members }, { members, combiner: centroid() }];

describe.each([
  ["partitionedTiers", partitionedTiers({ committees, top: centroid(), holdOut: 0.4 })],
  ["partitionedTiers, hard", partitionedTiers({ committees, inputs: "hard", partition: "bootstrap", holdOut: 0.4 })],
  ["stacking", stacking({ members, top: centroid() })],
  ["soft voting", voting({ members, weights: "accuracy" })],
  ["hard voting", voting({ members, rule: "hard", folds: false })],
  ["bagging", bagging({ learner: centroid(), bags: 4 })],
  ["bagging of a pipeline", bagging({ learner: pipeline(wordCounts(), centroid()), bags: 3, rule: "hard" })],
  ["fold average", foldAverageKind({ learner: members[1] })],
])("conformance: %s", (_, learner) => {
  const data = sampleRows(learner.accepts[0]);
  for (const { name, run } of conformanceChecks(learner, data, [plugin, testPlugin])) test(name, run);
});

describe("blend", () => {
  for (const { name, run } of conformanceChecks(blend(), noisyRows(inTurn(90, 3), 6, 3), [plugin])) test(name, run);

  test("finds the scale that makes a voter's logits true, and silences a voter that knows nothing", async () => {
    // With unit noise and a class's column raised by 1.5, the true log odds are 1.5 times the columns.
    const { linear } = await blend().fit(noisyRows(inTurn(6000, 3), 6, 1.5));
    expect(linear.weights[0]).toBeCloseTo(1.5, 1);
    expect(linear.weights[9]).toBeLessThan(0.05);
  });
});

const fixed = defineLearner({
  kind: "fixed",
  options: v.strictObject({ first: v.number() }),
  accepts: ["dense"],
  fit: (_, { first }) => first,
  classifier: (first) => ({ predict: ({ rows }) => denseMatrix(Array(rows).fill([first, 1 - first])) }),
});

describe("voting", () => {
  const data = { inputs: zeros(40, 1), labels: range(40).map((row) => Number(row >= 10)), classes: 2 };
  const voters = [0.9, 0.4, 0.4].map((first) => fixed({ first }));

  test.each([
    [{}, (0.9 + 0.4 + 0.4) / 3],
    [{ rule: "hard" }, 1 / 3],
    [{ weights: [2, 1, 0] }, (1.8 + 0.4) / 3],
    [{ weights: "accuracy" }, (0.25 * 0.9 + 0.75 * 0.8) / 1.75],
    [{ rule: "hard", weights: "accuracy" }, 0.25 / 1.75],
  ])("%j", async (options, first) => {
    const classifier = await voting({ members: voters, ...options }).fit(data);
    expect((await classifier.predict(zeros(1, 1))).values[0]).toBeCloseTo(first, 12);
    expect(classifier.scores.map(({ accuracy }) => accuracy)).toEqual([0.25, 0.75, 0.75, first > 0.5 ? 0.25 : 0.75]);
  });

  test("wrong weights are named", () => {
    expect(() => voting({ members: voters, weights: [1] })).toThrow("must hold 3 numbers, one a member, but holds 1");
    expect(() => voting({ members: voters, weights: "accuracy", folds: false })).toThrow("folds must be 2 or more");
  });
});

test("bagging scores each row by the bags that left it out", async () => {
  const noise = noisyRows(inTurn(200, 2), 600, 0);
  const { scores } = await bagging({ learner: centroid() }).fit(noise);
  expect(scores).toHaveLength(11);
  expect(scores.at(-1).accuracy).toBeLessThan(0.62);
  const signal = await bagging({ learner: centroid() }).fit(noisyRows(inTurn(200, 2), 2, 5));
  expect(signal.scores.at(-1).accuracy).toBeGreaterThan(0.97);
});

describe("partitions", () => {
  const data = grouped({ inputs: [], labels: range(100).map((row) => Number(row < 20)), classes: 2 });
  const deal = (partition) => partitionRows(data, partition, 4, 1).map((rows) => [...rows]);
  const rare = (rows) => rows.filter((row) => row < 20).length;

  test("disjoint parts share out every row, and folds are their complements", () => {
    expect(
      deal("disjoint")
        .flat()
        .sort((a, b) => a - b),
    ).toEqual([...range(100)]);
    expect(deal("disjoint").map(rare)).toEqual([5, 5, 5, 5]);
    deal("folds").forEach((rows, part) => expect(new Set([...rows, ...deal("disjoint")[part]]).size).toBe(100));
    expect(deal("folds").map((rows) => rows.length)).toEqual([75, 75, 75, 75]);
  });

  test("a bootstrap repeats rows, and a part of random size does not", () => {
    for (const rows of deal("bootstrap"))
      expect([rows.length, rare(rows), new Set(rows).size < 80]).toEqual([100, 20, true]);
    for (const rows of deal("random-size")) expect(new Set(rows).size).toBe(rows.length);
    expect(new Set(deal("random-size").map((rows) => rows.length)).size).toBeGreaterThan(1);
  });

  test("Algorithm 1 names what it cannot do", async () => {
    const unequal = [{ members }, { members: [centroid()] }];
    expect(() => partitionedTiers({ committees: unequal })).toThrow("the same number of members");
    await partitionedTiers({ committees: unequal, answering: "own" }).fit(sampleRows("dense", 20));
    await expect(partitionedTiers({ committees }).fit(sampleRows("dense", 9))).rejects.toThrow(
      "20 or more distinct rows",
    );
  });
});

test("a tier learner that takes only sparse rows is given them", async () => {
  const sparseOnly = defineLearner({
    kind: "sparse-only",
    accepts: ["sparse"],
    fit: (data) => centroid().fit({ ...data, inputs: toSparse(data.inputs) }),
    classifier: ({ predict }) => ({ predict }),
  });
  const data = sampleRows("dense");
  const classifier = await stacking({ members, top: sparseOnly(), guard: false }).fit(data);
  expect((await classifier.predict(data.inputs)).values[0]).toBeGreaterThan(0.9);
});

describe.each([
  ["threeTier", (members) => threeTier({ committees: [{ members }] })],
  ["partitionedTiers", (members) => partitionedTiers({ committees: [{ members }] })],
  ["stacking", (members) => stacking({ members })],
  ["voting", (members) => voting({ members })],
  ["bagging", (members) => bagging({ learner: voting({ members, folds: false }), bags: 3 })],
])("%s", (_, make) => {
  const data = noisyRows(inTurn(200, 2), 3, 2);

  function counted() {
    const count = { made: 0, disposed: 0, weighted: 0 };
    const learner = defineLearner({
      kind: "counted",
      accepts: ["dense"],
      fit: ({ weights, groups }) => void (count.made++, weights && groups && count.weighted++),
      classifier: () => ({
        predict: ({ rows }) => denseMatrix(Array(rows).fill([0.5, 0.5])),
        dispose: () => count.disposed++,
      }),
    })();
    return { count, learner };
  }

  test("a failing member stops the training with its name and cause, and what was made is freed", async () => {
    const cause = new RangeError("out of memory");
    const broken = defineLearner({ kind: "broken", accepts: ["dense"], fit: () => Promise.reject(cause) })();
    const [before, after] = [counted(), counted()];
    const error = await make([before.learner, { name: "mine", learner: broken }, after.learner])
      .fit(data)
      .catch((e) => e);
    expect(error).toBeInstanceOf(TrainingError);
    expect(error.message).toMatch(/The member ".*mine" failed: out of memory$/);
    expect(error.cause.cause ?? error.cause).toBe(cause);
    expect(before.count.disposed).toBe(before.count.made);
    expect([before.count.made > 0, after.count.made]).toEqual([true, 0]);
  });

  test("a signal stops it with the signal's reason", async () => {
    const { count, learner } = counted();
    const stop = new AbortController();
    const onProgress = () => stop.abort("enough");
    await expect(make([learner, learner]).fit(data, { signal: stop.signal, onProgress })).rejects.toBe("enough");
    await new Promise((resolve) => setTimeout(resolve, 10));
    expect(count.disposed).toBe(count.made);
    expect(count.made).toBeLessThanOrEqual(2);
  });

  test("weights and groups reach members, progress ends complete, and dispose frees each classifier once", async () => {
    const { count, learner } = counted();
    const steps = [];
    const weighted = { ...data, weights: new Float64Array(200).fill(2), groups: range(200) };
    (await make([learner]).fit(weighted, { onProgress: (step) => steps.push(step) })).dispose();
    expect(count).toEqual({ made: count.made, disposed: count.made, weighted: count.made });
    const last = steps.findLast(({ stage }) => stage === "Tier 0");
    expect(last.done).toBe(last.total);
  });
});
