// Shrinks a trained vocabulary to the columns that a model needs.
import { InputError, type SparseMatrix, type Texts, type Transform } from "@urdu-sa/core";
import type { NgramState } from "./columns.js";
import { ngrams } from "./ngrams.js";

/**
 * A copy of a trained `ngrams` whose column i is the old `columns[i]`. The other features become unknown ones: they
 * still count in a text's norm, as the rarest do. `commonWords` limits the words that a predictor analyses in advance.
 */
export function pruneNgrams(
  transform: Transform<Texts, SparseMatrix>,
  columns: Int32Array,
  commonWords = Infinity,
): Transform<Texts, SparseMatrix> {
  const old = transform.state as NgramState;
  if (transform.kind !== ngrams.kind || old.settings.buckets) {
    throw new InputError("Only ngrams with a vocabulary can be pruned.");
  }
  const wrong = columns.findIndex((column, at) => column <= (columns[at - 1] ?? -1) || column >= old.keys.length);
  if (wrong >= 0) {
    throw new InputError(
      `The columns to keep must rise, from 0 to ${old.keys.length - 1}, but item ${wrong} is ${columns[wrong]}.`,
    );
  }
  const keptBefore = (limit: number): number => columns.findLastIndex((column) => column < limit) + 1;
  const state: NgramState = {
    ...old,
    keys: columns.map((column) => old.keys[column]),
    rarities: Uint8Array.from(columns, (column) => old.rarities[column]),
    blocks: old.blocks.map(({ name, start, end }) => ({ name, start: keptBefore(start), end: keptBefore(end) })),
    commonWords: old.commonWords.split(" ").slice(0, commonWords).join(" "),
  };
  return ngrams.restore({ ...transform.save(), state }) as Transform<Texts, SparseMatrix>;
}
