import {
  argmaxRows,
  defineFeaturizer,
  defineLearner,
  encodeModelFile,
  linearScores,
  pipeline,
  rowOf,
  zeros,
} from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { describe, expect, test } from "vitest";
import { plugin, threeTier } from "./index.js";
import { collapseCommittees } from "./collapse.js";
import { centroid, inTurn, noisyRows, testPlugin, wordCounts } from "./learners.fixture.js";

const tiersOf = (members, options = {}) =>
  threeTier({
    committees: [
      { name: "a", members, combiner: centroid() },
      { name: "b", members: members.slice(0, 1), combiner: centroid({ sharpness: 0.5 }) },
    ],
    top: centroid(),
    ...options,
  });
const linear = [centroid(), centroid({ sharpness: 0.3 })];
const largestGap = (a, b) => Math.max(...a.values.map((value, at) => Math.abs(value - b.values[at])));
const accuracy = async (classifier, { inputs, labels }) =>
  argmaxRows(await classifier.predict(inputs)).filter((label, row) => label === labels[row]).length / labels.length;

describe.each([
  ["linear", tiersOf(linear), "sparse"],
  ["mixed, on choices", tiersOf([centroid({ linear: false }), centroid()], { inputs: "hard", guard: false }), "dense"],
  ["refitted, on probabilities", tiersOf(linear, { inputs: "soft", refit: true }), "dense"],
  ["of pipelines", tiersOf(linear.map((member) => pipeline(wordCounts(), member))), "text"],
  ["nested", threeTier({ committees: [{ members: [tiersOf(linear), centroid()] }], folds: 2 }), "dense"],
])("conformance: %s", (_, learner, type) => {
  for (const { name, run } of conformanceChecks(learner, sampleRows(type), [plugin, testPlugin])) test(name, run);
});

describe("merging", () => {
  const data = noisyRows(inTurn(300, 3), 8, 1);

  test.each([1, 2000])("one table answers as the tiers do, with scores scaled by %d", async (sharpness) => {
    const combiner = centroid({ sharpness: sharpness ** -2 });
    const committees = [{ members: [centroid({ sharpness }), centroid()], combiner }, { members: linear }];
    const classifier = await threeTier({ committees, top: centroid(), guard: false }).fit(data);
    const votes = await classifier.votes(data.inputs);
    expect(classifier.linear.weights).toHaveLength(8 * 3);
    expect(votes[0].probabilities.values.includes(0)).toBe(sharpness > 1);
    expect(largestGap(await classifier.predict(data.inputs), votes.at(-1).probabilities)).toBeLessThan(1e-5);
  });

  test.each([2, 5, 33])("one table answers as the tiers do, with %d classes", async (classes) => {
    const rows = noisyRows(inTurn(200, classes), 33, 1);
    const classifier = await tiersOf(linear, { guard: false }).fit(rows);
    expect(classifier.linear !== undefined).toBe(classes <= 32);
    const top = (await classifier.votes(rows.inputs)).at(-1);
    expect(largestGap(await classifier.predict(rows.inputs), top.probabilities)).toBeLessThan(1e-5);
  });

  test("a member that is not linear, or a tier on probabilities, leaves no table", async () => {
    expect((await tiersOf([centroid({ linear: false })]).fit(data)).linear).toBeUndefined();
    expect((await tiersOf(linear, { inputs: "soft", guard: false }).fit(data)).linear).toBeUndefined();
  });

  test("collapsed committees keep their votes in a smaller file", async () => {
    const whole = await tiersOf(linear).fit(data);
    const collapsed = collapseCommittees(whole);
    const before = (await whole.votes(data.inputs)).filter(({ tier }) => tier > 0);
    const after = await collapsed.votes(data.inputs);
    expect(after.map(({ name }) => name)).toEqual(before.map(({ name }) => name));
    after.forEach((vote, at) => expect(largestGap(vote.probabilities, before[at].probabilities)).toBeLessThan(1e-5));
    expect(encodeModelFile(collapsed.save()).length).toBeLessThan(encodeModelFile(whole.save()).length);
  });

  test("collapsing passes the tables through the caller's function", async () => {
    const whole = await tiersOf(linear).fit(data);
    const narrow = (table) => ({ ...table, columns: 3, weights: table.weights.slice(0, 9) });
    const pruned = collapseCommittees(whole, (tables) => tables.map(narrow));
    expect([...pruned.linear.weights]).toEqual([...whole.linear.weights.slice(0, 9)].map((w) => expect.closeTo(w, 4)));
    expect(() => collapseCommittees(whole, (tables) => tables.slice(1))).toThrow("2 linear tables");
    const unmergeable = await tiersOf([centroid({ linear: false })]).fit(data);
    expect(() => collapseCommittees(unmergeable)).toThrow("Only a three-tier classifier of linear members");
  });
});

