import { expect, it } from "vitest";
import { loadTagger, loadTaggerModel, universalTag } from "./tagger.js";

const tag = await loadTagger();

it.each([
  ["وہ لاہور میں نہیں رہتا ۔", "PRP NNP PSP NEG VBF PU"],
  ["میں نے نئی کتاب خریدی ہے", "PRP PSP JJ NN VBF AUXT"],
  ["قیمت 500 ہوگئی wow 👍 !", "NN CD VBF FF SYM PU"],
])("tags %s", (words, tags) => expect(tag(words.split(" ")).join(" ")).toBe(tags));

it("tags a word the same from any keyboard", () => {
  expect(tag(["يه", "كتاب", "اچهي", "هے"])).toEqual(tag(["یہ", "کتاب", "اچھی", "ہے"]));
});

it("has a universal tag for each of its own", async () => {
  expect((await loadTaggerModel()).tags.filter((own) => universalTag(own) === "X")).toEqual(["FF"]);
  expect([universalTag("VBF", "ہے"), universalTag("VBF", "لکھا")]).toEqual(["AUX", "VERB"]);
});

it("refuses a text in place of its tokens", () => {
  expect(() => tag("یہ کتاب")).toThrow("tag takes an array of strings, but was given a value of type string.");
});
