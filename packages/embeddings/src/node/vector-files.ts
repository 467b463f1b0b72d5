import { createReadStream } from "node:fs";
import { Readable, pipeline } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { parseOptions } from "@urdu-sa/core";
import { writeFileSafely } from "@urdu-sa/core/node";
import * as v from "valibot";
import { ByteReader } from "../files/byte-reader.js";
import { type ReadOptions, readVectors } from "../files/reading.js";
import { type VectorFormat, writeVectors } from "../files/writing.js";
import type { WordVectors } from "../vectors/word-vectors.js";

const CHUNK_BYTES = 256 * 1024;

// A pipeline's faults reach whoever reads its last stream.
const leaveToReader = (): void => undefined;

async function* unpacked(path: string): AsyncGenerator<Uint8Array> {
  const file = new ByteReader(createReadStream(path, { highWaterMark: CHUNK_BYTES }));
  try {
    await file.fill(2);
    const isGzip = file.bytes[0] === 0x1f && file.bytes[1] === 0x8b;
    yield* isGzip ? pipeline(file.rest(), createGunzip({ chunkSize: CHUNK_BYTES }), leaveToReader) : file.rest();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code?.startsWith("Z_")) throw new Error(`the gzip file is cut short or damaged (${message})`, { cause });
    throw code === "ENOENT" ? new Error("there is no such file", { cause }) : cause;
  } finally {
    await file.close();
  }
}

/** Reads a vector file of any format, gzipped or not. With a `limit`, the rest of the file is never read. */
export function loadVectors(path: string, options?: ReadOptions): Promise<WordVectors> {
  return readVectors(unpacked(path), { name: path, ...options });
}

const saveOptions = v.strictObject({ format: v.optional(v.string()) });

export interface SaveOptions {
  /** By the name when left out. */
  readonly format?: VectorFormat;
}

/** `.bin` is binary, `.subwords` keeps the subwords, and any other name is text. `.gz` may follow. */
export function formatOfPath(path: string): VectorFormat {
  if (/\.bin(\.gz)?$/i.test(path)) return "binary";
  return /\.subwords(\.gz)?$/i.test(path) ? "subwords" : "text";
}

/** What `saveVectors` would write to that path. */
export function vectorFileBytes(path: string, vectors: WordVectors, options?: SaveOptions): AsyncIterable<Uint8Array> {
  parseOptions("saveVectors", saveOptions, options);
  const bytes = Readable.from(writeVectors(vectors, options?.format ?? formatOfPath(path)));
  return /\.gz$/i.test(path) ? pipeline(bytes, createGzip(), leaveToReader) : bytes;
}

/** An existing file is replaced only once the new one is whole. */
export async function saveVectors(path: string, vectors: WordVectors, options?: SaveOptions): Promise<void> {
  await writeFileSafely(path, vectorFileBytes(path, vectors, options));
}
