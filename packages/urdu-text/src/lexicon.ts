// Urdu words with how common each is, for the segmenter, the stemmer and the lemmatiser.
import { once } from "@urdu-sa/core/internal";
import { combine } from "./crf.js";
import { unpack } from "./trained-part.js";

export interface UrduLexicon {
  /** Each word as `letterByte`s, then a 0. */
  readonly letters: Uint8Array;
  /** Each word's surprisal, in eighths of a nat. */
  readonly costs: Uint8Array;
}

export const COST_STEP = 1 / 8;
export const letterByte = (unit: number): number => (unit > 0x600 && unit < 0x6ff ? unit - 0x600 : 0xff);

export const loadUrduLexicon: () => Promise<UrduLexicon> = /* @__PURE__ */ once(() =>
  unpack<UrduLexicon>(import("#assets/urdu-lexicon")),
);

export const EMPTY_WORD = 0x51ed27;
export const UNKNOWN = 0;
/** The start of some word, but no word itself. */
export const PREFIX = 255;

/** Words and their beginnings, found by a hash that grows letter by letter from `EMPTY_WORD`. */
export class WordIndex {
  private readonly keys: Int32Array;
  private readonly values: Uint8Array;

  constructor({ letters, costs }: UrduLexicon) {
    this.keys = new Int32Array(2 ** Math.ceil(Math.log2(letters.length + 2)));
    this.values = new Uint8Array(this.keys.length);
    let hash = EMPTY_WORD;
    let slot = 0;
    let word = 0;
    for (const letter of letters) {
      if (letter === 0) {
        this.values[slot] = costs[word++];
        hash = EMPTY_WORD;
        continue;
      }
      hash = combine(hash, letter);
      slot = this.slotOf(hash);
      this.keys[slot] = hash;
      this.values[slot] ||= PREFIX;
    }
  }

  private slotOf(hash: number): number {
    const mask = this.keys.length - 1;
    let slot = hash & mask;
    while (this.values[slot] !== UNKNOWN && this.keys[slot] !== hash) slot = (slot + 1) & mask;
    return slot;
  }

  /** A word's stored cost, `PREFIX` or `UNKNOWN`. */
  find(hash: number): number {
    return this.values[this.slotOf(hash)];
  }

  /** A word's share of running text, or 0. */
  frequency(word: string): number {
    let hash = EMPTY_WORD;
    for (let at = 0; at < word.length; at++) hash = combine(hash, letterByte(word.charCodeAt(at)));
    const cost = this.find(hash);
    return cost === UNKNOWN || cost === PREFIX ? 0 : Math.exp(-cost * COST_STEP);
  }
}

const built = /* @__PURE__ */ new WeakMap<Uint8Array, WordIndex>();

/** Tools on the same lexicon share one index. */
export function indexOf(lexicon: UrduLexicon): WordIndex {
  const index = built.get(lexicon.letters) ?? new WordIndex(lexicon);
  built.set(lexicon.letters, index);
  return index;
}
