import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { conformanceChecks, sampleRows } from "./conformance.js";
import * as core from "./index.js";

const { createCatalog, defineFeaturizer, defineLearner, denseMatrix, linearClassifier, pipeline, toDense } = core;

function sums({ inputs, labels, classes }, scale = 1) {
  const { columns, values } = toDense(inputs);
  const weights = new Float32Array(columns * classes);
  values.forEach(
    (value, at) => (weights[(at % columns) * classes + labels[Math.floor(at / columns)]] += (scale * value) / 50),
  );
  return { columns, weights, bias: new Float64Array(classes) };
}

const definition = {
  kind: "sums",
  accepts: ["dense"],
  options: v.strictObject({ scale: v.optional(core.positiveNumber(), 1) }),
  fit: (data, { scale }) => sums(data, scale),
  classifier: linearClassifier,
};
const summing = defineLearner(definition);
const densify = defineFeaturizer({
  kind: "densify",
  accepts: ["sparse"],
  produces: "dense",
  fit: () => ({ state: {} }),
  transform: () => ({ apply: toDense }),
});
const plugin = { kinds: [summing, densify] };
const catalog = createCatalog([core.plugin, plugin]);

describe("a pipeline conforms", () => {
  for (const { name, run } of conformanceChecks(pipeline(densify(), summing()), sampleRows("sparse"), [plugin]))
    test(name, run);
});

test.each([
  ["probabilities sum to 1", { classifier: (model) => ({ predict: (rows) => core.linearScores(model, rows) }) }],
  ["the same seed", { fit: (data) => sums(data, Math.random()) }],
  ["inputs are not mutated", { fit: (data) => (data.labels.reverse(), sums(data)) }],
  ["it learns", { fit: (data) => sums(data, -1) }],
  [
    "a batch equals",
    {
      classifier: (model) => ({
        predict: (rows) => linearClassifier({ ...model, bias: Float64Array.of(rows.rows, 0, 0) }).predict(rows),
      }),
    },
  ],
  [
    "saving and loading",
    {
      fit: (data) => ({ ...sums(data), [Symbol.for("lost")]: Float64Array.of(1, 0, 0) }),
      classifier: (model) => linearClassifier({ ...model, bias: model[Symbol.for("lost")] ?? model.bias }),
    },
  ],
  [
    "a fold's held-out",
    { crossFit: (data) => ({ state: sums(data), heldOut: linearClassifier(sums(data)).predict(data.inputs) }) },
  ],
])("the suite catches a learner that breaks: %s", async (name, fault) => {
  const faulty = defineLearner({ ...definition, ...fault });
  const checks = conformanceChecks(faulty(), sampleRows("dense"), [{ kinds: [faulty] }]);
  const check = checks.find((candidate) => candidate.name.startsWith(name));
  expect(check).toBeDefined();
  await expect(check.run()).rejects.toThrow();
});

test("a wrong option is named, with what is allowed and what was given", () => {
  expect(() => summing({ scale: -1 })).toThrow("sums: scale must be >0, but is -1.");
  expect(() => summing({ scael: 1 })).toThrow("sums: there is no option scael. The options are: scale.");
  expect(() => pipeline(densify(), pipeline(densify(), summing()))).toThrow(/learner must take the kind of rows/);
});

test("a wrong description is named by its path", () => {
  const recipe = (learner) => ({ kind: "pipeline", options: { features: { kind: "densify" }, learner } });
  expect(() => catalog.learner(recipe({ kind: "sums", options: { scale: "x" } }))).toThrow(
    /^At options.learner: sums: scale/,
  );
  expect(() => catalog.learner(recipe({ kind: "dl/cnn" }))).toThrow(/@urdu-sa\/classifiers-dl/);
  expect(() => catalog.learner(recipe({ kind: "sums", version: 2 }))).toThrow(/version 1/);
  expect(() => catalog.learner(Array.from({ length: 30 }).reduce(recipe, { kind: "sums" }))).toThrow(/at most 20/);
});

test("wrong data is named", async () => {
  const data = {
    inputs: denseMatrix([
      [1, 0],
      [0, 1],
    ]),
    labels: Int32Array.of(0, 1),
    classes: 2,
  };
  const fit = (change) => summing().fit({ ...data, ...change });
  await expect(
    fit({
      inputs: denseMatrix([
        [1, 0],
        [0, NaN],
      ]),
    }),
  ).rejects.toThrow("Row 1 holds NaN");
  await expect(fit({ labels: Int32Array.of(0, 2) })).rejects.toThrow("Row 1 has label 2");
  await expect(fit({ labels: Int32Array.of(0) })).rejects.toThrow("2 rows, but 1 labels");
  await expect(fit({ inputs: ["a", "b"] })).rejects.toThrow("takes dense rows, but was given text");
  const classifier = await fit({});
  expect(() => classifier.predict(denseMatrix([[1, 2, 3]]))).toThrow("trained on 2 columns, but was given 3");
});

test("offsets that start late or fall are named", async () => {
  const data = sampleRows("sparse");
  const fit = (row, offset) => {
    const inputs = { ...data.inputs, offsets: data.inputs.offsets.with(row, offset) };
    return pipeline(densify(), summing()).fit({ ...data, inputs });
  };
  await expect(fit(0, 1)).rejects.toThrow("offsets must start at 0, but start at 1");
  await expect(fit(3, 1e6)).rejects.toThrow("Row 3 runs from offset 1000000");
});

test("balanced class weights make every class count the same", () => {
  expect([...core.rowWeights({ labels: Int32Array.of(0, 0, 0, 1), classes: 3 }, "balanced")]).toEqual([
    2 / 3,
    2 / 3,
    2 / 3,
    2,
  ]);
});

test("lifted class weights raise only the small classes", () => {
  const labels = Int32Array.of(0, 0, 0, 0, 0, 0, 0, 1);
  expect([...core.rowWeights({ labels, classes: 2 }, "lifted")]).toEqual([1, 1, 1, 1, 1, 1, 1, 2]);
});
