import { type Texts, type TokenRows, createPacer } from "@urdu-sa/core";
import { Scanner, type SpellingLists, createTokenSpeller, scannedToken } from "@urdu-sa/urdu-text/internal";
import { withRoom } from "../ngrams/key-index.js";
import { indexOf } from "../vectors/word-vectors.js";
import { createPhraseInserter } from "./phrases.js";
import { UNKNOWN_ID } from "./reserved-ids.js";
import { NOT_CACHED, TokenCache } from "./token-cache.js";
import { checkText, detached, wordOf } from "./words.js";

const ROWS_BETWEEN_PAUSES = 256;
const UNLISTED = -1;

interface Encoding {
  /** Numbers the words that the vocabulary lacks on from its end, in place of `UNKNOWN_ID`. */
  readonly open: boolean;
  readonly maxTokens?: number;
}

export type EncodedRows = Pick<TokenRows, "rows" | "offsets" | "ids"> & { readonly unseen: readonly string[] };

/** Turns texts into the ids of their words and phrases. */
export type Encoder = (texts: Texts, encoding: Encoding) => Promise<EncodedRows>;

/** Gives the ids of a text's words. With `unseen`, it numbers there the words that the vocabulary lacks. */
function createWordReader(
  vocabulary: readonly string[],
  spelling: SpellingLists,
): (text: string, unseen?: Map<string, number>) => number[] {
  const index = indexOf(vocabulary);
  const scanner = new Scanner();
  const spell = createTokenSpeller(spelling);
  const cache = new TokenCache();

  function unlistedId(word: string, unseen?: Map<string, number>): number {
    if (!unseen) return UNKNOWN_ID;
    if (!unseen.has(word)) unseen.set(detached(word), vocabulary.length + unseen.size);
    return unseen.get(word) as number;
  }

  function addSlowly(ids: number[], text: string, token: number, unseen?: Map<string, number>): void {
    const spelt = spell(scannedToken(text, scanner, token));
    for (const word of spelt.map(wordOf)) {
      const id = index.get(word);
      ids.push(id ?? unlistedId(word, unseen));
      if (spelt.length === 1) cache.set(text, scanner, token, id ?? UNLISTED);
    }
  }

  return (text, unseen) => {
    checkText(text);
    const count = scanner.scan(text);
    const ids: number[] = [];
    for (let token = 0; token < count; token++) {
      const id = cache.get(text, scanner, token);
      if (id === NOT_CACHED || (id === UNLISTED && unseen)) addSlowly(ids, text, token, unseen);
      else ids.push(id === UNLISTED ? UNKNOWN_ID : id);
    }
    return ids;
  };
}

export function createEncoder(vocabulary: readonly string[], spelling: SpellingLists): Encoder {
  const readWords = createWordReader(vocabulary, spelling);
  const insertPhrases = createPhraseInserter(vocabulary);
  return async (texts, { open, maxTokens = Infinity }) => {
    const unseen = open ? new Map<string, number>() : undefined;
    const pace = createPacer();
    const offsets = new Int32Array(texts.length + 1);
    let ids = new Int32Array(256);
    const add = (row: number): void => {
      const units = insertPhrases(readWords(texts[row], unseen));
      const start = offsets[row];
      const end = (offsets[row + 1] = start + Math.min(units.length, maxTokens));
      const room = (ids = withRoom(ids, end));
      for (let at = start; at < end; at++) room[at] = units[at - start];
    };
    for (let row = 0; row < texts.length; row++) {
      add(row);
      if ((row + 1) % ROWS_BETWEEN_PAUSES === 0) await pace();
    }
    return {
      rows: texts.length,
      offsets,
      ids: ids.slice(0, offsets[texts.length]),
      unseen: [...(unseen?.keys() ?? [])],
    };
  };
}
