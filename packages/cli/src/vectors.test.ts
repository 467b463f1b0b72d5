// Pretrained vectors from a file. The last two words of each side are in no training row, so only they can label them.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, loadModel, train } from "@urdu-sa/sentiment";
import { expect, test } from "vitest";
import { loadPlugins } from "./recipes.js";
import { cli, folderWith } from "./testing.js";

const plugins = await loadPlugins(1);
const SIDES = { good: "acha umda kamal behtar zabardast shandar", bad: "bura ganda fazool kharab bakwas ghatiya" };
const all = Object.entries(SIDES).flatMap(([label, words]) =>
  words.split(" ").map((text, at) => ({ text, label, at })),
);
const [rows, unseen] = [all.filter(({ at }) => at < 4), all.filter(({ at }) => at >= 4)];
const vec = `12 2\n${all.map(({ text, label }) => `${text} ${label === "good" ? "1.0 -1.0" : "-1.0 1.0"}\n`).join("")}`;
const csv = (given) => `text,label\n${given.map(({ text, label }) => `${text},${label}\n`).join("")}`;
const on = (features, learner) => ({ kind: "pipeline", options: { features, learner } });
const network = (options) => ({ kind: "dl/ann", options: { epochs: 40, holdOut: 0, learningRate: 0.05, ...options } });
const onWords = (learner) => on({ kind: "token-ids", options: { open: true } }, learner);
const means = (options) => on({ kind: "text-vectors", options }, { kind: "logistic-regression" });
const labelsOf = async (model) => (await model.predict(unseen.map(({ text }) => text))).map(({ label }) => label);
const RIGHT = ["good", "good", "bad", "bad"];

test("a recipe file names vectors beside it, and the model needs neither", async () => {
  const cwd = folderWith({ "rows.csv": csv(rows) });
  mkdirSync(join(cwd, "private"));
  writeFileSync(join(cwd, "private/words.vec"), vec);
  writeFileSync(join(cwd, "private/mine.json"), JSON.stringify(onWords(network({ vectors: "words.vec" }))));
  const run = (output) => cli(["train", "rows.csv", "-r", "private/mine.json", "-o", output], { cwd });
  expect((await run("private/words.vec")).stderr).toContain("would replace the input");
  expect((await run("a.model")).status).toBe(0);
  rmSync(join(cwd, "private"), { recursive: true });
  const model = await loadModel(readFileSync(join(cwd, "a.model")), { plugins });
  expect(await labelsOf(model)).toEqual(RIGHT);
  expect(model.info.recipe.options.learner.options.vectors).toEqual({ file: "words.vec", limit: 12 });
});

test("compare gives --vectors to the recipes that read words, and leaves the others", async () => {
  const files = { "a.csv": csv(rows), "b.csv": csv(unseen), "words.vec": vec, "means.json": JSON.stringify(means({})) };
  const args = "compare a.csv --test b.csv --recipe means.json --recipe svm --json --vectors words.vec".split(" ");
  const cwd = folderWith(files);
  const accuracyWith = async (more) => JSON.parse((await cli([...args, ...more], { cwd })).stdout).systems[0].accuracy;
  expect((await accuracyWith([])).estimate).toBe(1);
  // The first four words are all good, and none of them is tested.
  expect((await accuracyWith(["--vectors-limit", "4"])).estimate).toBe(0.5);
});

test("vectors take the place of word2vec in an ensemble's members, but are kept from its top", async () => {
  const vectors = join(folderWith({ "words.vec": vec }), "words.vec");
  const stack = { members: [network({ word2vec: {} })], top: network({}), folds: 2, guard: false };
  const recipe = on({ kind: "token-ids" }, { kind: "stacking", options: stack });
  const model = await train(rows, { recipe, vectors, plugins, threads: 1 });
  const { members, top } = model.info.recipe.options.learner.options;
  expect(members[0].options.vectors.file).toBe("words.vec");
  expect([members[0].options.word2vec, top.options.vectors]).toEqual([undefined, undefined]);
  expect(await labelsOf(model)).toEqual(RIGHT);
});

test("vectors that nothing would read, a missing file and a wrong field are errors", async () => {
  const vectors = join(folderWith({ "words.vec": vec }), "words.vec");
  await expect(train(rows, { vectors })).rejects.toThrow("nothing in this recipe reads word vectors");
  await expect(compare(rows, { recipes: ["svm"], vectors })).rejects.toThrow("nothing in these recipes reads");
  await expect(train(rows, { recipe: means({ vectors: "no.vec" }) })).rejects.toThrow("no.vec: there is no such file");
  await expect(train(rows, { recipe: means({ vectors: { path: vectors } }) })).rejects.toThrow(
    "At options.features: text-vectors: vectors.file is required",
  );
});
