import { InputError } from "@urdu-sa/core";
import { expect, it } from "vitest";
import { IRREGULAR, createNormalizer, normalize, respell, toAsciiDigits } from "./normalize.js";
import { createSpeller, spellingLists } from "./speller.js";
import { tokenTexts, tokenize } from "./tokenize.js";

it("gives each Arabic heh the Urdu one that its word needs", () => {
  const words = (
    "بھی تھا کھانا کہاں پہلے پھر مجھے گھر شہر بہتر چاہیے وہ کہ کچھ ساتھ دکھ جگہ بھائی بہن مہنگا جہاز جھوٹ دھوکہ بچہ سمجھ " +
    "پڑھنا چھوٹا چہرہ گہرا گھنٹہ پہنچا پھول تہذیب تھوڑا ہفتہ راستہ ہاتھ آنکھ کہانی بھول بہادر ڈھونڈ ٹھنڈا شبہ"
  ).split(" ");
  expect(words.map((word) => normalize(word.replace(/[ہھ]/g, "ه")))).toEqual(words);
});

it.each([
  ["ھے رھا نھیں وھاں", "ہے رہا نہیں وہاں"],
  ["انھیں تمھارا گیارھویں 1440ھ", "انھیں تمھارا گیارھویں 1440ھ"],
  ["گٸی زكوة ﷲ ﷺ", "گئی زکوۃ اللہ ﷺ"],
  ["بات\u200cچیت خوب\u200cصورت دل\u200cچسپ عقل\u200cمند آب\u200cو\u200cہوا", "بات چیت خوبصورت دلچسپ عقلمند آب و ہوا"],
  ["بے\u200cکار ہم\u200cدرد", "بےکار ہمدرد"],
  ["  a \t b\u00a0c \r\n d  ", "a b c\nd"],
  ["Café 👨‍👩‍👧 ❤️ <b> &amp;", "Café 👨‍👩‍👧 ❤️ <b> &amp;"],
  ["١٢ ۱۲ 12", "۱۲ ۱۲ 12"],
])("normalises %s", (text, expected) => expect(normalize(text)).toBe(expected));

it("writes digits in ASCII on request", () => expect(toAsciiDigits("۱۲ ٣ 4")).toBe("12 3 4"));

it("answers from the lists that it was given", () => {
  expect(createNormalizer({ heh: [], joined: ["باتچیت"] })("اچها بات\u200cچیت")).toBe("اچہا باتچیت");
});

it("gives offsets into the text as typed", () => {
  const text = "<b>ﻗﻴﻤﺖ</b> بُرا &#1576;ات\u200cچیت 𝐨𝐤";
  expect(tokenize(text).map((token) => [token.text, text.slice(token.start, token.end)])).toEqual([
    ["قیمت", "ﻗﻴﻤﺖ"],
    ["برا", "بُرا"],
    ["بات", "&#1576;ات"],
    ["چیت", "چیت"],
    ["ok", "𝐨𝐤"],
  ]);
});

it("keeps the case and stretching of Latin words", () =>
  expect(tokenTexts("BOHAT achaaa")).toEqual(["BOHAT", "achaaa"]));

it("refuses what is not a string", () => {
  expect(() => normalize(null)).toThrow(new InputError("normalize takes a string, but was given null."));
  expect(() => tokenize(["a"])).toThrow("tokenize takes a string, but was given an array.");
});

it("skips only characters that the full pass would leave", () => {
  const spell = createSpeller(spellingLists());
  const skipped = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).filter(
    (character) => !IRREGULAR.test(character),
  );
  expect(skipped.map((character) => respell(character, spell))).toEqual(skipped);
});
