import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type WordVectors, rowAt, wordVectorsOption } from "../vectors/word-vectors.js";
import { concatenate } from "./byte-reader.js";
import { encodeSubwordFile } from "./subword-file.js";

const FORMATS = ["text", "binary", "subwords"] as const;

/** word2vec's two formats hold the words alone. `subwords` is this package's own, and holds the n-grams too. */
export type VectorFormat = (typeof FORMATS)[number];

const NUMBERS_PER_CHUNK = 16_384;
/** Enough to give back any 32-bit number exactly. */
const DIGITS = 9;

const encoder = /* @__PURE__ */ new TextEncoder();

function textRecord(word: string, row: Float32Array): Uint8Array[] {
  let line = word;
  for (const value of row) line += ` ${value.toPrecision(DIGITS)}`;
  return [encoder.encode(`${line}\n`)];
}

function binaryRecord(word: string, row: Float32Array): Uint8Array[] {
  return [encoder.encode(`${word} `), new Uint8Array(row.buffer, row.byteOffset, row.byteLength), encoder.encode("\n")];
}

function* records({ words, dimensions, values }: WordVectors, record: typeof textRecord): Generator<Uint8Array> {
  yield encoder.encode(`${words.length} ${dimensions}\n`);
  const step = Math.ceil(NUMBERS_PER_CHUNK / dimensions);
  for (let start = 0; start < words.length; start += step) {
    const chunk = words.slice(start, start + step);
    yield concatenate(chunk.flatMap((word, at) => record(word, rowAt(values, dimensions, start + at))));
  }
}

/** The bytes of a vector file, a piece at a time. */
export function writeVectors(vectors: WordVectors, format: VectorFormat = "text"): Iterable<Uint8Array> {
  parseOptions("writeVectors", v.object({ vectors: wordVectorsOption(), format: v.picklist(FORMATS) }), {
    vectors,
    format,
  });
  if (format === "subwords") return [encodeSubwordFile(vectors)];
  const spaced = vectors.words.find((word) => !/^[^ \t\r\n]+$/.test(word));
  if (spaced !== undefined) {
    throw new InputError(`A vector file cannot hold the word ${JSON.stringify(spaced)}: it is empty or has a space.`);
  }
  return records(vectors, format === "text" ? textRecord : binaryRecord);
}

/** `.bin` is binary, `.subwords` keeps the subwords, and any other name is text. `.gz` may follow. */
export function formatOfPath(path: string): VectorFormat {
  if (/\.bin(\.gz)?$/i.test(path)) return "binary";
  return /\.subwords(\.gz)?$/i.test(path) ? "subwords" : "text";
}
