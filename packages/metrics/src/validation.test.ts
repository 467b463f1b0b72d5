import { defineLearner, denseMatrix, foldSplit, inlineExecutor, range, rowOf, softmaxRows } from "@urdu-sa/core";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { crossValidation as recorded } from "./fixtures/recorded.json";
import { crossValidate, gridSearch, kFold, learningCurve, logUniform, randomSearch } from "./index.js";

const data = { inputs: denseMatrix(recorded.inputs), labels: Int32Array.from(recorded.labels), classes: 3 };
const rowsOf = (matrix) => Array.from(range(matrix.rows), (row) => rowOf(matrix, row));

/** scikit-learn's NearestCentroid when `sign` is 1. */
const centroid = defineLearner({
  kind: "centroid",
  accepts: ["dense"],
  options: v.strictObject({ sign: v.optional(v.number(), 1), unused: v.optional(v.number()) }),
  fit({ inputs, labels }, { sign }) {
    const centres = [0, 1, 2].map((label) => {
      const rows = rowsOf(inputs).filter((_, row) => labels[row] === label);
      return [0, 1].map((column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
    });
    return { centres, sign };
  },
  classifier: ({ centres, sign }) => ({
    predict: (inputs) =>
      softmaxRows(
        denseMatrix(rowsOf(inputs).map(([x, y]) => centres.map(([a, b]) => -sign * Math.hypot(x - a, y - b)))),
      ),
  }),
});

function watched() {
  const seen = { jobs: [], disposed: 0 };
  const executor = {
    async run(job, context) {
      seen.jobs.push(job);
      const result = await inlineExecutor.run(job, context);
      return { ...result, classifier: { ...result.classifier, dispose: () => seen.disposed++ } };
    },
  };
  return { seen, executor };
}

test.each(Object.entries(recorded.scores))("%s equals scikit-learn's on the same folds", async (metric, scores) => {
  const splits = [0, 1, 2, 3].map((fold) => foldSplit({ count: 4, assignment: Int32Array.from(recorded.folds) }, fold));
  const { folds } = await crossValidate(centroid(), data, { splits, metric });
  expect(folds.map(({ score }) => score)).toEqual(scores.map((score) => expect.closeTo(score, 10)));
});

test("each repeat holds out every row once, and never splits a group", () => {
  const rows = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat(15)), {
    minLength: 3,
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(rows, fc.boolean(), (pairs, stratify) => {
    const [labels, groups] = [0, 1].map((at) => pairs.map((pair) => pair[at]));
    fc.pre(new Set(groups).size >= 3);
    const splits = kFold({ labels, groups }, { folds: 3, repeats: 2, stratify });
    for (const repeat of [splits.slice(0, 3), splits.slice(3)]) {
      expect(repeat.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual([...labels.keys()]);
    }
    for (const { train, test } of splits) {
      expect(test.length).toBeGreaterThan(0);
      expect(train.length + test.length).toBe(labels.length);
      expect([...test].filter((row) => train.some((other) => groups[other] === groups[row]))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("folds share out each class evenly, and repeats differ", () => {
  const labels = [...Array(40).fill("usual"), ...Array(10).fill("rare")];
  const splits = kFold({ labels }, { repeats: 2 });
  for (const { test } of splits) expect([test.length, test.filter((row) => row >= 40).length]).toEqual([10, 2]);
  expect(splits[0].test).not.toEqual(splits[5].test);
});

test("an executor gives the inline result, and every classifier is disposed", async () => {
  const { seen, executor } = watched();
  const progress = [];
  const inline = await crossValidate(centroid(), data, { repeats: 2, seed: 4 });
  const pooled = await crossValidate(centroid(), data, {
    repeats: 2,
    seed: 4,
    executor,
    onProgress: (p) => progress.push(p),
  });
  expect(pooled.predicted).toEqual(inline.predicted);
  expect(seen.disposed).toBe(10);
  expect(progress.at(-1)).toMatchObject({ done: 10, total: 10 });
  const right = inline.predicted.flatMap((run) => [...run].filter((label, row) => label === data.labels[row]));
  expect(right.length).toBeCloseTo(
    inline.folds.reduce((sum, { score, split }) => sum + score * split.test.length, 0),
    9,
  );
});

test("a failure cancels the other fits, and a signal cancels all", async () => {
  const signals = [];
  const run = (job, { signal }) =>
    new Promise((_, reject) => {
      if (signals.push(signal) === 3) reject(new Error("out of memory"));
      signal.addEventListener("abort", () => reject(new Error("cancelled")));
    });
  await expect(crossValidate(centroid(), data, { executor: { run } })).rejects.toThrow("out of memory");
  expect(signals.map(({ aborted }) => aborted)).toEqual(Array(5).fill(true));

  const { seen, executor } = watched();
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 2 && stop.abort();
  const options = { executor, concurrency: 1, signal: stop.signal, onProgress };
  await expect(crossValidate(centroid(), data, options)).rejects.toMatchObject({ name: "AbortError" });
  expect(seen.jobs).toHaveLength(2);
});

test("a learning curve grows nested samples, and ends at the cross-validated score", async () => {
  const { seen, executor } = watched();
  const points = await learningCurve(centroid(), data, { shares: [0.01, 0.5, 1], folds: 3, executor });
  expect(points.map(({ rows }) => rows)).toEqual([3, expect.closeTo(20, -0.7), 40]);
  expect(points[0].training).toBe(1);
  expect(points[2].mean).toBe((await crossValidate(centroid(), data, { folds: 3 })).mean);
  const [small, middle, whole] = [0, 3, 6].map((at) => [...seen.jobs[at].rows.train]);
  expect(middle).toEqual(expect.arrayContaining(small));
  expect(whole).toEqual(expect.arrayContaining(middle));
});

test("a grid search tries every combination and ranks them", async () => {
  const { best, candidates } = await gridSearch(centroid, { sign: [-1, 1], unused: [1, 2, 3] }, data);
  expect(candidates.map(({ parameters }) => Object.values(parameters).join())).toEqual([
    "1,1",
    "1,2",
    "1,3",
    "-1,1",
    "-1,2",
    "-1,3",
  ]);
  expect(best.mean).toBe((await crossValidate(best.learner, data)).mean);
});

test("a random search is seeded, keeps to its ranges, and repeats no listed combination", async () => {
  const tried = async (space, seed) =>
    (await randomSearch(centroid, space, data, { trials: 30, folds: 2, seed })).candidates.map(
      (one) => one.parameters.sign,
    );
  const signs = await tried({ sign: logUniform(1e-3, 10) }, 1);
  expect(signs).toEqual(await tried({ sign: logUniform(1e-3, 10) }, 1));
  expect(signs.every((sign) => sign >= 1e-3 && sign <= 10)).toBe(true);
  expect(signs.filter((sign) => sign < 0.1).length).toBeGreaterThan(8);
  expect(await tried({ sign: [-1, 1] }, 1)).toEqual([1, -1]);
});

test.each([
  [{ folds: 61 }, "61 folds need 61 or more rows, but there are 60"],
  [{ folds: 1 }, "folds must be >=2, but is 1"],
  [{ fold: 3 }, "there is no option fold"],
  [{ metric: () => NaN }, "returned NaN"],
  [{ splits: [{ train: Int32Array.of(0, 1), test: Int32Array.of(1) }] }, "tests row 1, but also trains on it"],
  [{ splits: [{ train: range(50), test: Int32Array.of(60) }] }, "names row 60"],
])("refuses %o", async (options, message) => {
  await expect(crossValidate(centroid(), data, options)).rejects.toThrow(message);
});
