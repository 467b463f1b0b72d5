// A failure here means that users' models would stop opening, or change their answers. Mend the code, not the files.
import { readFileSync } from "node:fs";
import { decodeModelFile } from "@urdu-sa/core";
import { mapTree } from "@urdu-sa/core/internal";
import { recipeNames } from "@urdu-sa/sentiment";
import { BUILT_IN } from "@urdu-sa/sentiment/internal";
import { preprocessSteps } from "@urdu-sa/urdu-text";
import { expect, test } from "vitest";
import {
  BUNDLED,
  FOLDER,
  answersOf,
  answersPath,
  isSaved,
  openModel,
  plugins,
  readModel,
  savedNames,
} from "./store.js";

process.chdir(FOLDER);

test.each(savedNames())("%s answers as it did when it was saved", async (name) => {
  const close = (_key, value) => (typeof value === "number" ? expect.closeTo(value, 4) : value);
  const answers = await answersOf(await openModel(name));
  // A model that ignores its text would pass whatever happened to the code that reads it.
  const judged = answers.predictions.filter(({ reason }) => !reason);
  expect(new Set(judged.map(({ probabilities }) => JSON.stringify(probabilities))).size).toBeGreaterThan(1);
  expect(answers).toEqual(JSON.parse(readFileSync(answersPath(name), "utf8"), close));
});

test("every kind is in a saved model, at its present version", () => {
  const saved = new Set();
  for (const name of savedNames().filter((name) => !BUNDLED.has(name)))
    mapTree(decodeModelFile(readModel(name)), (node) => void saved.add(`${node.$kind} ${node.version}`));
  const kinds = [...BUILT_IN, ...plugins].flatMap(({ kinds }) =>
    kinds.map(({ kind, version }) => `${kind} ${version}`),
  );
  const missing = kinds.filter((kind) => !saved.has(kind));
  expect(missing, "Add a case to saved-models/cases.ts, and run `npm run saved-models`").toEqual([]);
});

test("every recipe, preprocessing step and bundled model has saved answers", () => {
  const names = [
    ...recipeNames(plugins).map((name) => `recipe-${name.replace(":", "-")}`),
    ...preprocessSteps().map((step) => `step-${step}`),
    ...BUNDLED.keys(),
  ];
  const missing = names.filter((name) => !isSaved(name));
  expect(missing, "Run `npm run saved-models`").toEqual([]);
});
