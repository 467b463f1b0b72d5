import {
  argmaxRows,
  createRandom,
  denseMatrix,
  foldSplit,
  range,
  rowOf,
  stratifiedFolds,
  subset,
  takeRows,
  toSparse,
} from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { describe, expect, test } from "vitest";
import { linearSvm, nbsvm } from "./index.js";

for (const learner of [linearSvm, nbsvm]) {
  describe(`${learner.kind} conforms`, () => {
    for (const { name, run } of conformanceChecks(learner(), sampleRows("sparse"), [{ kinds: [learner] }]))
      test(name, run);
  });
}

function noisyRows(rows, columns, classes, signal = 0.5) {
  const random = createRandom(3);
  const labels = range(rows).map((row) => row % classes);
  const cells = Array.from(labels, (label) =>
    Array.from({ length: columns }, (_, column) =>
      random.next() < 0.15 + (column % classes === label ? signal : 0) ? 0.5 : 0,
    ),
  );
  return { cells, data: { inputs: toSparse(denseMatrix(cells)), labels, classes } };
}

/** Gradient descent on |w|²/2 + Σ cost · max(0, 1 − y·w·x)², with the bias as a last column of ones. */
function slowSvm(cells, signs, costs) {
  const rows = cells.map((row) => [...row, 1]);
  let weights = rows[0].map(() => 0);
  for (let step = 0; step < 4000; step++) {
    const slacks = rows.map((row, r) => Math.max(0, 1 - signs[r] * row.reduce((sum, x, c) => sum + x * weights[c], 0)));
    weights = weights.map(
      (w, c) => w - 0.004 * (w - rows.reduce((sum, row, r) => sum + 2 * costs[r] * slacks[r] * signs[r] * row[c], 0)),
    );
  }
  return weights;
}

/** Margins are scaled by one factor into probabilities, so only the direction can be compared. */
const direction = (values) => values.map((value) => expect.closeTo(value / Math.hypot(...values), 3));
const unit = (values) => values.map((value) => value / Math.hypot(...values));
const weightsFor = ({ weights, bias }, label) => [
  ...weights.filter((_, at) => at % bias.length === label),
  bias[label],
];

test("the SVM reaches the optimum, with row and class weights", async () => {
  const { cells, data } = noisyRows(45, 9, 3);
  const weights = Float64Array.from(data.labels, (_, row) => (row % 4) / 2);
  const classWeight = [1, 2, 0.5];
  const { linear } = await linearSvm({ c: 0.5, classWeight }).fit({ ...data, weights });
  const costs = weights.map((weight, row) => 0.5 * weight * classWeight[data.labels[row]]);
  for (const label of [0, 2]) {
    const expected = slowSvm(
      cells,
      data.labels.map((own) => (own === label ? 1 : -1)),
      costs,
    );
    expect(unit(weightsFor(linear, label))).toEqual(direction(expected));
  }
});

test("NBSVM is the SVM on columns scaled by their log-count ratios", async () => {
  const { cells, data } = noisyRows(40, 8, 2);
  const shares = (label) => {
    const counts = cells[0].map((_, c) => 1 + cells.filter((row, r) => data.labels[r] === label && row[c] > 0).length);
    return counts.map((count) => count / counts.reduce((a, b) => a + b));
  };
  const ratios = shares(1).map((share, c) => Math.log(share / shares(0)[c]));
  const scaled = cells.map((row) => row.map((x, c) => x * ratios[c]));
  const expected = slowSvm(
    scaled,
    data.labels.map((label) => 2 * label - 1),
    cells.map(() => 1),
  );
  const { linear } = await nbsvm({ floor: 0 }).fit(data);
  expect(unit(weightsFor(linear, 1))).toEqual(direction(expected.map((weight, c) => weight * (ratios[c] ?? 1))));
});

test.each([2, 3, 4, 7, 20])("all folds at once equal one fold at a time, with %i classes", async (classes) => {
  const { data } = noisyRows(200, 40, classes);
  const folds = stratifiedFolds(data, 5, 1);
  const centred = (row) => Array.from(row, (p) => Math.log(p / row[0]));
  for (const learner of [linearSvm({ tolerance: 1e-4 }), nbsvm({ tolerance: 1e-4 })]) {
    const { heldOut } = await learner.crossFit(data, folds);
    const { train, test: rows } = foldSplit(folds, 3);
    const alone = await (await learner.fit(subset(data, train))).predict(takeRows(data.inputs, rows));
    const together = [...rows].flatMap((row) => centred(rowOf(heldOut, row)));
    expect(unit(together)).toEqual(direction([...rows].flatMap((_, at) => centred(rowOf(alone, at)))));
  }
});

test.each([0, 0.1])("confidence on new rows is near the accuracy, at signal %d", async (signal) => {
  const { data } = noisyRows(3000, 150, 3, signal);
  const { train, test: rows } = foldSplit(stratifiedFolds(data, 3, 1), 0);
  const answers = await (await linearSvm({ c: 0.05 }).fit(subset(data, train))).predict(takeRows(data.inputs, rows));
  const chosen = argmaxRows(answers);
  const confidence = chosen.reduce((sum, label, at) => sum + rowOf(answers, at)[label], 0) / rows.length;
  const accuracy = chosen.filter((label, at) => label === data.labels[rows[at]]).length / rows.length;
  expect(Math.abs(confidence - accuracy)).toBeLessThan(0.07);
});

test("a matrix that passes through the window gives the model of one that fits", async () => {
  const { cells, data } = noisyRows(2200, 2000, 3, 0.02);
  const offsets = range(2201).map((row) => 2000 * row);
  const withZeros = {
    ...data.inputs,
    offsets,
    indices: range(4_400_000).map((at) => at % 2000),
    values: Float32Array.from(cells.flat()),
  };
  const folds = stratifiedFolds(data, 3, 1);
  const fit = async (inputs) => (await linearSvm({ passes: 3 }).crossFit({ ...data, inputs }, folds)).heldOut;
  expect(await fit(withZeros)).toEqual(await fit(data.inputs));
});
