import { createRandom } from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { describe, expect, test } from "vitest";
import { BUILT_IN } from "./built-in.js";
import { ModelFileError, describeRecipe, evaluate, loadModel, train } from "./index.js";
import { fast, svm } from "./recipes/linear.js";

const sample = (labels, rows = 150, seed = 1) => {
  const data = sampleRows("text", rows, seed);
  return data.inputs.map((text, row) => ({ text, label: labels[data.labels[row]] }));
};
const rows = sample(["good", "bad", "__proto__"]);
const model = await train(rows, { seed: 1 });

for (const recipe of [fast, svm]) {
  describe(`${recipe.name} conforms`, () => {
    for (const { name, run } of conformanceChecks(recipe(), sampleRows("text"), BUILT_IN)) test(name, run);
  });
}

test("a model answers new rows, and the same after saving and loading", async () => {
  const fresh = sample(["good", "bad", "__proto__"], 60, 2);
  const loaded = await loadModel(await model.save());
  const texts = fresh.map(({ text }) => text);
  expect(await loaded.predict(texts)).toEqual(await model.predict(texts));
  expect((await evaluate(loaded, fresh)).accuracy).toBeGreaterThan(0.95);
  expect(Object.keys((await loaded.predict(texts))[0].probabilities)).toEqual(["__proto__", "bad", "good"]);
});

test("a recipe's JSON trains the very same model", async () => {
  const recipe = JSON.parse(JSON.stringify(describeRecipe("fast")));
  expect(await (await train(rows, { seed: 1, recipe })).save()).toEqual(await model.save());
});

test.each(["fast", "svm"])("random labels give %s chance accuracy and low confidence", async (recipe) => {
  const random = createRandom(5);
  const word = () => Array.from({ length: 5 }, () => "abdegiklmnorstu"[random.below(15)]).join("");
  const words = Array.from({ length: 800 }, word);
  const noise = Array.from({ length: 1500 }, () => ({
    text: Array.from({ length: 8 }, () => words[random.below(800)]).join(" "),
    label: "abc"[random.below(3)],
  }));
  // Every row comes twice, which leaks unless folds keep copies together.
  const given = recipe === "fast" ? [...noise.slice(0, 900), ...noise.slice(0, 900)] : noise.slice(0, 900);
  const trained = await train(given, { recipe, score: true });
  const { accuracy, predictions } = await evaluate(trained, noise.slice(900));
  expect(trained.info.heldOutAccuracy).toBeLessThan(0.43);
  expect(accuracy).toBeLessThan(0.4);
  expect(predictions.reduce((sum, { confidence }) => sum + confidence, 0) / 600).toBeLessThan(0.43);
});

test.each([
  [null, "empty"],
  [undefined, "empty"],
  [" \n", "empty"],
  ["?!۔۔", "no-words"],
  ["https://example.com/a @someone", "no-words"],
  ["<br>", "no-words"],
  ["你好 世界", "unknown-script"],
  ["यह अच्छा है 2", "unknown-script"],
])("%j has nothing to judge", async (text, reason) => {
  expect(await model.predict([text])).toMatchObject([{ label: null, confidence: 0, reason }]);
});

test("a script is judged only by a model that saw it", async () => {
  const hindi = await train([
    { text: "अच्छा", label: "a" },
    { text: "बुरा", label: "b" },
  ]);
  expect((await hindi.predict(["अच्छा", "बुरा", "acha", "اچھا"])).map(({ label }) => label)).toEqual([
    "a",
    "b",
    null,
    null,
  ]);
});

test("labels and minConfidence limit the answer", async () => {
  const [limited] = await model.predict(["دکان kal"], { labels: ["good", "bad"] });
  expect(limited.probabilities.good + limited.probabilities.bad).toBeCloseTo(1, 9);
  expect(await model.predict(["hai"], { minConfidence: 0.999 })).toMatchObject([
    { label: null, reason: "low-confidence" },
  ]);
  await expect(model.predict(["hai"], { labels: ["good", "nice"] })).rejects.toThrow('no label "nice"');
  await expect(model.predict(["hai"], { labels: ["good"] })).rejects.toThrow("two or more of");
});

