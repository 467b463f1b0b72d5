// One pass over the texts turns them into word ids, so that later passes need neither the source nor the tokeniser.
import { type FitContext, InputError, type TokenRows, createPacer } from "@urdu-sa/core";
import { createCompoundFinder, loadCompoundModel, spellingLists } from "@urdu-sa/urdu-text/internal";
import { RESERVED_WORDS } from "./reserved-ids.js";
import type { Units } from "./vocabulary.js";
import { WordNumbers, tokensOf } from "./words.js";

/** Texts, one by one or in batches. A string is a whole text, such as a sentence or a line. */
export type TextSource = Iterable<string | readonly string[]> | AsyncIterable<string | readonly string[]>;

/** Blocks are lent both ways: each is valid only until the next call, so that a long corpus leaves no garbage. */
export interface BlockStore {
  readonly length: number;
  push(block: Int32Array): void;
  at(index: number): Int32Array;
}

export function createMemoryStore(): BlockStore {
  const blocks: Int32Array[] = [];
  return {
    get length() {
      return blocks.length;
    },
    push: (block) => void blocks.push(block.slice()),
    at: (index) => blocks[index],
  };
}

export interface Corpus {
  readonly words: readonly string[];
  readonly counts: readonly number[];
  /** The word ids, with `TEXT_END` after each text. Only a text longer than a block is cut between two. */
  readonly blocks: BlockStore;
  /** How often the toolkit found each compound, by its word ids joined with commas. */
  readonly compounds: ReadonlyMap<string, number>;
}

export const TEXT_END = -1;

const BLOCK_WORDS = 4096;
export const MAX_BLOCK_LENGTH = BLOCK_WORDS + 1;
const CHARACTERS_BETWEEN_PAUSES = 20_000;

interface BlockWriter {
  readonly counts: number[];
  readonly add: (text: ArrayLike<number>) => void;
  readonly flush: () => void;
}

function createBlockWriter(blocks: BlockStore): BlockWriter {
  const counts: number[] = [];
  const block = new Int32Array(MAX_BLOCK_LENGTH);
  let filled = 0;
  function flush(): void {
    if (filled > 0) blocks.push(block.subarray(0, filled));
    filled = 0;
  }
  function add(text: ArrayLike<number>): void {
    if (filled + text.length > BLOCK_WORDS) flush();
    for (let at = 0; at < text.length; at++) {
      if (filled === BLOCK_WORDS) flush();
      while (counts.length <= text[at]) counts.push(0);
      counts[(block[filled++] = text[at])]++;
    }
    if (text.length > 0) block[filled++] = TEXT_END;
  }
  return { counts, add, flush };
}

type Reading = { readonly units: Units } & Pick<FitContext, "signal" | "onProgress">;

export async function readCorpus(source: TextSource, blocks: BlockStore, reading: Reading): Promise<Corpus> {
  if (typeof source !== "object" || !(source && (Symbol.iterator in source || Symbol.asyncIterator in source))) {
    throw new InputError(`The texts must be a list or a stream of strings, but ${typeof source} was given.`);
  }
  const numbers = new WordNumbers();
  const writer = createBlockWriter(blocks);
  const compounds = new Map<string, number>();
  const findCompounds = reading.units === "compounds" ? createCompoundFinder(await loadCompoundModel()) : undefined;
  const pace = createPacer(reading.signal);
  const total = Array.isArray(source) ? source.length : 0;
  let done = 0;
  let unpaused = 0;
  for await (const batch of total ? [source as string[]] : source) {
    for (const text of (Array.isArray(batch) ? batch.flat() : [batch]) as string[]) {
      const tokens = tokensOf(text, spellingLists());
      const ids = tokens.map((token) => numbers.idOf(token));
      writer.add(ids);
      // As typed, because an izafat shows in the marks that normalising removes.
      for (const { start, end } of findCompounds?.(tokens.map((token) => text.slice(token.start, token.end))) ?? []) {
        const key = ids.slice(start, end).join(",");
        compounds.set(key, (compounds.get(key) ?? 0) + 1);
      }
      done++;
      if ((unpaused += text.length + 1) < CHARACTERS_BETWEEN_PAUSES) continue;
      unpaused = 0;
      reading.onProgress?.({ stage: "Reading the texts", done, total: total && Math.max(total, done) });
      await pace();
    }
  }
  writer.flush();
  return { words: numbers.words, counts: writer.counts, blocks, compounds };
}

/** Padding and unknown words are left out. */
export function corpusOfRows({ vocabulary, rows, offsets, ids }: TokenRows, blocks: BlockStore): Corpus {
  const writer = createBlockWriter(blocks);
  const isWord = (id: number): boolean => vocabulary[id] !== RESERVED_WORDS[id];
  for (let row = 0; row < rows; row++) writer.add(ids.subarray(offsets[row], offsets[row + 1]).filter(isWord));
  writer.flush();
  return { words: vocabulary, counts: writer.counts, blocks, compounds: new Map() };
}
