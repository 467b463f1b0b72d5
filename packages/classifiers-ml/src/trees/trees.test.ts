import { argmaxRows, createRandom, denseMatrix, range, toSparse } from "@urdu-sa/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decisionTree, gradientBoosting, randomForest } from "../index.js";
import { binMatrix } from "./bins.js";

const settings = { seed: 1, numRuns: 40 };
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Whole numbers of both signs. The lower density takes the sparse path, and the higher the dense one. */
function randomTask(seed, density, classes, rows = 60, columns = 30) {
  const random = createRandom(seed);
  const cell = () => (random.next() < density ? random.below(9) - 4 : 0);
  const table = Array.from({ length: rows }, () => Array.from({ length: columns }, cell));
  const labels = range(rows).map((row) => (row < classes ? row : random.below(classes)));
  const weights = Float64Array.from(labels, () => 1 + random.below(3));
  return { table, data: { inputs: denseMatrix(table), labels, classes, weights } };
}

/** The best total of `merit` over both sides of any split, and the total for the tree's first split. */
function bestAndChosen(table, forest, minLeaf, merit) {
  const total = (column, threshold) => {
    const sides = [false, true].map((above) =>
      [...table.keys()].filter((row) => table[row][column] > threshold === above),
    );
    return sides.some((side) => side.length < minLeaf) ? -Infinity : sum(sides.map(merit));
  };
  const all = table[0].flatMap((_, column) => Array.from(range(9), (step) => total(column, step - 4.5)));
  return [Math.max(...all), total(forest.columns[0], forest.thresholds[0])];
}

const tasks = [fc.nat(), fc.constantFrom(0.06, 0.7), fc.integer({ min: 1, max: 3 })] as const;

test("a tree's split is the best of all by Gini impurity", () =>
  fc.assert(
    fc.asyncProperty(...tasks, async (seed, density, minLeaf) => {
      const { table, data } = randomTask(seed, density, 3);
      const { state } = await decisionTree({ maxDepth: 1, minLeaf }).fit(data);
      const [best, chosen] = bestAndChosen(table, state, minLeaf, (rows) => {
        const totals = [0, 1, 2].map((k) => sum(rows.map((row) => (data.labels[row] === k ? data.weights[row] : 0))));
        return sum(totals.map((total) => total ** 2)) / sum(totals);
      });
      expect(chosen).toBeCloseTo(best, 9);
    }),
    settings,
  ));

test.each([0.09, 1])(
  "a tree cuts midway between the very values where the class changes, at density %d",
  async (density) => {
    const random = createRandom(1);
    const values = Array.from({ length: 20_000 }, () => (random.next() < density ? Math.fround(random.normal()) : 0));
    const inputs = denseMatrix(values.map((value) => [value]));
    for (const cut of [-0.3, 0, 0.7]) {
      const labels = Int32Array.from(values, (value) => Number(value > cut));
      const { state } = await decisionTree().fit({ inputs, labels, classes: 2 });
      const [low, high] = [0, 1].map((side) => values.filter((_, row) => labels[row] === side));
      expect([...state.thresholds]).toEqual([(Math.max(...low) + Math.min(...high)) / 2, 0, 0]);
    }
  },
);

test("boosting's split is the best of all by Newton gain", () =>
  fc.assert(
    fc.asyncProperty(...tasks, async (seed, density, minLeaf) => {
      const task = randomTask(seed, density, 2);
      // Sparse columns get coarser bins, which lose nothing when only signs differ.
      const table = density < 0.1 ? task.table.map((row) => row.map(Math.sign)) : task.table;
      const { labels, weights } = task.data;
      const learner = gradientBoosting({ rounds: 1, leaves: 2, minLeaf, l2: 1 });
      const { state } = await learner.fit({ ...task.data, inputs: denseMatrix(table) });
      const prior = sum(weights.map((weight, row) => weight * labels[row])) / sum(weights);
      const [best, chosen] = bestAndChosen(table, state.forest, minLeaf, (rows) => {
        const gradient = sum(rows.map((row) => weights[row] * (prior - labels[row])));
        return gradient ** 2 / (sum(rows.map((row) => weights[row] * prior * (1 - prior))) + 1);
      });
      expect(chosen).toBeCloseTo(best, 4);
    }),
    settings,
  ));

test.each([
  [0.05, 400],
  [0.7, 12],
])("deep trees learn random labels by heart at density %d", async (density, columns) => {
  const { data } = randomTask(5, density, 4, 300, columns);
  const learners = [
    decisionTree(),
    randomForest({ trees: 3, bootstrap: false }),
    gradientBoosting({ rounds: 15, minLeaf: 1, learningRate: 0.5, l2: 0.1 }),
  ];
  for (const learner of learners) {
    const classifier = await learner.fit(data);
    expect(argmaxRows(await classifier.predict(toSparse(data.inputs)))).toEqual(data.labels);
  }
});

test("bins stay within their limit, and each value is in the bin that the edges give", () => {
  const sizes = [
    fc.oneof(fc.integer({ min: 4, max: 256 }), fc.integer({ min: 257, max: 1500 })),
    fc.constantFrom(3, 200, 600, 9000),
    fc.constantFrom(2, 50, 1e4),
  ] as const;
  fc.assert(
    fc.property(fc.nat(), ...sizes, (seed, bins, rows, spread) => {
      const random = createRandom(seed);
      const values = Array.from({ length: rows }, () => Math.round(spread * (random.normal() + (seed % 5) - 2)));
      const matrix = toSparse(denseMatrix(values.map((value) => [value])));
      const { edges, edgeStarts, grid } = binMatrix(matrix, { bins, minLeaf: 0, minSparseBin: 1 }, random);
      const own = edges.subarray(0, edgeStarts[1]);
      expect(own.length).toBeLessThan(bins);
      expect(values.every((value, row) => own.findLastIndex((edge) => value > edge) + 1 === grid[row])).toBe(true);
    }),
    settings,
  );
});