test("equal features are fitted once and applied once", async () => {
  const calls = { fit: 0, apply: 0 };
  const counted = defineFeaturizer({
    kind: "counted",
    accepts: ["dense"],
    produces: "dense",
    fit: (outputs) => (calls.fit++, { state: {}, outputs }),
    transform: () => ({ apply: (inputs) => (calls.apply++, inputs) }),
  });
  const data = sampleRows("dense");
  const members = [pipeline(counted(), centroid()), pipeline(counted(), centroid({ linear: false }))];
  await (await tiersOf(members).fit(data)).predict(data.inputs);
  expect(calls).toEqual({ fit: 1, apply: 1 });
});

test("linear members are fused with their features, beside members that are not linear", async () => {
  const calls = { fuse: 0, apply: 0 };
  const fusing = defineFeaturizer({
    kind: "fusing",
    accepts: ["dense"],
    produces: "dense",
    fit: (outputs) => ({ state: {}, outputs }),
    transform: () => ({
      apply: (inputs) => (calls.apply++, inputs),
      fuse: (model) => (calls.fuse++, { scores: (inputs) => linearScores(model, inputs) }),
    }),
  });
  const data = noisyRows(inTurn(200, 3), 6, 1);
  const members = [
    ...linear.map((one) => pipeline(fusing(), one)),
    centroid({ linear: false, sharpness: 9 }),
    centroid(),
  ];
  const classifier = await tiersOf(members, { guard: false }).fit(data);
  await classifier.predict(data.inputs);
  const answers = await classifier.predict(data.inputs);
  expect(calls).toEqual({ fuse: 1, apply: 0 });
  expect(largestGap(answers, (await classifier.votes(data.inputs)).at(-1).probabilities)).toBeLessThan(1e-5);
});

