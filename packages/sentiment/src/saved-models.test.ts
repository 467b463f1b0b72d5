// Files that an earlier build saved. Never regenerate them: a failure here means that users' models would change.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadModel } from "./index.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const { texts, answers } = JSON.parse(fixture("answers.json").toString());

test.each(Object.keys(answers))("the saved %s model answers as it did", async (name) => {
  const model = await loadModel(fixture(`${name}.urdusa`));
  const probabilities = (await model.predict(texts)).map((prediction) => Object.values(prediction.probabilities));
  expect(probabilities).toEqual(answers[name].map((row) => row.map((value) => expect.closeTo(value, 5))));
});
