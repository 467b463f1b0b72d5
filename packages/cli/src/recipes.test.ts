// These need the networks' plugin beside the front door, and only the command line has both.
import { kindsIn } from "@urdu-sa/core/internal";
import { describeRecipe, loadModel, recipeNames, recipeSchema, train } from "@urdu-sa/sentiment";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { loadPlugins } from "./recipes.js";
import { cli } from "./testing.js";

const plugins = await loadPlugins(1);
const schema = await recipeSchema(plugins);
const asFile = (name) => JSON.parse(JSON.stringify(describeRecipe(name, plugins)));
const roman = ["zabardast phone", "kamal mobile", "bakwas phone", "ghatiya mobile"];
const urdu = ["زبردست فون", "شاندار کھانا", "بکواس فون", "خراب کھانا"];
const rowsOf = (texts) => texts.map((text, at) => ({ text, label: at < 2 ? "good" : "bad" }));

describe("the JSON Schema", () => {
  const validate = new Ajv({ strictTypes: false }).compile(schema);
  const on = (learner, features = { kind: "ngrams" }) => ({ kind: "pipeline", options: { features, learner } });
  const voting = (member) => on({ kind: "voting", options: { members: [member] } });

  test.each(recipeNames(plugins))("accepts %s", (name) => {
    validate(asFile(name));
    expect(validate.errors).toBeNull();
  });

  test.each([
    on({ kind: "dl/lstm", options: { units: 8, word2vec: { subwords: true } } }),
    on({ kind: "dl/lstm", options: { units: [8, 4], word2vec: { subwords: { minLength: 2 } } } }),
    on({ kind: "dl/lstm", options: { vectors: "urdu.vec" } }),
    on({ kind: "dl/lstm", options: { vectors: { file: "urdu.vec", limit: 9 } } }),
    voting({ kind: "nbsvm" }),
    voting({ name: "ratios", learner: { kind: "nbsvm" } }),
  ])("accepts either form of an option: %#", (recipe) => expect(validate(recipe)).toBe(true));

  test.each([
    ["/options/learner/options/c", on({ kind: "linear-svm", options: { c: 0 } })],
    ["/options/learner/options/passes", on({ kind: "linear-svm", options: { passes: 1.5 } })],
    ["/options/learner/options", on({ kind: "linear-svm", options: { cost: 1 } })],
    ["/options/learner/kind", on({ kind: "svn" })],
    ["/options/learner/kind", on({ kind: "ngrams" })],
    ["/options/learner/version", on({ kind: "nbsvm", version: 99 })],
    ["/options/features/options/norm", on({ kind: "nbsvm" }, { kind: "ngrams", options: { norm: "l1" } })],
    ["/options/learner/options/members/0/learner/kind", voting({ name: "a", learner: { kind: "svn" } })],
    ["/options/learner/options/units/1", on({ kind: "dl/lstm", options: { units: [8, "4"] } })],
    ["/options/learner/options/vectors/limit", on({ kind: "dl/cnn", options: { vectors: { file: "a", limit: 0 } } })],
    ["", { kind: "pipeline" }],
  ])("refuses a fault at '%s', as train does", async (path, recipe) => {
    expect(validate(recipe)).toBe(false);
    expect(validate.errors.map(({ instancePath }) => instancePath)).toContain(path);
    await expect(train(rowsOf(roman), { recipe, plugins })).rejects.toThrow(/At options|is required|must be/);
  });

  test("may be named in a recipe file", async () => {
    const recipe = { $schema: "./recipe.schema.json", ...on({ kind: "nbsvm" }) };
    expect(validate(recipe)).toBe(true);
    expect((await train(rowsOf(roman), { recipe })).labels).toEqual(["bad", "good"]);
  });

  test("is what inspect prints", async () => {
    expect(JSON.parse((await cli(["inspect", "--schema"])).stdout)).toEqual(schema);
  });
});

describe("the papers' recipes", () => {
  test("paper:mle seats five members, the transformer among them, in each of five committees", () => {
    const { committees } = asFile("paper:mle").options.learner.options;
    expect(committees).toHaveLength(5);
    for (const { members } of committees) {
      expect(members.flatMap(({ learner }) => kindsIn(learner))).toEqual(
        expect.arrayContaining(["nbsvm", "dl/cnn", "dl/bigru", "dl/fasttext", "dl/frozen-encoder"]),
      );
    }
  });

  test("one that needs networks says what to import", async () => {
    await expect(train(rowsOf(urdu), { recipe: "paper:rrls" })).rejects.toThrow("@urdu-sa/classifiers-dl");
  });

  test.each(["paper:mle", "paper:cword2vec"])("%s says that it cannot learn from Roman text", async (recipe) => {
    await expect(train(rowsOf(roman), { recipe, plugins })).rejects.toThrow(/Urdu script, but 4 of the 4 texts/);
  });

  test("one that keeps only Urdu script leaves Roman text unlabelled, though its rows had some", async () => {
    const rows = rowsOf(urdu.map((text) => `${text} ok`));
    const model = await train(rows, { recipe: "paper:cword2vec", plugins, epochs: 1, threads: 1 });
    expect(await model.predict(["ok phone"])).toMatchObject([{ label: null, reason: "unknown-script" }]);
  });

  test.each([
    ["paper:multinomial-lr", roman, undefined],
    ["paper:rrls", urdu, 1],
    ["paper:cnn-lstm", roman, 1],
    ["paper:cword2vec", urdu, 1],
  ])("%s trains from its JSON, and answers the same after loading", async (name, texts, epochs) => {
    const model = await train(rowsOf(texts), { recipe: asFile(name), plugins, epochs, threads: 1 });
    const answers = await model.predict(texts);
    expect(answers.map(({ label }) => label)).not.toContain(null);
    if (!epochs) expect(answers.map(({ label }) => label)).toEqual(["good", "good", "bad", "bad"]);
    expect(await (await loadModel(await model.save(), { plugins })).predict(texts)).toEqual(answers);
  });
});
