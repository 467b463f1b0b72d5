import { expect, test } from "vitest";
import { phrasePolarity } from "../index.js";

const texts = ["Bohat acha phone", "bohat acha acha!", "bohat bura", "bohat, acha"];
const polarities = [
  ["bohat acha", 2],
  ["bohat bura!", -1],
  ["__proto__", -1],
];

test("counts add up over the texts that hold the whole phrase", async () => {
  expect(await phrasePolarity(texts, polarities, { weighting: "counts" })).toEqual([
    { phrase: "bohat acha", polarity: 2, texts: 2, weight: 5, score: 10 },
    { phrase: "bohat bura!", polarity: -1, texts: 1, weight: 2, score: -2 },
    { phrase: "__proto__", polarity: -1, texts: 0, weight: 0, score: 0 },
  ]);
});

test("TF-IDF has a smoothed IDF, in sixteenths, and rows of unit length", async () => {
  const [bohat, acha, rare] = [4, 3, 1].map((holders) => Math.round(16 * Math.log(5 / (1 + holders))) / 16 + 1);
  const [good, bad] = await phrasePolarity(texts, new Map(polarities));
  const weight = (bohat + acha) / Math.hypot(bohat, acha, rare) + (bohat + 2 * acha) / Math.hypot(bohat, 2 * acha);
  expect(good.score).toBeCloseTo(2 * weight, 5);
  expect(bad.score).toBeCloseTo(-(bohat + rare) / Math.hypot(bohat, rare), 5);
});

test("Arabic letter forms match Urdu ones, and no texts score nothing", async () => {
  const [found] = await phrasePolarity(["یہ بہت اچھی ہے۔"], [["بہت اچھي", 1]], { weighting: "counts" });
  expect(found.score).toBe(2);
  expect((await phrasePolarity([], [["acha", 1]]))[0].score).toBe(0);
});

test("wrong input is named", async () => {
  await expect(phrasePolarity(texts, [["acha", NaN]])).rejects.toThrow('polarity of "acha" must be a finite number');
  await expect(phrasePolarity(texts, [["?!", 1]])).rejects.toThrow('"?!" has none');
  await expect(phrasePolarity(texts, { acha: 1 })).rejects.toThrow("[phrase, polarity] pairs");
  await expect(phrasePolarity(texts, [], { weighting: "bm25" })).rejects.toThrow("weighting must be");
});
