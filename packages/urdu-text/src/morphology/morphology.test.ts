import { expect, it } from "vitest";
import { loadLemmatizer } from "./lemmatizer.js";
import { loadStemmer } from "./stemmer.js";

const [stem, lemmatize] = await Promise.all([loadStemmer(), loadLemmatizer()]);

it.each([
  [
    "plurals",
    "میزوں:میز باتیں:بات عورتوں:عورت سوالات:سوال دعائیں:دعا فلمز:فلم خواتین:خاتون راتوں:رات ناموں:نام شہروں:شہر",
  ],
  [
    "restored letters",
    "لڑکوں:لڑکا جوتے:جوتا چڑیاں:چڑیا لڑکیاں:لڑکی کرسیوں:کرسی کمروں:کمرہ بچوں:بچہ علاقے:علاقہ سادگی:سادہ گاڑیاں:گاڑی خدمات:خدمت",
  ],
  ["verbs", "لکھتا:لکھ لکھنے:لکھ لکھیں:لکھ بنایا:بنا گئے:جا دیتی:دے کردیا:کر"],
  ["adjectives", "اچھی:اچھا اچھے:اچھا بڑی:بڑا"],
  ["suffixes", "دردمند:درد خوفناک:خوف دکاندار:دکان دکانداروں:دکان پاکستانی:پاکستان"],
  ["prefixes", "بدتمیز:تمیز ناممکن:ممکن باصلاحیت:صلاحیت"],
  ["words of either script, as typed", "كتابيں:کتاب Larkiyan:lark 500:500 __proto__:__proto__"],
])("stems %s", (_, pairs) => {
  expect(pairs.replace(/(\S+):\S+/g, (_, word) => `${word}:${stem(word)}`)).toBe(pairs);
});

it("leaves names, negators and words that only look inflected", () => {
  const words =
    "کراچی لاہور عمران افغانستان ہندوستان دہلی نہیں مت میں پانی کہانی گاؤں نماز بارش بازار لیکن زمین انسان".split(" ");
  expect(words.map(stem)).toEqual(words);
});

it("keeps a negating prefix on request", async () => {
  expect(["ناممکن", "بدتمیز", "باصلاحیت"].map(await loadStemmer({ keepNegation: true }))).toEqual([
    "ناممکن",
    "بدتمیز",
    "صلاحیت",
  ]);
  await expect(loadStemmer({ negation: true })).rejects.toThrow("there is no option negation");
});

it.each([
  ["لڑکیوں نے اچھی کتابیں پڑھیں ۔", "لڑکی نے اچھا کتاب پڑھنا ۔"],
  ["علی کی بہن نے محنت کی ۔", "علی کا بہن نے محنت کرنا ۔"],
  ["بچے کمرے کے اندر کھیل رہے تھے", "بچہ کمرہ کے اندر کھیلنا رہنا تھا"],
  ["مجھے late کردیا", "میں late کرنا"],
])("lemmatises %s", (words, lemmas) => expect(lemmatize(words.split(" ")).join(" ")).toBe(lemmas));
