import { createRandom, linearScores, rowOf, toDense } from "@urdu-sa/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nearDuplicateGroups, ngrams, textKeys } from "./index.js";

const COUNTS = { idf: false, repeats: "count", norm: "none" };
const EVERYTHING = {
  words: [1, 3],
  characters: [2, 5],
  sounds: true,
  negation: 0.2,
  contrast: 0.5,
  polarity: true,
  emotions: true,
  style: true,
  mask: ["ali"],
};
const TEXTS = [
  "یہ فون اچھا نہیں ہے",
  "acha acha hai lekin ali mehnga 😡",
  "not good, see http://a.pk",
  "",
  "بہت عمدہ۔ Bohat umda ".repeat(20),
];

const rowsOf = async (options, texts) => {
  const dense = toDense((await ngrams(options).fit(texts)).outputs);
  return texts.map((_, row) => [...rowOf(dense, row)]);
};
const shared = async (options, a, b) => {
  const [first, second] = await rowsOf({ ...COUNTS, ...options }, [a, b]);
  return first.filter((value, at) => value !== 0 && second[at] !== 0).length;
};

test("counts words and their pairs", async () => {
  const [first, second] = await rowsOf(COUNTS, ["a b a b", "b c"]);
  const columns = first.map((count, at) => `${count}${second[at]}`).sort();
  // a, b, c, "a b", "b a", "b c"
  expect(columns).toEqual(["20", "21", "01", "20", "10", "01"].sort());
});

test("counts character n-grams with the word's edges, up to 10 long", async () => {
  const total = async (characters, text) =>
    (await rowsOf({ ...COUNTS, words: false, characters, weights: { characters: 1 } }, [text]))[0];
  expect((await total([2, 2], "abab")).sort()).toEqual([1, 1, 1, 2]);
  expect(await total([2, 10], "abcdefghi")).toHaveLength(10 + 9 + 8 + 7 + 6 + 5 + 4 + 3 + 2);
});

test("TF-IDF follows its definition", async () => {
  const [row] = await rowsOf({ words: [1, 1], norm: "l2" }, ["a a b", "b", "b c"]);
  const [a, b] = [(1 + Math.log(2)) * (1 + Math.log(4 / 2)), 1];
  expect(row).toEqual([a, b, 0].map((value) => expect.closeTo(value / Math.hypot(a, b), 2)));
});

test("minCount, maxFeatures and buckets bound the columns", async () => {
  const width = async (options) => (await rowsOf({ words: [1, 1], ...options }, ["a b c", "a b d", "a e"]))[0].length;
  expect([
    await width({}),
    await width({ minCount: 2 }),
    await width({ maxFeatures: 1 }),
    await width({ buckets: 64 }),
  ]).toEqual([5, 2, 1, 64]);
});

test.each([
  ["acha", "achha"],
  ["acha", "اچھا"],
  ["bohat", "bht"],
  ["bohat", "بہت"],
  ["zabardast", "زبردست"],
  ["nahi", "نہیں"],
  ["kharab", "خراب"],
])("%s and %s share a skeleton", async (a, b) => {
  expect(await shared({ words: false, sounds: true }, a, b)).toBeGreaterThan(0);
  expect(await shared({ words: false, sounds: true }, a, "kitab")).toBe(0);
});

test("a negator reaches back in Urdu and on in English, and stops at a comma", async () => {
  const options = { words: [1, 1], negation: 0 };
  expect(await shared(options, "acha nahi", "acha")).toBe(0);
  expect(await shared(options, "acha nahi", "not acha")).toBe(1);
  expect(await shared(options, "acha not", "acha")).toBe(1);
  expect(await shared(options, "acha, nahi", "acha")).toBe(1);
});

test("words before a contrast count less", async () => {
  expect(await rowsOf({ ...COUNTS, words: [1, 1], contrast: 0.5 }, ["a. b lekin c"])).toEqual([[1, 1, 0.5, 1, 1]]);
});

test.each([
  ["Ali http://a.pk 0300-1234567 ali@x.com", "sara https://b.com/c 0321-7654321 b@y.pk"],
  ["ٹھيك هے", "ٹھیک ہے"],
  [" BOHAT <b>acha</b>\r\n", "bohat acha"],
])("%s reads as %s", async (a, b) => {
  const [first, second] = await rowsOf({ ...EVERYTHING, mask: ["ali", "sara"] }, [a, b]);
  expect(first).toEqual(second);
});

