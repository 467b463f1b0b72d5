import {
  createRandom,
  classTotals,
  defineLearner,
  denseMatrix,
  range,
  rowOf,
  toDense,
  toSparse,
  zeros,
} from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import { calibrated, gaussianBayes, resampled, smote } from "./index.js";
import { neighborFinder } from "./resampling/neighbors.js";

const ROWS = 120;
const labels = range(ROWS).map((row) => (row % 8 < 5 ? 0 : row % 8 < 7 ? 1 : 2));
/** Row r is 1 in column r alone, so any blend of rows shows which rows it came from. */
const inputs = denseMatrix(Array.from(range(ROWS), (row) => Array.from(range(ROWS), (c) => Number(c === row))));
const data = { inputs, labels, classes: 3, groups: range(ROWS).map((row) => row >> 1) };

const sourcesOf = (matrix) => new Set(toSparse(matrix).indices);

/** A learner that records what it trained on, and what each of its classifiers was then asked. */
function createSpy() {
  const fits = [];
  const spy = defineLearner({
    kind: "spy",
    accepts: ["dense", "sparse"],
    fit: (given) => fits.push({ given, asked: [] }) - 1,
    classifier: (fit) => ({
      predict(asked) {
        fits[fit].asked.push(...sourcesOf(asked));
        const answers = zeros(asked.rows, 3);
        answers.values.fill(1 / 3);
        return answers;
      },
    }),
  });
  return { learner: spy(), fits };
}

describe("no classifier is asked about a row, or a group, that it learnt from", () => {
  const stacks = {
    calibration: (learner) => calibrated({ learner }),
    "SMOTE inside folds": (learner) => calibrated({ learner: smote({ learner }) }),
    "folds inside SMOTE": (learner) => smote({ learner: calibrated({ learner }) }),
    "resampling inside folds": (learner) => calibrated({ learner: resampled({ learner }) }),
    "folds inside resampling": (learner) => resampled({ learner: calibrated({ learner }) }),
  };
  const sets = { grouped: data, "sparse, ungrouped": { ...data, inputs: toSparse(inputs), groups: undefined } };
  for (const [form, set] of Object.entries(sets)) {
    test.each(Object.keys(stacks))(`%s, ${form}`, async (name) => {
      const { learner, fits } = createSpy();
      await stacks[name](learner).fit(set);
      const groupOf = (row) => set.groups?.[row] ?? row;
      expect(new Set(fits.flatMap(({ asked }) => asked)).size).toBe(ROWS);
      for (const { given, asked } of fits) {
        const learnt = new Set([...sourcesOf(given.inputs)].map(groupOf));
        expect(asked.filter((row) => learnt.has(groupOf(row)))).toEqual([]);
      }
    });
  }
});

test.each([
  [smote, {}, [75, 75, 75]],
  [smote, { ratio: 0.32 }, [75, 30, 24]],
  [resampled, {}, [75, 75, 75]],
  [resampled, { method: "under" }, [15, 15, 15]],
  [resampled, { method: "under", ratio: 0.4 }, [38, 30, 15]],
])("resampler %# with %j gives the classes their sizes", async (wrap, options, sizes) => {
  const { learner, fits } = createSpy();
  await wrap({ learner, ...options }).fit(data);
  expect([...classTotals(fits[0].given.labels, 3)]).toEqual(sizes);
});

test.each([denseMatrix, (rows) => toSparse(denseMatrix(rows))])(
  "SMOTE's rows lie between near neighbours",
  async (form) => {
    const rows = [[1, 0], [0, 1], [101, 0], [100, 1], ...new Array(40).fill([50, 50])];
    const { learner, fits } = createSpy();
    await smote({ learner, neighbors: 1 }).fit({
      inputs: form(rows),
      labels: range(44).map((row) => Number(row >= 4)),
      classes: 2,
    });
    const made = toDense(fits[0].given.inputs);
    expect(made.rows).toBe(80);
    for (let row = 44; row < 80; row++) {
      const [x, y] = rowOf(made, row);
      expect((x + y) % 100).toBeCloseTo(1, 4);
      expect(y * (1 - y)).toBeGreaterThan(0);
    }
  },
);

test("the neighbours are those that a full sort finds", () => {
  const random = createRandom(2);
  const rows = Array.from({ length: 40 }, () => Array.from({ length: 9 }, () => random.below(2) * random.normal()));
  const findNearest = neighborFinder(toSparse(denseMatrix(rows)), 4);
  rows.forEach((row, at) => {
    const distance = (other) => Math.hypot(...row.map((value, c) => value - rows[other][c]));
    expect(findNearest(at)).toEqual([...rows.keys()].sort((a, b) => distance(a) - distance(b)).slice(1, 5));
  });
});

test.each(["temperature", "sigmoid", "isotonic"])("%s calibration cures overconfidence", async (method) => {
  // Six copies of one column make Bayes count its evidence six times. At 0.5 the true log odds are 1.
  const random = createRandom(4);
  const labels = range(4000).map((row) => row % 2);
  const inputs = denseMatrix(Array.from(labels, (label) => new Array(6).fill(random.normal() + 2 * label - 1)));
  const answer = async (learner) =>
    (await (await learner.fit({ inputs, labels, classes: 2 })).predict(denseMatrix([new Array(6).fill(0.5)])))
      .values[1];
  expect(await answer(gaussianBayes())).toBeGreaterThan(0.99);
  expect(Math.abs((await answer(calibrated({ learner: gaussianBayes(), method }))) - 0.731)).toBeLessThan(0.06);
});
