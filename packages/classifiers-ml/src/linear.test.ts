import {
  createRandom,
  denseMatrix,
  foldSplit,
  linearScores,
  range,
  softmaxRows,
  stratifiedFolds,
  subset,
  takeRows,
  toSparse,
} from "@urdu-sa/core";
import { sampleRows } from "@urdu-sa/core/conformance";
import { describe, expect, test } from "vitest";
import { selectBlocks } from "./blocks.js";
import * as ml from "./index.js";

const furthest = (a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0);
const widen = (data, columns = 500) => ({ ...data, inputs: { ...toSparse(data.inputs), columns } });

/** Noisy copies of one signal for each class, with the rows sorted by class. */
function correlated(rows, classes, copies, shape = (value) => value) {
  const random = createRandom(3);
  const labels = range(rows).map((row) => Math.floor((row * classes) / rows));
  const inputs = denseMatrix(
    Array.from(labels, (label) => {
      const signal = Array.from(range(classes), (k) => random.normal() + (k === label ? 1.5 : 0));
      return Array.from(range(classes * copies), (c) => shape(signal[c % classes] + 0.02 * random.normal()));
    }),
  );
  return { inputs, labels, classes };
}

describe("logistic regression", () => {
  /** The objective's largest slope, a row at a time from its definition. At the optimum it is 0. */
  async function steepestSlope({ inputs, labels, classes }, classifier) {
    const { values } = await classifier.predict(inputs);
    const { offsets, indices, values: cells } = toSparse(inputs);
    const slopes = [...classifier.linear.weights, ...new Array(classes).fill(0)];
    labels.forEach((label, row) => {
      for (let k = 0; k < classes; k++) {
        const error = values[row * classes + k] - Number(k === label);
        for (let at = offsets[row]; at < offsets[row + 1]; at++) slopes[indices[at] * classes + k] += error * cells[at];
        slopes[inputs.columns * classes + k] += error;
      }
    });
    return Math.max(...slopes.map(Math.abs)) / labels.length;
  }

  test.each([
    ["enough rows to start on a sample", correlated(5000, 3, 5)],
    ["many classes", correlated(3000, 30, 1)],
    ["sparse rows", widen(correlated(300, 5, 2))],
  ])("reaches the optimum with %s", async (_, data) => {
    expect(await steepestSlope(data, await ml.logisticRegression().fit(data))).toBeLessThan(2e-5);
  });

  test("huge values give the answers of small ones with no penalty", async () => {
    const [small, huge] = [correlated(600, 3, 1), correlated(600, 3, 1, (value) => 1e25 * (value + 10))];
    const expected = await (await ml.logisticRegression({ c: 1e9 }).fit(small)).predict(small.inputs);
    const found = await (await ml.logisticRegression().fit(huge)).predict(huge.inputs);
    expect(furthest(found.values, expected.values)).toBeLessThan(1e-4);
  });
});

describe.each([
  ["multinomial Bayes", ml.multinomialBayes({ classWeight: [1, 2, 3] }), sampleRows("sparse")],
  ["complement Bayes", ml.complementBayes(), sampleRows("dense")],
  ["dense logistic regression", ml.logisticRegression({ classWeight: "balanced" }), correlated(2400, 3, 2)],
  ["sparse logistic regression", ml.logisticRegression(), widen(sampleRows("sparse"))],
])("cross-fitting %s", (_, learner, rows) => {
  const data = { ...rows, weights: Float64Array.from(rows.labels, (_, row) => 1 + (row % 2)) };
  const folds = stratifiedFolds(data, 3, 0);

  test("equals fitting each fold alone", async () => {
    const { heldOut, classifier } = await learner.crossFit(data, folds);
    const mean = new Float64Array(heldOut.values.length);
    for (let fold = 0; fold < 3; fold++) {
      const { train, test } = foldSplit(folds, fold);
      const alone = await learner.fit(subset(data, train));
      const expected = await alone.predict(takeRows(data.inputs, test));
      expect(furthest(takeRows(heldOut, test).values, expected.values)).toBeLessThan(1e-4);
      linearScores(alone.linear, data.inputs).values.forEach((score, at) => (mean[at] += score / 3));
    }
    const found = await classifier.predict(data.inputs);
    expect(furthest(found.values, softmaxRows({ ...heldOut, values: mean }).values)).toBeLessThan(1e-3);
  });

  test("a class with one row gets no share of its own held-out answer", async () => {
    const labels = data.labels.map((label, row) => (row === 0 ? 2 : label % 2));
    const { heldOut, classifier } = await learner.crossFit({ ...data, labels }, folds);
    expect(heldOut.values[2]).toBeLessThan(1e-9);
    expect(Math.min(...classifier.linear.bias)).toBeGreaterThan(-15);
  });
});

describe("blocks", () => {
  const data = widen(sampleRows("sparse"));
  const blocks = [
    { name: "words", start: 0, end: 6 },
    { name: "characters", start: 6, end: 500 },
  ];
  const inputs = { ...data.inputs, blocks };

  test.each(["multinomialBayes", "complementBayes", "bernoulliBayes", "logisticRegression"])(
    "%s answers as if the other columns were not there",
    async (name) => {
      const narrow = { ...selectBlocks(inputs, ["words"]), columns: 6 };
      expect(Math.max(...narrow.indices)).toBe(5);
      const expected = await (await ml[name]().fit({ ...data, inputs: narrow })).predict(narrow);
      const found = await (await ml[name]({ blocks: ["words"] }).fit({ ...data, inputs })).predict(inputs);
      expect(furthest(found.values, expected.values)).toBeLessThan(1e-4);
    },
  );

  test("an unknown block is named, with those there are", async () => {
    await expect(ml.randomForest({ blocks: ["wrods"] }).fit({ ...data, inputs })).rejects.toThrow(
      /"wrods".*words, characters/,
    );
  });
});

test("Bayes on counts refuses a negative value", async () => {
  const data = { inputs: denseMatrix([[1], [-2]]), labels: Int32Array.of(0, 1), classes: 2 };
  await expect(ml.multinomialBayes().fit(data)).rejects.toThrow(/Row 1 holds -2/);
});