test("only a long text's features show its keyboard", async () => {
  const [first, second] = await rowsOf({ style: true }, ["ٹھيك ".repeat(60), "ٹھیک ".repeat(60)]);
  expect(first).not.toEqual(second);
});

test.each([
  [EVERYTHING],
  [{ ...EVERYTHING, minCount: 2, repeats: "once" }],
  [{ ...EVERYTHING, buckets: 50, repeats: "count" }],
])("the fused scorer equals the matrix times the weights (%#)", async (options) => {
  const { transform, outputs } = await ngrams(options).fit(TEXTS);
  expect(toDense(await transform.apply(TEXTS))).toEqual(toDense(outputs));
  const model = {
    columns: outputs.columns,
    weights: Float32Array.from({ length: 3 * outputs.columns }, createRandom(1).normal),
    bias: Float64Array.of(1, 2, 3),
  };
  const fused = transform.fuse(model);
  const word = fc.oneof(fc.constantFrom(...TEXTS.flatMap((text) => text.split(" "))), fc.string({ unit: "binary" }));
  const texts = fc.array(
    fc.array(word, { maxLength: 300, size: "medium" }).map((words) => words.join(" ")),
    { maxLength: 3 },
  );
  await fc.assert(
    fc.asyncProperty(texts, async (batch) => {
      const expected = linearScores(model, await transform.apply(batch)).values;
      expect([...fused.scores(batch).values]).toEqual(Array.from(expected, (value) => expect.closeTo(value, 3)));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("words of one emotion share a feature, in both scripts, beside their polarity", async () => {
  const options = { words: [1, 1], emotions: true };
  expect(await shared(options, "khauf", "😨")).toBe(1);
  expect(await shared(options, "khaufnaak", "خوف")).toBe(1);
  expect(await shared(options, "khauf", "hairan")).toBe(0);
  expect(await shared({ ...options, polarity: true }, "😡", "😠")).toBe(2);
});

test.each([1, 2, 4, 7])("a score depends on neither its batch nor preparing, for %i outputs", async (outputs) => {
  const { transform, outputs: rows } = await ngrams(EVERYTHING).fit([...TEXTS, ...TEXTS]);
  const weights = Float32Array.from({ length: outputs * rows.columns }, createRandom(1).normal);
  const model = { columns: rows.columns, weights, bias: new Float64Array(outputs).fill(0.5) };
  const batch = Array.from({ length: 1200 }, (_, at) => `${TEXTS[at % TEXTS.length]} ${at.toString(36)}`);
  const together = transform.fuse(model).scores(batch);
  const expected = linearScores(model, await transform.apply(batch)).values;
  expect(Math.max(...together.values.map((value, at) => Math.abs(value - expected[at])))).toBeLessThan(1e-4);
  for (const row of [0, 1, 63, 64, 1199])
    expect(transform.fuse(model).scores([batch[row]]).values).toEqual(rowOf(together, row));
});

test("an answer is the same after the scorer has forgotten its words", async () => {
  const { transform, outputs } = await ngrams(EVERYTHING).fit(TEXTS);
  const fused = transform.fuse({
    columns: outputs.columns,
    weights: Float32Array.from({ length: outputs.columns }, createRandom(1).normal),
    bias: Float64Array.of(0),
  });
  const before = fused.scores(TEXTS);
  fused.scores(
    Array.from({ length: 250_000 }, (_, at) => at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])),
  );
  expect(fused.scores(TEXTS)).toEqual(before);
});

test("copies and rewritings share a group, and a common footer makes none", async () => {
  const words = (from, count) => Array.from({ length: count }, (_, at) => String(1000 + from + at)).join(" ");
  const texts = [
    "Bohat acha!",
    "bohat  acha",
    "bohat bura",
    words(0, 10),
    `${words(0, 9)} aur`,
    words(100, 200),
    `${words(100, 50)} ${words(400, 150)}`,
  ];
  expect([...(await nearDuplicateGroups(texts))]).toEqual([0, 0, 2, 3, 3, 5, 5]);
  const footed = Array.from({ length: 500 }, (_, at) => `${at} ${words(0, 20)}`);
  expect(new Set(await nearDuplicateGroups(footed)).size).toBeGreaterThan(450);
  expect(new Set(textKeys(["ok 👍", "OK, 👍", "ok 👎", "?", "!"])).size).toBe(4);
});