test("an explanation points at the word that decides, by its offsets", async () => {
  const text = "یہ cheez, BEKAR hai";
  const { prediction, words } = await model.explain(text);
  expect(prediction.label).toBe("bad");
  expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(["یہ", "cheez", "BEKAR", "hai"]);
  expect(words.reduce((a, b) => (b.push > a.push ? b : a)).text).toBe("BEKAR");
  expect((await model.explain("bekar hai ".repeat(250))).words).toHaveLength(500);
});

test("the top tier's vote is the answer", async () => {
  const votes = await model.votes("bekar hai");
  expect(votes.map(({ tier }) => tier)).toEqual([0, 0, 0, 0, 1, 1, 2]);
  expect(votes.at(-1).confidence).toBeCloseTo((await model.predict(["bekar hai"]))[0].confidence, 4);
});

test("evaluate leaves out trained rows, and counts a null as wrong", async () => {
  const given = [
    { ...rows[0], text: `${rows[0].text}!` },
    { text: "", label: "bad" },
    { text: "bekar bekar", label: "bad" },
  ];
  expect(await evaluate(model, given)).toMatchObject({ rows: 2, trainedOn: 1, accuracy: 0.5, coverage: 0.5 });
});

test("a class with one row still trains, and rows with no text are counted", async () => {
  const trained = await train([
    ...rows,
    { text: "sawal poochna chahta hun", label: "rare" },
    { text: " ", label: "good" },
  ]);
  expect(trained.labels).toContain("rare");
  expect(trained.info).toMatchObject({ rows: 151, notes: ["Skipped 1 of 152 rows, which have no text."] });
});

test("bad input gets an error that names its cause", async () => {
  await expect(train([])).rejects.toThrow("no rows");
  await expect(train(rows.map(({ text }) => ({ text, label: "a" })))).rejects.toThrow('every row is "a"');
  await expect(train([...rows, { text: "x" }])).rejects.toThrow("index 150 needs a label");
  await expect(train([...rows, { text: "x", label: "Good " }])).rejects.toThrow("differ only in case or spacing");
  await expect(train(rows, { sead: 1 })).rejects.toThrow("no option sead");
  await expect(train(rows, { recipe: "quick" })).rejects.toThrow("The recipes are: fast, svm");
  await expect(train(rows, { epochs: 2 })).rejects.toThrow("nothing in this recipe trains in epochs");
  await expect(train(rows, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/i);
  await expect(model.predict("text")).rejects.toThrow("must be an array");
  await expect(model.predict([5])).rejects.toThrow("index 0 must be a string");
  await expect(loadModel((await model.save()).subarray(0, 500))).rejects.toThrow(ModelFileError);
  await expect(loadModel("model.bin")).rejects.toThrow("Read the file first");
});

test("train lets the event loop turn", async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await train(sample(["a", "b", "c"], 3000), { threads: 1 }).finally(() => clearInterval(timer));
  expect(turns).toBeGreaterThan(0);
});

describe("the head start", () => {
  const polar = sample(["Positive", "neg", "neutral"]);

  test("brings words that the user's rows lack, and is saved with the model", async () => {
    const trained = await train(polar);
    expect(trained.info.bundledAccuracy).toBeGreaterThan(0.5);
    expect(trained.info.scores.map(({ name }) => name)).toContain("ratios/bundled-sentiment");
    const texts = ["ghatiya fazool", "شاندار لاجواب"];
    const answers = await (await loadModel(await trained.save())).predict(texts);
    expect(answers).toEqual(await trained.predict(texts));
    expect(answers.map(({ label }) => label)).toEqual(["neg", "Positive"]);
  });

  test("stays out when asked, or when the labels are not polarities", async () => {
    expect((await train(polar, { pretrained: false })).info.bundledAccuracy).toBeUndefined();
    expect(model.info.bundledAccuracy).toBeUndefined();
  });

  test("stays out when the bundled model was trained on the rows", async () => {
    const known = ["best", "nice", "bohat acha", "very nice"].map((text) => ({ text, label: "positive" }));
    const { info } = await train([...known, { text: "zxq qxz", label: "negative" }]);
    expect(info.notes).toEqual([expect.stringMatching(/left out: it was trained on 4 of these 5/)]);
  });
});
