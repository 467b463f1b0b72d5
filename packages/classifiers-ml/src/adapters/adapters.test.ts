import { argmaxRows, createRandom, denseMatrix, deriveSeed, range } from "@urdu-sa/core";
import LogisticRegression from "ml-logistic-regression";
import { Matrix } from "ml-matrix";
import { RandomForestClassifier } from "ml-random-forest";
import { expect, test } from "vitest";
import { kernelSvm, mlLogisticRegression, mlRandomForest } from "../index.js";

const random = createRandom(0);
const labels = range(90).map((row) => row % 3);
const rows = Array.from(labels, (label) => [0, 1, 2].map((c) => random.below(5) + (c === label ? 2 : 0)));
const data = { inputs: denseMatrix(rows), labels, classes: 3 };
const halves = rows.map((row) => row.map((value) => value + 0.5 * random.below(2)));
const labelsOf = async (learner) => [...argmaxRows(await (await learner.fit(data)).predict(denseMatrix(halves)))];

test("loading LIBSVM leaves the host's handlers as they were", async () => {
  const events = ["unhandledRejection", "uncaughtException"];
  const before = events.map((event) => process.listeners(event));
  await kernelSvm().fit(data);
  expect(events.map((event) => process.listeners(event))).toEqual(before);
});

test("the logistic adapter answers as its library does", async () => {
  const model = new LogisticRegression({ numSteps: 40, learningRate: 1e-3 });
  const withOnes = (table) => new Matrix(table.map((row) => [...row, 1]));
  model.train(withOnes(rows), Matrix.columnVector([...labels]));
  expect(await labelsOf(mlLogisticRegression({ steps: 40, learningRate: 1e-3 }))).toEqual(
    model.predict(withOnes(halves)),
  );
});

test("the forest adapter answers as its library does, on thresholds too", async () => {
  const model = new RandomForestClassifier({ nEstimators: 1, seed: deriveSeed(0, 0) | 0, noOOB: true });
  model.train(rows, [...labels]);
  expect(await labelsOf(mlRandomForest({ trees: 1 }))).toEqual(model.predict(halves));
});
