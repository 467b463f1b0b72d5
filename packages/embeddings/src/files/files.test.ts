import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { InputError, encodeModelFile } from "@urdu-sa/core";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readVectors, writeVectors } from "../index.js";
import { loadVectors, saveVectors } from "../node.js";

const folder = mkdtempSync(join(tmpdir(), "vectors-"));
afterAll(() => rmSync(folder, { recursive: true }));

const vectors = {
  words: ["کھیل", "امن_و_امان", "<url>"],
  dimensions: 2,
  values: Float32Array.of(0.1, -2, 1e-7, 3, 4, 0.7),
};
const bytesOf = (given, format) => Buffer.concat([...writeVectors(given, format)]);
const read = (text, options) => readVectors(Buffer.from(text), options);
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);

test("the formats are word2vec's", () => {
  const one = { words: ["a"], dimensions: 2, values: Float32Array.of(0.5, -1) };
  expect(bytesOf(one, "text").toString()).toBe("1 2\na 0.500000000 -1.00000000\n");
  expect(bytesOf(one, "binary")).toEqual(Buffer.from("1 2\na \0\0\0\x3f\0\0\x80\xbf\n", "latin1"));
});

test("any numbers come back exactly, wherever the stream's chunks end", async () => {
  const numbers = fc.float32Array({ minLength: 30, maxLength: 30, noNaN: true, noDefaultInfinity: true });
  const property = fc.asyncProperty(
    numbers,
    fc.constantFrom("text", "binary"),
    fc.integer({ min: 1, max: 40 }),
    async (given, format, size) => {
      const original = { ...vectors, dimensions: 10, values: given.map((value) => value + 0) };
      const bytes = bytesOf(original, format);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await readVectors(chunks)).toEqual(original);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ["fastText's trailing spaces", "2 2\na 0.5 -1 \nb 2.5e-1 3 \n"],
  ["a byte-order mark, CRLF and empty lines", "\ufeff\r\n2 2\r\na .5 -1.\r\n\r\nb +0.25 3\r\n\r\n"],
  ["no header", "a 0.5 -1\nb 0.2500000000000000000 3\n"],
  ["tabs and no last line break", "2\t2\na\t0.5\t-1\nb\t0.25\t3"],
  [
    "gensim's binary, with no line breaks",
    Buffer.concat([Buffer.from("2 2\na "), floats(0.5, -1), Buffer.from("b "), floats(0.25, 3)]),
  ],
])("it reads %s", async (_, file) => {
  expect(await read(file)).toEqual({ words: ["a", "b"], dimensions: 2, values: Float32Array.of(0.5, -1, 0.25, 3) });
});

test("words are normalised, and the first of equal ones is kept", async () => {
  const file = "5 1\nكتاب 1\nکِتاب 2\nNew_York 3\n</s> 4\nU.S. 5\n";
  expect(await read(file)).toEqual({
    words: ["کتاب", "new_york", "</s>", "U.S."],
    dimensions: 1,
    values: Float32Array.of(1, 3, 4, 5),
  });
  expect((await read(file, { normalize: false })).words).toHaveLength(5);
});

test("a limit stops the reading, and closes the stream", async () => {
  let closed = false;
  function* endless() {
    try {
      yield Buffer.from("2000000000 1\n");
      for (let word = 0; ; word++) yield Buffer.from(`${word} 1\n`);
    } finally {
      closed = true;
    }
  }
  expect((await readVectors(endless(), { limit: 3 })).words).toEqual(["0", "1", "2"]);
  expect(closed).toBe(true);
});

test.each([
  ["", /it is empty/],
  ["0 3\n", /line 1: it has no words/],
  ["hello\n", /line 1: it gives 0 dimensions/],
  ["3 2\na 1 2\nb 3 4\n", /line 3: the file is cut short: it ends after 2 of the 3 words/],
  ["2 2\na 1 2\nb 3", /line 3: the file is cut short: "b" has 1 number,/],
  ["1 2\na 0.123456 0.1", /line 2: the file seems cut short/],
  ["2 2\na 1 2\n\nb 3 4 5\n", /line 4: "b" has 3 numbers, but every word needs 2/],
  ["2 2\na 1 ۲x\nb 3 4\n", /line 2: "۲x" stands where a finite number should be/],
  ...["nan", "1e99", "1.2.3", "-", "0x10", "1,5"].map((field) => [`1 2\na 1 ${field}\n`, /line 2: ".*" stands where/]),
  ["1 2\na 1 2\nb 3 4\n", /line 3: there are more words than the 1/],
  [Buffer.from("1 2\n\xe3\xcf 1 2\n", "latin1"), /line 2: it is not UTF-8/],
  [Buffer.concat([Buffer.from("1 2\na "), floats(1, NaN)]), /line 2: NaN stands where/],
  ["2000000000 300\na 1\n", /line 1: .* Set a limit/],
  ["x".repeat(2 ** 21), /line 1: it is longer than 1 MB/],
  [Buffer.from([0xba, 0x16, 0x4f, 0x2f, 12, 0, 0, 0]), /fastText model. Use the .vec file/],
  [Buffer.from("\ufeff1 1\na 1\n", "utf16le"), /UTF-16/],
  [encodeModelFile({}), /a model, not word vectors/],
])("malformed file %# is refused", async (file, message) => {
  const error = await read(file).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test.each(["text", "binary", "subwords"])("a %s file cut anywhere before its last digit is refused", async (format) => {
  const bytes = bytesOf(vectors, format);
  for (let size = 0; size < bytes.length - (format === "text" ? 2 : 1); size++) {
    await expect(readVectors(bytes.subarray(0, size)), `at ${size}`).rejects.toThrow(InputError);
  }
});

test.each(["a.vec", "a.vec.gz", "a.bin", "a.BIN.gz", "a.subwords.gz"])("%s is saved and loaded", async (name) => {
  const path = join(folder, name);
  await saveVectors(path, vectors);
  expect(await loadVectors(path)).toEqual(vectors);
  expect(await loadVectors(path, { limit: 1 })).toEqual({
    ...vectors,
    words: ["کھیل"],
    values: vectors.values.slice(0, 2),
  });
  if (name === "a.BIN.gz") expect(gunzipSync(readFileSync(path))).toEqual(bytesOf(vectors, "binary"));
});

test("a .subwords file keeps the n-grams", async () => {
  const full = { ...vectors, subwords: { minLength: 3, maxLength: 6, ngrams: ["<ab"], values: Float32Array.of(1, 2) } };
  expect(await readVectors(writeVectors(full, "subwords"))).toEqual(full);
});

test("a missing file and a cut gzip file are named", async () => {
  const path = join(folder, "cut.gz");
  await expect(loadVectors(path)).rejects.toThrow(`${path}: there is no such file.`);
  writeFileSync(path, gzipSync(bytesOf(vectors, "text")).subarray(0, -12));
  await expect(loadVectors(path)).rejects.toThrow(/cut.gz.*gzip file is cut short or damaged/);
});

test("a failed save leaves the old file, and nothing else", async () => {
  const path = join(mkdtempSync(join(folder, "save-")), "old.vec");
  writeFileSync(path, "old");
  await expect(saveVectors(path, { ...vectors, words: ["a", "b c", "d"] })).rejects.toThrow(
    /cannot hold the word "b c"/,
  );
  await expect(saveVectors(join(path, ".."), vectors)).rejects.toThrow(/Cannot write .*it is a folder/);
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test.each(["2 2\ra 1 2\rb 3 4\r", "a 1 2\rb 3 4\r"])("names lone carriage returns as the cause in %j", async (text) => {
  await expect(readVectors(Buffer.from(text))).rejects.toThrow(/carriage return alone/);
});
