import type { Tensor2D } from "@tensorflow/tfjs-core";
import { InputError, type TokenRows } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { type Selection, createRenumbering, gather, offsetsOf } from "../backend/selection.js";
import type { Parameter, Word } from "../blocks/block.js";
import { type Lexicon, UNKNOWN_ROW, createSpeller, tableHeight } from "./lexicon.js";
import { type Source, cutIntoWindows, embedding } from "./source.js";

export interface TokenSettings extends Lexicon {
  readonly type: "tokens";
  readonly dimensions: number;
  readonly window: number;
  /** The share of words read as unknown while training. */
  readonly wordDropout: number;
}

export type Pretrained = Pick<Parameter, "initial" | "frozen">;

/** An id out of range would read outside its table. */
export function checkTokenRows({ rows, offsets, ids, vocabulary }: TokenRows): void {
  const ordered = offsets.every((offset, row) => (row === 0 ? offset === 0 : offset >= offsets[row - 1]));
  if (!ordered || offsets.length !== rows + 1 || offsets[rows] !== ids.length) {
    throw new InputError(`${rows} rows of tokens need ${rows + 1} offsets that rise from 0 to ${ids.length}.`);
  }
  for (const id of ids) {
    if (id >= 0 && id < vocabulary.length) continue;
    throw new InputError(`A token has id ${id}, but ids run from 0 to ${vocabulary.length - 1}.`);
  }
}

/** A word is the sum of its rows over the root of their number, which keeps its size whatever that number is. */
function sumsOf(words: Int32Array, spell: (word: number) => number[]): Selection {
  const spellings: number[][] = [];
  for (const word of words) spellings.push(spell(word));
  const offsets = offsetsOf(spellings.map(({ length }) => length));
  const rows = new Int32Array(offsets[words.length]);
  const weights = new Float32Array(rows.length);
  let at = 0;
  for (const spelling of spellings) {
    for (const row of spelling) {
      weights[at] = 1 / Math.sqrt(spelling.length);
      rows[at++] = row;
    }
  }
  return { offsets, rows, weights };
}

/** Words are found by their letters, not their ids, so rows with any vocabulary get the right answer. */
export function tokenSource(settings: TokenSettings, start?: Pretrained): Source<TokenRows> {
  const { dimensions, window, wordDropout } = settings;
  const table = { ...embedding(tableHeight(settings), dimensions), ...start };
  const { keyOf, rowsOf } = createSpeller(settings);
  return {
    width: dimensions,
    parameters: [table],
    open(inputs) {
      checkTokenRows(inputs);
      const { vocabulary } = inputs;
      const { starts, ...cut } = cutIntoWindows(inputs.offsets, window);
      const { distinct: used, places: ids } = createRenumbering(vocabulary.length)(inputs.ids);
      // One more word stands for a dropped word, and for an empty text.
      const blank = used.length;
      const keys: Word[] = [];
      for (const id of used) keys.push(keyOf(vocabulary[id]));
      keys.push(UNKNOWN_ROW);
      const spellings = new Array<number[] | undefined>(keys.length);
      const spell = (word: number): number[] => (spellings[word] ??= rowsOf(keys[word]));
      const renumber = createRenumbering(blank + 1);
      return {
        ...cut,
        read(pieces, { lookup, training, fold }) {
          const offsets = offsetsOf(gather(cut.lengths, pieces));
          let tokens = new Int32Array(offsets[pieces.length]).fill(blank);
          pieces.forEach((piece, at) => tokens.set(ids.subarray(starts[piece], starts[piece + 1]), offsets[at]));
          if (training && wordDropout > 0)
            tokens = tokens.map((id) => (training.random.next() < wordDropout ? blank : id));
          const { distinct, places: rows } = renumber(tokens);
          const vectorsOf = (words: Int32Array): Tensor2D => lookup(table, sumsOf(words, spell));
          if (!fold) return { table: vectorsOf(distinct), rows, offsets };
          const present: Word[] = [];
          for (const word of distinct) present.push(keys[word]);
          // A layer that folds asks only for the words that it has not met, and never for the whole table.
          const whole = once(() => vectorsOf(distinct));
          return {
            get table() {
              return whole();
            },
            rows,
            offsets,
            words: {
              keys: present,
              limit: table.shape[0],
              width: dimensions,
              vectors: (some) => vectorsOf(gather(distinct, some)),
            },
          };
        },
      };
    },
  };
}
