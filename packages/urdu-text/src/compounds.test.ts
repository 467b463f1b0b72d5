import { expect, it } from "vitest";
import { loadCompoundFinder } from "./compounds.js";

const find = await loadCompoundFinder();

it("finds the paper's compounds in its sentence, and none of its fragments", () => {
  const found = find("آسمان و زمین کی پیدائش کا ذکر اور ان میں غور و فکر کی دعوت قرآن پاک کی ہے");
  expect(found.map(({ text }) => text)).toEqual([
    "آسمان و زمین",
    "آسمان و زمین کی پیدائش",
    "غور و فکر",
    "غور و فکر کی دعوت",
    "قرآن پاک",
  ]);
  expect(found[1]).toMatchObject({ rule: "genitive", start: 0, end: 5 });
});

it.each([
  ["conjunctive", "وہ صبح و شام آتا ہے", "صبح و شام"],
  ["izafat", "اسے دردِ جگر ہے", "درد جگر"],
  ["izafat", "وزیر اعظم نے کہا", "وزیر اعظم"],
  ["genitive", "یہ لکڑی کا دروازہ ہے", "لکڑی کا دروازہ"],
  ["prefix", "وہ بے وقوف ہے", "بے وقوف"],
  ["suffix", "وہ صحت مند ہے", "صحت مند"],
  ["reduplication", "وہ آہستہ آہستہ چلا", "آہستہ آہستہ"],
  ["reduplication", "وہ روز بہ روز بڑھا", "روز بہ روز"],
  ["echo", "چائے وائے پی لو", "چائے وائے"],
  ["echo", "سب ٹھیک ٹھاک ہے", "ٹھیک ٹھاک"],
  ["noun-noun", "وہ ریلوے اسٹیشن پر ہے", "ریلوے اسٹیشن"],
  ["adjective-noun", "یہ نیا گھر ہے", "نیا گھر"],
])("finds a compound by the %s rule in %s", (rule, text, compound) => {
  expect(find(text).map((found) => [found.text, found.rule])).toEqual([[compound, rule]]);
});

it.each(["لوگ کام کرتے ہیں", "کھانے کے بعد آنا", "آسمان، زمین", "phone و laptop", "اس نے اعلان کردیا"])(
  "finds none in %s",
  (text) => {
    expect(find(text)).toEqual([]);
  },
);
