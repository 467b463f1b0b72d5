import { createReadStream } from "node:fs";
import { Readable, pipeline } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { parseOptions } from "@urdu-sa/core/internal";
import { type WriteOptions, writeFileSafely } from "@urdu-sa/core/node";
import * as v from "valibot";
import { ByteReader } from "../files/byte-reader.js";
import { type ReadVectorsOptions, readVectors } from "../files/reading.js";
import { type VectorFormat, formatOfPath, writeVectors } from "../files/writing.js";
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
export function loadVectors(path: string, options?: ReadVectorsOptions): Promise<WordVectors> {
  return readVectors(unpacked(path), { name: path, ...options });
}

const saveOptions = v.strictObject({ format: v.optional(v.string()), signal: v.optional(v.instance(AbortSignal)) });

/** The options of `saveVectors`. */
export interface SaveVectorsOptions extends WriteOptions {
  /** By the name when left out. */
  readonly format?: VectorFormat;
}

/** Writes in the format that the name implies, gzipped if it ends in `.gz`. An old file stays until the new one is whole. */
export async function saveVectors(path: string, vectors: WordVectors, options?: SaveVectorsOptions): Promise<void> {
  const { signal } = parseOptions("saveVectors", saveOptions, options);
  const bytes = Readable.from(writeVectors(vectors, options?.format ?? formatOfPath(path)));
  await writeFileSafely(path, /\.gz$/i.test(path) ? pipeline(bytes, createGzip(), leaveToReader) : bytes, { signal });
}
