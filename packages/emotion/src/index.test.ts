import { expect, test } from "vitest";
import { analyze, analyzeMany, loadBundled } from "../dist/index.js";

const SENTENCES = {
  anger: ["اس کی حرکتوں پر مجھے غصہ آتا ہے", "lanat ho aise nizam par"],
  fear: ["خوف کے مارے نیند نہیں آئی", "injection se bohat darti hoon"],
  happy: ["بارش میں نہا کر بڑا مزہ آیا", "scholarship mil gayi yaar, bohat khush hoon"],
  love: ["میں اسے دل و جان سے چاہتا ہوں", "begum aap se beinteha mohabbat hai"],
  neutral: ["دکان نو بجے کھلتی ہے", "form kal jama hoga"],
  sad: ["نانا کے جانے کا غم بھلایا نہیں جاتا", "aaj dil bara udaas hai"],
  surprise: ["اسے سامنے دیکھ کر میں حیران رہ گئی", "bill dekh ke dang reh gaya"],
};

test.each(Object.entries(SENTENCES))("%s is found in both scripts", async (emotion, texts) => {
  expect((await analyzeMany(texts)).map(({ label }) => label)).toEqual([emotion, emotion]);
});

test("the model has just these labels, trained on none of the sentences, and is under 4 MB", async () => {
  const model = await loadBundled();
  expect(model.labels).toEqual(Object.keys(SENTENCES));
  expect(model.trainedOn(Object.values(SENTENCES).flat())).not.toContain(true);
  expect((await model.save()).length).toBeLessThan(4e6);
});

test("an empty text has no emotion", async () => {
  expect(await analyze("")).toMatchObject({ label: null, reason: "empty" });
});
