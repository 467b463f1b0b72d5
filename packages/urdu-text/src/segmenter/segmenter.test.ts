import { expect, it } from "vitest";
import { buildLexicon } from "../../scripts/urdu/cleaning.js";
import { Lattice } from "./lattice.js";
import { loadSegmenter } from "./segmenter.js";

const segment = await loadSegmenter();

it.each([
  ["کھانابہت اچھاتھا", "کھانا بہت اچھا تھا"],
  ["وہ گھرسےباہرگیااورواپس نہیں آیا", "وہ گھر سے باہر گیا اور واپس نہیں آیا"],
  ["یہبہتاچھاہے", "یہ بہت اچھا ہے"],
  ["پاک ستان کی حکو مت", "پاکستان کی حکومت"],
  ["میں نے کتا ب پڑھی", "میں نے کتاب پڑھی"],
  ["اجلاس پیر کو لاہور میں ہوگا", "اجلاس پیر کو لاہور میں ہوگا"],
  ["پارسل late آیااور500روپےلگے!", "پارسل late آیا اور 500 روپے لگے !"],
])("segments %s", (typed, meant) => expect(segment(typed)).toEqual(meant.split(" ")));

it("joins nothing across a line break", () => expect(segment("کتا\nب")).toEqual(["کتا", "ب"]));

it("reads a line longer than its window as it reads the parts", () => {
  const words = "یہ فون بہت اچھا ہے لیکن اس کی قیمت زیادہ ہے".split(" ");
  expect(segment(words.join("").repeat(400))).toEqual(Array(400).fill(words).flat());
});

it("prices each gap as the cheapest readings with and without a break there", () => {
  const lattice = new Lattice(buildLexicon(["کب تک کب تک کبتک کبتک بت بت کب"]));
  const read = (typed) => (lattice.read(typed), lattice);
  const letters = "کبتکبت";
  // A break where no space was typed costs 5.
  const price = (word) => read(word).edgeTotals[word.length - 1];
  const readings = Array.from({ length: 32 }, (_, breaks) => {
    const words = [...letters]
      .map((letter, at) => (at > 0 && breaks & (1 << (at - 1)) ? ` ${letter}` : letter))
      .join("")
      .split(" ");
    return { breaks, cost: words.reduce((sum, word) => sum + price(word) + 5, -5) };
  });
  const { before, after, through } = read(letters);
  for (let gap = 1; gap < letters.length; gap++) {
    const cheapest = (broken) =>
      Math.min(...readings.filter(({ breaks }) => ((breaks >> (gap - 1)) & 1) === broken).map(({ cost }) => cost));
    expect(before.totals[gap] + after.totals[gap]).toBeCloseTo(cheapest(1), 3);
    expect(through.totals[gap]).toBeCloseTo(cheapest(0), 3);
  }
});
