import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TrainingError } from "@urdu-sa/core";
import type { BlockStore } from "../units/corpus.js";

const MEMORY_BYTES = 2 ** 20;

/** Unlinked at once, so that nothing is left behind however the process ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `urdu-sa-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

/** Holds the first blocks in memory, and the rest in a temporary file. */
export function createSpillingStore(memoryBytes = MEMORY_BYTES): BlockStore & { close(): void } {
  const held: Int32Array[] = [];
  const offsets = [0];
  let buffer = new Int32Array();
  let file: number | undefined;
  return {
    get length() {
      return held.length + offsets.length - 1;
    },
    push(block) {
      if ((memoryBytes -= block.byteLength) >= 0) return void held.push(block.slice());
      try {
        appendFileSync((file ??= openNamelessFile()), new Uint8Array(block.buffer, block.byteOffset, block.byteLength));
      } catch (cause) {
        const advice = "A large corpus needs 4 bytes a word there; set TMPDIR to use another folder.";
        throw new TrainingError(`Could not write to ${tmpdir()} (${(cause as Error).message}). ${advice}`, { cause });
      }
      offsets.push(offsets[offsets.length - 1] + block.byteLength);
    },
    at(index) {
      if (index < held.length) return held[index];
      const start = offsets[index - held.length];
      const size = offsets[index - held.length + 1] - start;
      if (size > buffer.byteLength) buffer = new Int32Array(size / 4);
      readSync(file as number, buffer, 0, size, start);
      return buffer.subarray(0, size / 4);
    },
    close() {
      if (file !== undefined) closeSync(file);
    },
  };
}
