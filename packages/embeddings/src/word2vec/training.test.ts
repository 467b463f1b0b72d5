import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { InputError, OptionError, createRandom } from "@urdu-sa/core";
import { describe, expect, test } from "vitest";
import { nearest, similarity, tokenIds, trainWordVectors, vectorOf } from "../index.js";
import { createSpillingStore } from "../node/spilling-store.js";

const TOPICS = ["کرکٹ میچ ٹیم کھلاڑی وکٹ", "بینک قرض ڈالر ٹیکس بجٹ", "khana khanay biryani roti salan"].map((words) =>
  words.split(" "),
);
const random = createRandom(1);
const texts = Array.from({ length: 900 }, (_, row) =>
  Array.from({ length: 8 }, () => TOPICS[row % 3][random.below(5)]).join(" "),
);
const small = { dimensions: 64, subsample: 0, epochs: 3 };
const neighbours = (vectors, word) => nearest(vectors, word, { count: 4 }).map((found) => found.word);

test.each([{}, { model: "cbow" }, { subwords: true }, { lockFree: true, threads: 2 }])(
  "words of one topic end up together with %j",
  async (options) => {
    const vectors = await trainWordVectors(texts, { ...small, ...options });
    for (const [word, ...others] of TOPICS) expect(neighbours(vectors, word).sort()).toEqual(others.sort());
    expect(similarity(vectors, "میچ", "ٹیم")).toBeGreaterThan(similarity(vectors, "میچ", "قرض") + 0.5);
  },
);

test.each([{}, { model: "cbow", subwords: true, units: "bigrams" }])(
  "a seed gives the same vectors on any number of threads with %j",
  async (options) => {
    const wide = Array.from({ length: 6000 }, () => Array.from({ length: 10 }, () => random.below(1500)).join(" "));
    const train = (threads, seed = 4) =>
      trainWordVectors(wide, { dimensions: 64, epochs: 2, ...options, threads, seed });
    const bytes = async (training) => Buffer.from((await training).values.buffer);
    const alone = await bytes(train(1));
    for (const threads of [2, 4]) expect(alone.equals(await bytes(train(threads)))).toBe(true);
    expect(alone.equals(await bytes(train(1, 5)))).toBe(false);
  },
);

test("a list, a stream that can be read once, batches and token rows give the same vectors", async () => {
  const expected = await trainWordVectors(texts, small);
  async function* stream() {
    yield* texts;
  }
  expect(await trainWordVectors(stream(), small)).toEqual(expected);
  expect(await trainWordVectors([texts.slice(0, 7), texts.slice(7)], small)).toEqual(expected);
  expect(await trainWordVectors((await tokenIds().fit(texts)).outputs, small)).toEqual(expected);
});

test("no line is lost from a readline that starts at once", async () => {
  const lines = createInterface({ input: Readable.from([texts.join("\n")]) });
  expect(await trainWordVectors(lines, small)).toEqual(await trainWordVectors(texts, small));
});

test("a corpus that outgrows memory comes back from the temporary file unchanged", () => {
  const store = createSpillingStore(20);
  const blocks = [[1, 2, 3], [4, 5, 6, 7], [8], [9, 10, 11, 12, 13]];
  for (const block of blocks) store.push(Int32Array.from(block));
  expect(store.length).toBe(4);
  for (const index of [2, 0, 3, 1]) expect([...store.at(index)]).toEqual(blocks[index]);
  store.close();
});

test.each([
  { window: 100, negatives: 25 },
  { window: 10, negatives: 100 },
])("training is stable with %j", async (options) => {
  const long = texts.slice(0, 45).map((text) => `${text} `.repeat(12));
  const vectors = await trainWordVectors(long, { ...small, dimensions: 16, epochs: 1, ...options });
  expect(Math.max(...vectors.values.map(Math.abs))).toBeLessThan(3);
  expect(neighbours(vectors, "khana").sort()).toEqual(TOPICS[2].slice(1).sort());
});

test("one very long text is learnt from to its end", async () => {
  const sorted = TOPICS.flatMap((_, topic) => texts.filter((_, row) => row % 3 === topic));
  const vectors = await trainWordVectors([sorted.join(" ")], small);
  expect(neighbours(vectors, "khana").sort()).toEqual(TOPICS[2].slice(1).sort());
});

test("subwords place an unseen word among its relatives", async () => {
  const vectors = await trainWordVectors(texts, { ...small, subwords: true });
  expect(TOPICS[0]).toEqual(expect.arrayContaining(neighbours(vectors, "کھلاڑیوں")));
  expect(vectorOf(vectors, "zzzz")).toBeUndefined();
});

describe("the vocabulary", () => {
  const wordsOf = async (corpus, options) =>
    (await trainWordVectors(corpus, { dimensions: 4, minCount: 2, ...options })).words;

  test("is normalised, ranked and limited", async () => {
    const corpus = ["كتاب کِتاب کتاب کتاب کھیل", "Acha achA ACHA کھیل once", "constructor constructor"];
    expect(await wordsOf(corpus)).toEqual(["کتاب", "acha", "کھیل", "constructor"]);
    expect(await wordsOf(corpus, { maxWords: 2 })).toEqual(["کتاب", "acha"]);
  });

  test("holds no address or phone number", async () => {
    expect(await wordsOf(["ali@example.com 03001234567 https://example.com/a @ali"], { minCount: 1 })).toEqual([
      "<email>",
      "<phone>",
      "<url>",
      "<mention>",
    ]);
  });

  test("has bigrams and trigrams that cross neither punctuation nor the end of a text", async () => {
    const corpus = ["a b c, d", "a b c, d", "a b"];
    expect(await wordsOf(corpus, { units: "bigrams" })).toEqual(["a", "b", "a_b", "c", ",", "d", "b_c"]);
    expect(await wordsOf(corpus, { units: "trigrams" })).toEqual(["a", "b", "c", ",", "d", "a_b_c"]);
  });

  test("of Cword2vec has compounds beside their words, and no other phrases", async () => {
    const words = await wordsOf(Array(2).fill("وہ امن و امان چاہتے ہیں"), { units: "compounds" });
    expect(words).toEqual(["وہ", "امن", "و", "امان", "چاہتے", "ہیں", "امن_و_امان"]);
  });
});

test("progress reaches its total, and a signal stops training", async () => {
  const seen = [];
  await trainWordVectors(texts, { ...small, onProgress: (progress) => seen.push(progress) });
  expect(seen.at(-1)).toEqual({ stage: "Training word vectors", done: 6, total: 6 });
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage.startsWith("Training") && stop.abort();
  await expect(trainWordVectors(texts, { threads: 2, signal: stop.signal, onProgress })).rejects.toThrow(/aborted/);
});

test.each([
  [[], {}, InputError, /there are no words/],
  [["a b a"], {}, InputError, /No word occurs 5 times.*count of 2/],
  [["a", "b", "a"], { minCount: 1 }, InputError, /no text has two/],
  ["a text", {}, InputError, /list or a stream of strings, but string/],
  [["a", null], {}, InputError, /must be a string/],
  [[["this", "is"], "a"], { dimensions: 0 }, OptionError, /dimensions must be >=1/],
  [texts, { subwords: { minLength: 5, maxLength: 4 } }, OptionError, /maxLength must be at least minLength/],
  [texts, { size: 3 }, OptionError, /there is no option size/],
])("bad input %# is refused", async (source, options, type, message) => {
  const error = await trainWordVectors(source, options).catch((error) => error);
  expect(error).toBeInstanceOf(type);
  expect(error.message).toMatch(message);
});
