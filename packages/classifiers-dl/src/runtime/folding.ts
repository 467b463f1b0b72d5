// Once trained, an embedding and the product after it are one table with a row for each word. Filling it all would
// delay the first answer and take hundreds of megabytes, so a row is computed when its word is first met.
import * as tf from "@tensorflow/tfjs-core";
import { range } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { pickRows } from "../backend/operations.js";
import type { Parameter, Pass, Word } from "../blocks/block.js";

/** A full table starts again. In running text, this many distinct words last for tens of thousands. */
const CAPACITY = 8192;

interface Folded {
  readonly slots: Map<Word, number>;
  table?: tf.Tensor2D;
}

export function createFolding(kernels: Kernels, capacity = CAPACITY): { fold: Pass["fold"]; dispose(): void } {
  const { cache } = kernels;
  const tables = new Map<Parameter, Folded>();
  const fold: Pass["fold"] =
    cache &&
    ((words, vectors, parameter, compute) => {
      const [count] = vectors.shape;
      if (count > capacity) return { table: compute(vectors), rows: range(count) };
      const folded: Folded = tables.get(parameter) ?? { slots: new Map() };
      tables.set(parameter, folded);
      const { slots } = folded;
      if (slots.size + count > capacity) slots.clear();
      const start = slots.size;
      const fresh: number[] = [];
      const rows = new Int32Array(count);
      for (let row = 0; row < count; row++) {
        const slot = slots.get(words(row));
        rows[row] = slot ?? start + fresh.push(row) - 1;
        if (slot === undefined) slots.set(words(row), rows[row]);
      }
      if (fresh.length === 0) return { table: folded.table as tf.Tensor2D, rows };
      try {
        const computed = compute(pickRows(kernels, vectors, Int32Array.from(fresh)));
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
