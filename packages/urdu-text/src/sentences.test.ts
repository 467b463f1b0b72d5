import { expect, it } from "vitest";
import { detectScript } from "./script.js";
import { splitSentences } from "./sentences.js";
import { isStopWord, removeStopWords } from "./stop-words.js";

it.each([
  ["اچھا ہے۔|برا نہیں؟!|جی"],
  ["acha hai.|phir milenge...|ok"],
  ["acha h.|Dr. Ali ne M. A. Jinnah road par Rs.1,250.50 diye.|daraz.pk dekho"],
  ["پی۔ٹی۔آئی جیت گئی۔|ایم۔ اے۔ جناح نے کہا۔|قیمت 3۔5 ہے۔"],
  ["اس نے چائے پی۔|آئی سمجھ؟"],
  ['اس نے کہا "کیا ہوا؟" اور چلا گیا۔|"ٹھہرو!"|وہ رک گیا۔'],
  ["واہ! 😍😍|#زبردست کام"],
  ["1۔ پہلا نکتہ۔|2۔ دوسرا نکتہ۔"],
  ["۔۔۔ اور پھر؟"],
])("splits %s", (marked) => {
  expect(splitSentences(marked.replaceAll("|", " ")).map(({ text }) => text)).toEqual(marked.split("|"));
});

it("splits at line breaks, and where the space is missing", () => {
  expect(splitSentences("ایک\n\nدو۔تین<br>چار").map(({ text }) => text)).toEqual(["ایک", "دو۔", "تین<br>", "چار"]);
  expect(splitSentences(" \n")).toEqual([]);
});

it.each([
  ["یہ اچھا ہے https://a.pk @ali", "urdu"],
  ["acha hai", "latin"],
  ["پارسل late آیا", "mixed"],
  ["नमस्ते", "other"],
  ["123 👍 !", "none"],
])("finds the script of %s", (text, script) => expect(detectScript(text)).toBe(script));

it("removes stop words in both scripts, however they are typed", () => {
  expect(removeStopWords(["یہ", "فون", "اچھا", "نہیں", "هے", "Ka", "phone", "constructor"])).toEqual([
    "فون",
    "اچھا",
    "نہیں",
    "phone",
    "constructor",
  ]);
});

it("never counts a negator, a contrast word or an intensifier as a stop word", () => {
  const kept =
    "نہیں نہ نا مت بغیر ہرگز لیکن مگر بلکہ پر تاہم البتہ بہت بالکل زیادہ کم انتہائی nahi nhi na mat lekin magar bohat bilkul not but very";
  expect(kept.split(" ").filter(isStopWord)).toEqual([]);
});
