import { createRandom, defineLearner, pipeline, rowOf, softmaxRows, zeros } from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { spellingLists } from "@urdu-sa/urdu-text/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plugin, textVectors, tokenIds } from "../index.js";
import { tokensOf, wordOf } from "../units/words.js";

const spelt = ({ rows, offsets, ids, vocabulary }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(ids.subarray(offsets[row], offsets[row + 1]), (id) => vocabulary[id]).join(" "),
  );

describe("tokenIds", () => {
  const texts = ["b a B", "", "c b a"];

  test("ranks words after padding and unknown, and cuts nothing unless asked", async () => {
    const { outputs, transform } = await tokenIds({ vocabulary: 4 }).fit(texts);
    expect(outputs.vocabulary).toEqual(["<pad>", "<unk>", "b", "a"]);
    expect([[...outputs.ids], [...outputs.offsets]]).toEqual([
      [2, 3, 2, 1, 2, 3],
      [0, 3, 3, 6],
    ]);
    expect((await transform.apply(["a ".repeat(50_000)])).ids).toHaveLength(50_000);
    expect(spelt((await tokenIds({ maxTokens: 2, minCount: 2 }).fit(texts)).outputs)).toEqual(["b a", "", "<unk> b"]);
  });

  test("a full vocabulary leaves out rare words from all over the rows, not from the last ones", async () => {
    const { outputs } = await tokenIds({ vocabulary: 202 }).fit(Array.from({ length: 400 }, (_, row) => `${row}`));
    const unknownInFirstHalf = outputs.ids.subarray(0, 200).filter((id) => id === 1).length;
    expect(Math.abs(unknownInFirstHalf - 100)).toBeLessThan(20);
  });

  test("tokens get the ids of their words, however they were typed and whatever came before", async () => {
    // prettier-ignore
    const pieces = [
      "acha", "Acha", "aCHA", "achaaaa", "don’t", "zabardastzabardast", "کتاب", "كتاب", "کِتاب", "ﮐﺘﺎﺏ", "بھی", "بهی", "ھے",
      "کتاب\u200cگھر", "۱۲", "12", "Rs", "a@b.pk", "@ali", "&amp;", "<b>", "😀", "👍🏽", ":)", "!!!", "__proto__", " ", " ", " ",
    ];
    const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
    const rows = fc.sample(text, { seed: 1, numRuns: 2000 });
    const expected = rows.map((row) => tokensOf(row, spellingLists()).map(wordOf));
    for (const open of [true, false]) {
      const { transform, outputs } = await tokenIds({ open }).fit(rows.slice(0, 50));
      const known = (word) => (open || outputs.vocabulary.includes(word) ? word : "<unk>");
      expect(spelt(await transform.apply(rows))).toEqual(expected.map((words) => words.map(known).join(" ")));
    }
  });

  test("an open vocabulary grows for one batch only", async () => {
    const { transform } = await tokenIds({ open: true, units: "bigrams" }).fit(texts);
    expect(spelt(await transform.apply(["x y b a x"]))).toEqual(["x y b b_a a x"]);
    expect((await transform.apply(["a"])).vocabulary).not.toContain("x");
  });

  test.each([
    ["bigrams", 2],
    ["trigrams", 3],
  ])("%s equal those of a plain count", async (units, length) => {
    const random = createRandom(3);
    const rows = Array.from({ length: 600 }, () =>
      Array.from({ length: random.below(20) }, () => "abcdefghijkl"[random.below(12)]),
    );
    const phraseAt = (row, at) => (at + length <= row.length ? row.slice(at, at + length).join("_") : "");
    const counts = new Map();
    for (const phrase of rows.flatMap((row) => row.map((_, at) => phraseAt(row, at))))
      counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    const listed = (phrase) => (phrase && counts.get(phrase) >= 4 ? [phrase] : []);
    const { outputs } = await tokenIds({ units, minCount: 4 }).fit(rows.map((row) => row.join(" ")));
    expect(spelt(outputs)).toEqual(
      rows.map((row) => row.flatMap((word, at) => [word, ...listed(phraseAt(row, at))]).join(" ")),
    );
  });

  test("compounds are found in new texts from the vocabulary alone", async () => {
    const { transform } = await tokenIds({ units: "compounds" }).fit(["وہ امن و امان چاہتے ہیں"]);
    expect(spelt(await transform.apply(["امن و امان"]))).toEqual(["امن امن_و_امان و امان"]);
  });
});

describe("textVectors", () => {
  const vectors = { words: ["a", "b", "c", "b_c"], dimensions: 2, values: Float32Array.of(3, 0, 0, 4, 2, 2, 1, 0) };
  const rowsOf = async (options, texts) => {
    const { transform } = await textVectors({ vectors, ...options }).fit(["a b a", "a", "a x"]);
    const matrix = await transform.apply(texts);
    return texts.map((_, row) => [...rowOf(matrix, row)]);
  };

  test("is the mean of the known words and phrases, or zeros", async () => {
    expect(await rowsOf({}, ["A b x", "b c", "x", ""])).toEqual([
      [1.5, 2],
      [1, 2],
      [0, 0],
      [0, 0],
    ]);
    expect(await rowsOf({ unitLength: true }, ["a b", "x"])).toEqual([
      [0.6, 0.8],
      [0, 0],
    ]);
  });

  test("weights by the IDF of the training texts", async () => {
    const weight = Math.log(4 / 2) + 1;
    expect(await rowsOf({ weighting: "idf" }, ["a b"])).toEqual([
      [expect.closeTo(3 / (1 + weight), 5), expect.closeTo((4 * weight) / (1 + weight), 5)],
    ]);
  });

  test("composes unseen words from subwords", async () => {
    const subwords = { minLength: 2, maxLength: 2, ngrams: ["<x"], values: Float32Array.of(1, 8) };
    expect(await rowsOf({ vectors: { ...vectors, subwords } }, ["a xy"])).toEqual([[2, 4]]);
  });

  test("takes vectors or training, not both", () => {
    expect(() => textVectors({ vectors, training: {} })).toThrow(/training cannot be given together with vectors/);
  });

  const centroids = defineLearner({
    kind: "centroids",
    accepts: ["dense"],
    fit({ inputs, labels, classes }) {
      const sums = zeros(classes, inputs.columns);
      labels.forEach((label, row) => rowOf(inputs, row).forEach((value, at) => (rowOf(sums, label)[at] += value)));
      return sums;
    },
    classifier: (sums, classes) => ({
      predict(inputs) {
        const scores = zeros(inputs.rows, classes);
        const dot = (row, label) =>
          rowOf(inputs, row).reduce((sum, value, at) => sum + value * rowOf(sums, label)[at], 0);
        return softmaxRows({
          ...scores,
          values: scores.values.map((_, at) => dot(Math.floor(at / classes), at % classes)),
        });
      },
    }),
  });
  const training = { dimensions: 16, epochs: 30, subsample: 0, subwords: true };
  const learner = pipeline(textVectors({ training, weighting: "idf", unitLength: true }), centroids());
  for (const { name, run } of conformanceChecks(learner, sampleRows("text"), [plugin, { kinds: [centroids] }]))
    test(name, run);
});
