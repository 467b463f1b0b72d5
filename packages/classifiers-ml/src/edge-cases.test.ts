import { InputError, OptionError, argmaxRows, denseMatrix, range, toSparse } from "@urdu-sa/core";
import { sampleRows } from "@urdu-sa/core/conformance";
import { describe, expect, test } from "vitest";
import * as ml from "./index.js";

const learners = [
  ml.multinomialBayes(),
  ml.complementBayes(),
  ml.bernoulliBayes(),
  ml.gaussianBayes(),
  ml.logisticRegression(),
  ml.linearSvm(),
  ml.nbsvm(),
  ml.decisionTree(),
  ml.randomForest({ trees: 15 }),
  ml.gradientBoosting({ rounds: 10 }),
  ml.kernelSvm(),
  ml.mlLogisticRegression({ steps: 30 }),
  ml.mlRandomForest({ trees: 5 }),
  ml.smote({ learner: ml.logisticRegression() }),
  ml.resampled({ learner: ml.logisticRegression() }),
  ml.calibrated({ learner: ml.logisticRegression() }),
];

const task = (rows, labels, classes = 3) => ({ inputs: denseMatrix(rows), labels: Int32Array.from(labels), classes });
const wide = (data) => ({ ...data, inputs: { ...toSparse(data.inputs), columns: 200 } });

const awkward = {
  "two rows": task(
    [
      [1, 0],
      [0, 1],
    ],
    [0, 2],
  ),
  "rows of zeros": task([[0], [0], [0]], [0, 1, 1]),
  "equal rows whose labels differ": task(
    [
      [2, 2],
      [2, 2],
      [2, 2],
    ],
    [0, 1, 2],
  ),
  "one class present": task(
    [
      [1, 0],
      [0, 1],
      [1, 1],
    ],
    [1, 1, 1],
  ),
};

describe.each(learners.map((learner) => [learner.description.kind, learner]))("%s", (_, learner) => {
  test.each(Object.keys(awkward))("gives probabilities for %s", async (name) => {
    for (const data of [awkward[name], wide(awkward[name])]) {
      const answers = await (await learner.fit(data)).predict(data.inputs);
      expect(answers.values.reduce((a, b) => a + b)).toBeCloseTo(answers.rows, 5);
      for (const label of argmaxRows(answers)) expect(data.labels).toContain(label);
    }
  });

  test("rows of weight 0 teach nothing", async () => {
    const data = sampleRows("dense");
    const weights = Float64Array.from(range(90), (row) => Number(row < 30));
    const labels = data.labels.map((label, row) => (row < 30 ? label : (label + 1) % 3));
    const answers = argmaxRows(await (await learner.fit({ ...data, labels, weights })).predict(data.inputs));
    expect(answers.filter((label, row) => label === data.labels[row]).length).toBeGreaterThan(60);
    await expect(learner.fit({ ...data, weights: weights.fill(0) })).rejects.toThrow(InputError);
  });

  test("heavy rows outvote light ones", async () => {
    const rows = Array.from(range(60), (row) => [row % 2, 1 - (row % 2), row % 2, 1 - (row % 2)]);
    const data = task(
      rows,
      Array.from(range(60), (row) => (row < 20 ? row % 2 : 1 - (row % 2))),
      2,
    );
    const weights = Float64Array.from(range(60), (row) => (row < 20 ? 6 : 1));
    const answers = await (await learner.fit({ ...data, weights })).predict(denseMatrix(rows.slice(0, 2)));
    expect([...argmaxRows(answers)]).toEqual([0, 1]);
  });
});

test.each([ml.randomForest({ trees: 100_000 }), ml.gradientBoosting({ rounds: 100_000 })])(
  "a signal stops $description.kind",
  async (learner) => {
    const controller = new AbortController();
    const onProgress = ({ done }) => done === 2 && controller.abort(new Error("stopped"));
    await expect(learner.fit(sampleRows("dense"), { signal: controller.signal, onProgress })).rejects.toThrow(
      "stopped",
    );
  },
);

test("a wrong option is named, with what is allowed and what was given", () => {
  expect(() => ml.randomForest({ trees: 0 })).toThrow(/trees must be >=1, but is 0/);
  expect(() => ml.randomForest({ features: 7 })).toThrow(/features must be <=1, but is 7/);
  expect(() => ml.kernelSvm({ kernel: "gauss" })).toThrow(/kernel must be .*"rbf".*"gauss"/);
  expect(() => ml.smote({})).toThrow(OptionError);
});

test("an adapter refuses a matrix too wide to make dense", async () => {
  const data = sampleRows("sparse");
  await expect(ml.kernelSvm().fit({ ...data, inputs: { ...data.inputs, columns: 1e6 } })).rejects.toThrow(
    /90 rows of 1000000 columns/,
  );
});
