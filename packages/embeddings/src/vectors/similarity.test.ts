import { expect, test } from "vitest";
import { analogy, embeddingTable, nearest, similarity, vectorOf } from "../index.js";
import { subwordsOf } from "./subwords.js";

const vectors = {
  words: ["مرد", "عورت", "بادشاہ", "ملکہ", "وزیر_اعظم", "zero", "__proto__"],
  dimensions: 3,
  values: Float32Array.of(1, 0, 0, 0, 1, 0, 3, 0, 4, 0, 3, 4, 1, 1, 2, 0, 0, 0, -1, 0, 0),
};

test("a word is found however it is typed, and the answer is a copy", () => {
  expect([...vectorOf(vectors, "ملكه")]).toEqual([0, 3, 4]);
  expect([...vectorOf(vectors, " وزیرِ اعظم")]).toEqual([1, 1, 2]);
  vectorOf(vectors, "__proto__").fill(9);
  expect([...vectorOf(vectors, "__proto__")]).toEqual([-1, 0, 0]);
});

test("similarity is the cosine", () => {
  expect(similarity(vectors, "بادشاہ", "ملکہ")).toBeCloseTo(16 / 25);
  expect(similarity(vectors, "مرد", "__proto__")).toBe(-1);
  expect(similarity(vectors, "مرد", "ZERO")).toBe(0);
});

test("neighbours come best first, without the query", () => {
  expect(nearest(vectors, "مَرد", { count: 2 })).toEqual([
    { word: "بادشاہ", similarity: expect.closeTo(0.6) },
    { word: "وزیر_اعظم", similarity: expect.closeTo(1 / Math.sqrt(6)) },
  ]);
  expect(nearest(vectors, "مرد", { count: 100 })).toHaveLength(6);
  expect(nearest(vectors, Float32Array.of(0, 5, 0), { count: 1 })).toEqual([{ word: "عورت", similarity: 1 }]);
  expect(() => nearest(vectors, Float32Array.of(1))).toThrow(/3 finite numbers, but it has 1/);
});

test("the nearest words are the first of all words by similarity", () => {
  const words = Array.from({ length: 200 }, (_, at) => `w${at}`);
  const many = { words, dimensions: 5, values: Float32Array.from({ length: 1000 }, (_, at) => Math.sin(at * at)) };
  const ranked = words.slice(1).sort((a, b) => similarity(many, "w0", b) - similarity(many, "w0", a));
  for (const count of [1, 7, 150])
    expect(nearest(many, "w0", { count }).map(({ word }) => word)).toEqual(ranked.slice(0, count));
});

test("an analogy adds and takes away directions", () => {
  expect(analogy(vectors, ["مرد", "بادشاہ", "عورت"])[0].word).toBe("ملکہ");
});

test("an unknown word has no vector, no similarity and no neighbours", () => {
  for (const word of ["نامعلوم", "constructor", ""]) {
    expect(vectorOf(vectors, word)).toBeUndefined();
    expect(similarity(vectors, "مرد", word)).toBeUndefined();
    expect(nearest(vectors, ["مرد", word])).toEqual([]);
  }
});

test("an unseen word is the mean of its known subwords", () => {
  expect(subwordsOf("a😀", { minLength: 2, maxLength: 4 })).toEqual(["<a", "<a😀", "a😀", "a😀>", "😀>"]);
  const subwords = { minLength: 3, maxLength: 3, ngrams: ["<ab", "bc>"], values: Float32Array.of(2, 0, 0, 0, 4, 0) };
  expect([...vectorOf({ ...vectors, subwords }, "abc")]).toEqual([1, 2, 0]);
});

test("an embedding table has zero padding, known rows, and small distinct rows for the rest", () => {
  const vocabulary = ["<pad>", "<unk>", "ملکہ", "نیا"];
  const table = embeddingTable(vocabulary, vectors, 1);
  expect([...table.subarray(0, 3), ...table.subarray(6, 9)]).toEqual([0, 0, 0, 0, 3, 4]);
  const others = [...table.subarray(3, 6), ...table.subarray(9)];
  expect(new Set(others).size).toBe(6);
  expect(Math.max(...others.map(Math.abs))).toBeLessThanOrEqual(0.05);
  expect(embeddingTable(vocabulary, vectors, 1)).toEqual(table);
  expect(() => embeddingTable(vocabulary, { ...vectors, dimensions: 2 })).toThrow(/must be word vectors/);
});
