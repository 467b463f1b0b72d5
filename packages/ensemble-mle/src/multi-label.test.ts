import {
  createCatalog,
  createRandom,
  decodeModelFile,
  denseMatrix,
  encodeModelFile,
  pipeline,
  range,
  zeros,
} from "@urdu-sa/core";
import { multiLabelReport } from "@urdu-sa/metrics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { asMultiLabel, fitMultiLabel, plugin, threeTier } from "./index.js";
import { centroid, testPlugin, wordCounts } from "./learners.fixture.js";
import { bestThreshold } from "./thresholds.js";

function labelled(rows, signal, seed = 1, columns = 4) {
  const random = createRandom(seed);
  const labels = Array.from(range(rows), () => [0, 1, 2].filter((label) => random.next() < [0.5, 0.3, 0.1][label]));
  const cells = labels.map((set) =>
    Array.from(range(columns), (c) => random.normal() + (set.includes(c) ? signal : 0)),
  );
  return { inputs: denseMatrix(cells), labels, classes: 3 };
}

test.each([
  ["a linear learner", centroid()],
  ["any other learner", centroid({ linear: false })],
  ["an ensemble", threeTier({ committees: [{ members: [centroid()] }], folds: 2 })],
])("%s learns several labels a row, and saves and loads", async (_, learner) => {
  const [data, unseen] = [labelled(300, 5), labelled(300, 5, 2)];
  const classifier = await fitMultiLabel(learner, data, { seed: 1 });
  expect(multiLabelReport(unseen.labels, await classifier.labels(unseen.inputs)).macro.f1).toBeGreaterThan(0.93);
  const file = encodeModelFile(classifier.save());
  const loaded = asMultiLabel(createCatalog([plugin, testPlugin]).classifier(decodeModelFile(file)));
  expect(await loaded.predict(unseen.inputs)).toEqual(await classifier.predict(unseen.inputs));
  expect(encodeModelFile(loaded.save())).toEqual(file);
  expect(encodeModelFile((await fitMultiLabel(learner, data, { seed: 1 })).save())).toEqual(file);
  await expect(classifier.labels(zeros(1, 9))).rejects.toThrow("trained on 4 columns, but was given 9");
});

test("one table answers as the labels' own classifiers do", async () => {
  const data = labelled(15, 1);
  const answers = async (linear) => (await fitMultiLabel(centroid({ linear }), data)).predict(data.inputs);
  expect([...(await answers(true)).values]).toEqual(
    [...(await answers(false)).values].map((p) => expect.closeTo(p, 5)),
  );
});

test.each([centroid(), threeTier({ committees: [{ members: [centroid()] }] })])(
  "thresholds come from held-out rows, so noise that can be memorised scores like naming every label: %#",
  async (learner) => {
    const { heldOut } = await fitMultiLabel(learner, labelled(200, 0, 1, 1000));
    [0.5, 0.3, 0.1].forEach((share, at) => expect(heldOut.f1[at]).toBeLessThan((2 * share) / (1 + share) + 0.12));
  },
);

test("three texts get their own labels back, with a label that all have and one that none has", async () => {
  const data = { inputs: ["a b", "c d", "e f"], labels: [[0, 1, 2], [1, 2], [2]], classes: 4 };
  const classifier = await fitMultiLabel(pipeline(wordCounts(), centroid()), data);
  expect(await classifier.labels(data.inputs)).toEqual(data.labels);
  expect(classifier.heldOut).toBeUndefined();
});

test("no cut has a better F1 than the chosen one", () => {
  const row = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(1), fc.integer({ min: 1, max: 3 }));
  const property = fc.property(fc.array(row, { minLength: 30, maxLength: 60 }), (rows) => {
    const total = (holds) => rows.filter(holds).reduce((sum, [, , weight]) => sum + weight, 0);
    fc.pre([0, 1].every((side) => rows.filter(([, truth]) => truth === side).length >= 5));
    const f1 = (cut) =>
      (2 * total(([p, y]) => y && p / 10 >= cut)) / (total(([p]) => p / 10 >= cut) + total(([, y]) => y));
    const column = (Type, read) => Type.from(rows, read);
    const cut = bestThreshold(
      column(Float64Array, ([p]) => p / 10),
      column(Int32Array, ([, y]) => y),
      column(Float64Array, ([, , w]) => w),
      5,
    );
    expect(f1(cut)).toBe(Math.max(...rows.map(([p]) => f1(p / 10))));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  [{ labels: [[0], [3]] }, "Row 1 has [3], but needs an array of labels from 0 to 2"],
  [{ labels: [[0], 1] }, "Row 1 has 1, but needs an array"],
  [{ labels: [[0]] }, "There are 2 rows, but 1 lists of labels"],
  [{ classes: 0 }, "1 or more labels"],
])("bad rows are named: %j", async (fault, message) => {
  await expect(fitMultiLabel(centroid(), { ...labelled(2, 1), ...fault })).rejects.toThrow(message);
});
