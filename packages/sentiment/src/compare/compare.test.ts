import { createRandom, defineLearner, denseMatrix } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { compare } from "../index.js";

const random = createRandom(1);
const filler = () => Array.from({ length: 6 }, () => "bcdjlmpstv"[random.below(10)] + "aiu"[random.below(3)]).join("");
const rowsFor = (count) =>
  Array.from({ length: count }, (_, row) => ({
    text: `${filler()} ${row % 4 ? "zabardast" : "bekar"} ${filler()}`,
    label: row % 4 ? "positive" : "negative",
  }));
const rows = rowsFor(80);

/** Always answers the last class, and notes what it was trained on and asked. */
function recorder() {
  const fits = [];
  const recipe = defineLearner({
    kind: "recorder",
    accepts: ["text"],
    fit: ({ inputs }, _, { seed }) => fits.push({ seed, trained: inputs }) - 1,
    classifier: (at) => ({ predict: (texts) => ((fits[at].asked = texts), denseMatrix(texts.map(() => [0, 1]))) }),
  })();
  return { fits, recipe };
}

test("a better recipe is found better, and an equal one is not", async () => {
  const recipes = ["svm", { name: "majority", recipe: recorder().recipe }, recorder().recipe];
  const { systems, pairs, ...rest } = await compare(rows, { recipes });
  expect(rest).toMatchObject({ rows: 80, groups: 80, folds: 5, seeds: 1, metric: "accuracy" });
  expect(systems.map(({ name, accuracy }) => [name, accuracy.estimate])).toEqual([
    ["svm", 1],
    ["majority", 0.75],
    ["recorder", 0.75],
  ]);
  expect(pairs.map(({ significant }) => significant)).toEqual([true, true, false]);
  expect(pairs[0].adjustedPValue).toBeCloseTo(3 * pairs[0].pValue, 12);
  expect(systems[0].trainSeconds > 0 && systems[0].textsPerSecond > 0).toBe(true);
});

test("recipes get the same folds and seeds, new for each seed, and no fold splits duplicates", async () => {
  const [a, b] = [recorder(), recorder()];
  const doubled = [...rows, ...rows.map((row) => ({ ...row, text: `${row.text.toUpperCase()}!` }))];
  const recipes = [
    { name: "a", recipe: a.recipe },
    { name: "b", recipe: b.recipe },
  ];
  expect(await compare(doubled, { recipes, folds: 2, seeds: 2, seed: 7 })).toMatchObject({ rows: 160, groups: 80 });
  expect(a.fits).toEqual(b.fits);
  expect(a.fits.map(({ seed }) => seed)).toEqual([7, 7, 8, 8]);
  expect(a.fits[0].asked).not.toEqual(a.fits[2].asked);
  const key = (text) => text.toLowerCase().replace("!", "");
  for (const { trained, asked } of a.fits) expect(new Set([...trained, ...asked].map(key)).size).toBe(80);
  for (const { trained } of a.fits) expect(new Set(trained.map(key)).size).toBe(40);
});

test("with test rows, only they are scored, a text with no answer is wrong, and overlap is counted", async () => {
  const test = [...rowsFor(8), rows[1], { text: "", label: "positive" }];
  const comparison = await compare(rows, { recipes: ["svm"], test });
  expect(comparison).toMatchObject({ rows: 10, seenInTraining: 1, folds: undefined, pairs: [] });
  expect(comparison.systems[0].accuracy.estimate).toBe(0.9);
});

test("learning curves train on nested shares of the training rows", async () => {
  const { fits, recipe } = recorder();
  const { learningCurves } = await compare(rows, { recipes: [recipe], test: rowsFor(8), learningCurves: true });
  expect(learningCurves[0].points.map(({ mean }) => mean)).toEqual(Array(5).fill(0.75));
  learningCurves[0].points.forEach(({ share, rows }) => expect(Math.abs(rows - 80 * share)).toBeLessThanOrEqual(2));
  for (const at of [1, 2, 3, 4]) expect(fits[at + 1].trained).toEqual(expect.arrayContaining([...fits[at].trained]));
});

test("several labels a text are compared by macro-F1", async () => {
  const sets = rows.map(({ text, label }) => ({ text, label: label === "positive" ? ["joy", "trust"] : [] }));
  const comparison = await compare(sets, { recipes: ["svm"], multiLabel: true, folds: 2, learningCurves: true });
  expect([comparison.metric, comparison.systems[0].macroF1.estimate]).toEqual(["macroF1", 1]);
  expect(comparison.learningCurves[0].points.at(-1).mean).toBe(1);
});

test.each([
  [{ recipes: [] }, "recipes must hold at least one recipe"],
  [{ recipes: ["svm", "svm"] }, 'two are called "svm"'],
  [{ recipes: ["svm", "nope"] }, 'There is no recipe "nope"'],
  [{ recipes: ["svm"], folds: 3, test: rows }, "either folds or test"],
  [{ recipes: ["svm"], folds: 100 }, "100 folds need 100 or more rows, but there are 80"],
  [{ recipes: ["svm"], test: [] }, "no test rows"],
  [{ recipes: ["svm"], test: [{ text: "a", label: "neutral" }] }, 'A test row has the label "neutral"'],
])("a wrong call is refused: %#", (options, message) => expect(compare(rows, options)).rejects.toThrow(message));

test("a second class of one row is named", async () => {
  const lopsided = [rows[0], ...rows.filter(({ label }) => label === "positive")];
  await expect(compare(lopsided, { recipes: ["svm", "fast"] })).rejects.toThrow('"negative" has too few distinct rows');
});

test("the result names the recipes that had a head start", async () => {
  const options = { recipes: ["fast", "svm"], folds: 2, threads: 1 };
  expect((await compare(rows, options)).headStarts).toEqual(["fast"]);
  expect((await compare(rows, { ...options, pretrained: false })).headStarts).toEqual([]);
});
