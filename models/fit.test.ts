import { loadModel } from "@urdu-sa/sentiment";
import { expect, test } from "vitest";
import { twoCommittees } from "./committees.js";
import { fitModel } from "./fit.js";
import { withCopies } from "./other-script.js";
import { writtenRows } from "./written.js";

const written = writtenRows("sentiment/sentences.txt", 1, 1).filter((_, row) => row % 12 === 0);
// Here one name goes only with praise.
const biased = ["acha", "kamal", "best", "umda"].map((word) => ({ ...written[0], text: `imran ${word}` }));
const rows = [...written, ...(await withCopies(biased, 1, 1))];
const features = { sounds: true, classes: { good: ["acha"] }, mask: ["imran", "nawaz"] };
const plan = { rows, features, ensemble: twoCommittees({ c: 0.5 }), columns: 2000 };
const bytes = await (await fitModel(plan, 1)).save();
const model = await loadModel(bytes);

test("the same seed gives the same file, which is smaller than with every column", async () => {
  expect(await (await fitModel(plan, 1)).save()).toEqual(bytes);
  expect(bytes.length).toBeLessThan((await (await fitModel({ ...plan, columns: 1e6 }, 1)).save()).length);
});

test("the record and the fingerprint are of the rows, not of their copies", () => {
  expect(model.info.rows).toBe(rows.length);
  expect(model.trainedOn([rows.at(-1).text, rows.at(-1).copy.text])).toEqual([true, false]);
});

test("the compact model answers, and its committees vote", async () => {
  const votes = await model.votes("یہ فون بہت خراب ہے");
  expect(votes.map(({ name, label }) => `${name} ${label}`)).toEqual([
    "margins negative",
    "counts negative",
    "top negative",
  ]);
});

test("a name alone scores as an unknown word does", async () => {
  const [name, unknown] = await model.predict(["imran", "qzxqzxq"]);
  expect(name.probabilities.positive).toBeCloseTo(unknown.probabilities.positive, 6);
});
