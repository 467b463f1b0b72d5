import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TrainingError } from "@urdu-sa/core";
import type { BlockStore } from "../units/corpus.js";

const MEMORY_BYTES = 8 * 2 ** 20;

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
  let file: number | undefined;
  return {
    get length() {
      return held.length + offsets.length - 1;
    },
    push(block) {
      if ((memoryBytes -= block.byteLength) >= 0) return void held.push(block);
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
      const block = new Int32Array((offsets[index - held.length + 1] - start) / 4);
      readSync(file as number, block, 0, block.byteLength, start);
      return block;
    },
    close() {
      if (file !== undefined) closeSync(file);
    },
  };
}
