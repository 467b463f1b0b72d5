import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { fileError } from "@urdu-sa/core/node";
import type { Source } from "../tables/source.js";

/** A file or named pipe, to be read in pieces. */
export async function fileSource(path: string): Promise<Source> {
  const stats = await stat(path).catch((cause: unknown) => Promise.reject(fileError("read", path, cause)));
  async function* open(): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(path);
    } catch (cause) {
      throw fileError("read", path, cause);
    }
  }
  return { name: path, size: stats.isFile() ? stats.size : undefined, open };
}