describe("scarce and useless rows", () => {
  test.each([2, 3, 4, 7, 10, 24, 40])("%d rows with nothing in common get their own labels back", async (rows) => {
    const data = noisyRows(inTurn(rows, Math.min(rows, 3)), 400, 0);
    expect(await accuracy(await tiersOf(linear).fit(data), data)).toBe(1);
  });

  test.each([1, 2, 4])("a class of %d rows among 200 is still named", async (size) => {
    const labels = inTurn(200, 2).fill(2, 0, size);
    const data = noisyRows(labels, 200, 4);
    const classifier = await tiersOf(linear).fit(data);
    expect(argmaxRows(await classifier.predict(data.inputs)).slice(0, size)).toEqual(labels.slice(0, size));
    expect(await accuracy(classifier, noisyRows(inTurn(200, 2), 200, 4, 2))).toBeGreaterThan(0.95);
  });

  test.each([0, 1])("a class of %d rows does not disturb an unguarded tier", async (size) => {
    const data = { ...noisyRows(inTurn(200, 2).fill(2, 0, size), 5, 4), classes: 3 };
    const classifier = await tiersOf(linear, { guard: false }).fit(data);
    const votes = await classifier.votes(data.inputs);
    expect(classifier.scores.at(-1).accuracy).toBeGreaterThan(0.95);
    expect(await accuracy(classifier, data)).toBeGreaterThan(0.95);
    expect(largestGap(await classifier.predict(data.inputs), votes.at(-1).probabilities)).toBeLessThan(1e-5);
  });

  test("with more weights to learn than rows, a tier is a blend", async () => {
    const { scores } = await tiersOf(linear).fit(noisyRows(inTurn(150, 10), 10, 4));
    expect(scores.at(-1).name).toBe("top (blend)");
    expect(scores.at(-1).accuracy).toBeGreaterThan(0.9);
  });

  test("rows that are all one group still train", async () => {
    const data = { ...sampleRows("dense"), groups: new Int32Array(90) };
    expect(await accuracy(await tiersOf(linear).fit(data), data)).toBeGreaterThan(0.9);
  });

  test("random labels give chance accuracy and low confidence, though the members are sure", async () => {
    const classifier = await threeTier({ committees: [{ members: [centroid({ sharpness: 5 })] }] }).fit(
      noisyRows(inTurn(600, 2), 100, 0),
    );
    const [member, , top] = await classifier.votes(noisyRows(inTurn(200, 2), 100, 0, 2).inputs);
    const confidence = ({ probabilities }) =>
      inTurn(200, 200).reduce((sum, row) => sum + Math.max(...rowOf(probabilities, row)) / 200, 0);
    expect(confidence(member)).toBeGreaterThan(0.8);
    expect(confidence(top)).toBeLessThan(0.56);
    expect(Math.abs(classifier.scores.at(-1).accuracy - 0.5)).toBeLessThan(0.07);
  });

  test("a tier learner that loses to its best voter is replaced, and the score says so", async () => {
    const deaf = defineLearner({
      kind: "deaf",
      accepts: ["dense"],
      fit: () => ({}),
      classifier: () => ({ predict: ({ rows }) => ({ ...zeros(rows, 2), values: zeros(rows, 2).values.fill(0.5) }) }),
    });
    const data = noisyRows(inTurn(300, 2), 5, 3);
    const guarded = await tiersOf(linear, { top: deaf() }).fit(data);
    expect(guarded.scores.at(-1).name).toBe("top (blend)");
    expect(await accuracy(guarded, data)).toBeGreaterThan(0.95);
    expect(await accuracy(await tiersOf(linear, { top: deaf(), guard: false }).fit(data), data)).toBe(0.5);
  });
});

test("every voter has a name, a tier, a held-out score and a time", async () => {
  const members = [centroid(), centroid(), { name: "soft", learner: centroid({ sharpness: 0.1 }) }];
  const { scores } = await tiersOf(members, { guard: false }).fit(sampleRows("dense"));
  expect(scores.map(({ name, tier }) => `${tier} ${name}`)).toEqual([
    "0 a/centroid 1",
    "0 a/centroid 2",
    "0 a/soft",
    "0 b/centroid",
    "1 a",
    "1 b",
    "2 top",
  ]);
  for (const { accuracy, seconds } of scores) expect(accuracy > 0.9 && seconds > 0).toBe(true);
});

test.each([
  [{ committees: [] }, "committees must hold at least one committee"],
  [{ committees: [{ members: [] }] }, "committees.0.members must hold at least one learner"],
  [{ committees: [{ members: ["svm"] }] }, "committees.0.members.0 must be a learner"],
  [{ committees: [{ members: [centroid(), pipeline(wordCounts(), centroid())] }] }, "the same kind of rows"],
  [{ committees: [{ members: linear }], top: pipeline(wordCounts(), centroid()) }, "top must take dense or sparse"],
  [{ committees: [{ members: linear }], folds: 1 }, "folds must be >=2, but is 1"],
])("wrong options are named: %#", (options, message) => expect(() => threeTier(options)).toThrow(message));
