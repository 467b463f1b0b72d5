// Once trained, an embedding and the product after it are one table with a row for each word. Filling it all would
// delay the first answer and take hundreds of megabytes, so a row is computed when its word is first met.
import * as tf from "@tensorflow/tfjs-core";
import { range } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import type { Parameter, Pass, Word } from "../blocks/block.js";

/** A full table starts again. In running text, ten thousand distinct words last for a hundred thousand. */
const MOST_WORDS = 32_768;
const MOST_CELLS = 2 ** 24;

/** Where each word is in a folded table. */
class Slots {
  size = 0;
  private readonly byRow: Int32Array;
  private readonly byLetters = new Map<string, number>();

  constructor(limit: number) {
    this.byRow = new Int32Array(limit).fill(-1);
  }

  /** The slot of each word. New words take the next slots, and `fresh` says where they are among the words. */
  place(words: readonly Word[]): { rows: Int32Array; fresh: Int32Array } {
    const { byRow, byLetters, size } = this;
    const rows = new Int32Array(words.length);
    const fresh = new Int32Array(words.length);
    let count = 0;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      rows[at] = typeof word === "number" ? byRow[word] : (byLetters.get(word) ?? -1);
      if (rows[at] >= 0) continue;
      rows[at] = size + count;
      fresh[count++] = at;
      if (typeof word === "number") byRow[word] = rows[at];
      else byLetters.set(word, rows[at]);
    }
    this.size += count;
    return { rows, fresh: fresh.subarray(0, count) };
  }

  clear(): void {
    this.size = 0;
    this.byRow.fill(-1);
    this.byLetters.clear();
  }
}

interface Folded {
  readonly slots: Slots;
  table?: tf.Tensor2D;
}

export function createFolding(kernels: Kernels, mostWords = MOST_WORDS): { fold: Pass["fold"]; dispose(): void } {
  const { cache } = kernels;
  const tables = new Map<Parameter, Folded>();
  const fold: Pass["fold"] =
    cache &&
    (({ keys, limit, width, vectors }, parameter, compute) => {
      const count = keys.length;
      const foldedWidth = (parameter.shape[0] * parameter.shape[1]) / width;
      const capacity = Math.min(mostWords, Math.floor(MOST_CELLS / foldedWidth));
      if (count > capacity) return { table: compute(vectors(range(count))), rows: range(count) };
      const folded: Folded = tables.get(parameter) ?? { slots: new Slots(limit) };
      tables.set(parameter, folded);
      const { slots } = folded;
      if (slots.size + count > capacity) slots.clear();
      const start = slots.size;
      const { rows, fresh } = slots.place(keys);
      if (fresh.length === 0) return { table: folded.table as tf.Tensor2D, rows };
      try {
        const computed = compute(vectors(fresh));
        folded.table ??= tf.keep(cache.create(capacity, computed.shape[1]));
        cache.write(folded.table, start, computed);
        return { table: folded.table, rows };
      } catch (error) {
        slots.clear();
        throw error;
      }
    });
  return { fold, dispose: () => tables.forEach(({ table }) => table?.dispose()) };
}
