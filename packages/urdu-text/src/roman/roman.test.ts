import { decodeModelFile, encodeModelFile } from "@urdu-sa/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as roman from "./index.js";

const { toUrdu, toRoman } = await roman.loadTransliterator();
const { languages, standardize, correct, repairSpaces } = await roman.loadRomanTools();
const { negators } = await roman.loadRomanLexicon();
const stem = roman.createRomanStemmer();
const words = (text: string) => text.split(" ");
const copied = <T>(data: T) => decodeModelFile(encodeModelFile(data)) as T;

describe("transliteration", () => {
  test.each([
    ["Ye phone acha nahi hai, bht bura hy!", "یہ فون اچھا نہیں ہے، بہت برا ہے!"],
    ["usne kaha k wo ghar ja rha hai", "اس نے کہا کہ وہ گھر جا رہا ہے"],
    ["hukumat k khilaf ehtijaj", "حکومت کے خلاف احتجاج"],
    ["bohatttt zabardast", "بہت زبردست"],
    ["kal  5 baje? @ali https://example.com/a.b 😍 اچھا", "کل  5 بجے؟ @ali https://example.com/a.b 😍 اچھا"],
  ])("%s goes to Urdu", (text, expected) => expect(toUrdu(text)).toBe(expected));

  test.each([
    ["یہ فون اچھا نہیں ہے، بہت برا ہے۔", "yeh phone acha nahi hai, bohat bura hai."],
    ["ٹھيك هے؟ ۵ late 😍", "theek hai? 5 late 😍"],
    ["کھانا مزیدار تھا", "khana mazedar tha"],
  ])("%s goes to Roman", (text, expected) => expect(toRoman(text)).toBe(expected));

  test("every word of letters gets an answer in the other script", () => {
    const urduWord = fc.string({
      unit: fc.constantFrom(..."ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیےآئؤۃ"),
      minLength: 2,
    });
    fc.assert(
      fc.property(fc.stringMatching(/^[a-z]{1,12}$/), (word) => !/[a-z]/.test(toUrdu(word))),
      { seed: 1, numRuns: 300 },
    );
    fc.assert(
      fc.property(urduWord, (word) => /^[a-z]+$/.test(toRoman(word))),
      { seed: 1, numRuns: 300 },
    );
  });
});

test.each([
  "ye PHONE to acha hai BUT BATTERY IS VERY BAD",
  "I WANT TO GO TO THE SHOP",
  "wo log ghar me the",
  "QUALITY bohat achi he or PRICE bhi kam",
  "HE IS GOOD OR BAD",
])("English is in capitals: %s", (text) => {
  const expected = words(text).map((word) => (/[A-Z]/.test(word) ? "english" : "urdu"));
  expect(languages(words(text.toLowerCase()))).toEqual(expected);
});

test("other tokens have no say in the language", () => {
  expect(languages(["Don't", "5", "اچھا", "؟", "😍", ""])).toEqual([
    "english",
    "other",
    "urdu",
    "other",
    "other",
    "other",
  ]);
});

test("variants share a spelling, and different words do not", () => {
  expect(words("bht boht bohattt nhi achha hakoomat").map(standardize)).toEqual(
    words("bohat bohat bohat nahi acha hukumat"),
  );
  const distinct = words("is us in un bura bara acha achi ache kya kiya he the or good __proto__ اچھا");
  expect(distinct.map(standardize)).toEqual(distinct);
  for (const word of negators) expect(negators).toContain(standardize(word));
});

test("stretching is undone", () => {
  expect(words("bohatttt goooood sooo Achaaa بہتتتت 1000 ppp allah").map(roman.squeezeRepeats)).toEqual(
    words("bohat good so Acha بہت 1000 ppp allah"),
  );
});

test("slips are corrected, and known words left", () => {
  expect(words("zabardsat pakistna hellllo delivry bakwsa").map(correct)).toEqual(
    words("zabardast pakistan hello delivery bakwas"),
  );
  const right = words("nakaam achi bht ppp unhelpful 2024 اچھا");
  expect(right.map(correct)).toEqual(right);
});

test.each([
  ["bohatacha hai", "bohat acha hai"],
  ["zabar dast drama", "zabardast drama"],
  ["achanahi", "acha nahi"],
  ["verygood productquality", "very good product quality"],
  ["aisa kar na yaar", "aisa kar na yaar"],
  ["ap ny as an", "ap ny as an"],
  ["ghaseetna", "ghaseetna"],
])("spaces in %s", (text, expected) => expect(repairSpaces(words(text))).toEqual(words(expected)));

test("stems join inflections, and never make or break a negator", () => {
  expect(words("larka larki larkiyan larkon").map(stem)).toEqual(words("lark lark lark lark"));
  expect(words("dekhta dekhna dekhenge kitabein dosti").map(stem)).toEqual(words("dekh dekh dekh kitab dost"));
  const whole = words("nahi nahin lekin note mata pakistan nation ka");
  expect(whole.map(stem)).toEqual(whole);
});

test("no stop word negates, contrasts or intensifies, in any spelling", () => {
  const meaningful = [...negators, ...words("lekin magar balke par warna bohat zyada bilkul kafi itna bhi hi")];
  expect(roman.romanStopWords().filter((word) => meaningful.includes(standardize(word)))).toEqual([]);
  expect(roman.romanStopWords()).toContain("hai");
});

test("each tool is made from data that a model file can hold", async () => {
  const lexicon = copied(await roman.loadRomanLexicon());
  expect(roman.createSpellingCorrector(lexicon)("bakwsa")).toBe("bakwas");
  expect(roman.createTransliterator(copied(await roman.loadTransliterationModel())).toRoman("کتاب")).toBe("kitab");
  expect(roman.createSpellingStandardizer(["ek aik"])("aik")).toBe("ek");
  expect(roman.createRomanStemmer({ suffixes: ["ies>y"], kept: [] })("parties")).toBe("party");
});

test("no string makes a tool throw, and space repair keeps every letter", () => {
  const unit = fc.oneof(
    fc.constantFrom(..."aehikn ,.اہےی", "\ud83d", "\u200c", "&amp;", "ﷲ", "ﻻ"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const property = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    for (const tool of [toUrdu, toRoman, standardize, correct, stem]) expect(tool(text)).toBeTypeOf("string");
    expect(languages(words(text))).toHaveLength(words(text).length);
    expect(repairSpaces(words(text)).join("")).toBe(words(text).join(""));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a run of letters too long for a word is left alone", () => {
  const long = "acha".repeat(250_000);
  expect([toUrdu(long), correct(long), ...repairSpaces([long])].every((answer) => answer === long)).toBe(true);
  expect(roman.squeezeRepeats(`g${"o".repeat(3_000_000)}d`)).toBe("good");
});

test("a wrong argument is named", () => {
  expect(() => toUrdu(null as never)).toThrow("toUrdu takes a string, but was given null");
  expect(() => repairSpaces("a b" as never)).toThrow("takes an array of strings");
});
