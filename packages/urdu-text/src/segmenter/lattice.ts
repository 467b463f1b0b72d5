// What the lexicon says about each gap between letters: the best reading with a word break there, and the best without.
import { combine } from "../crf.js";
import {
  COST_STEP,
  EMPTY_WORD,
  PREFIX,
  UNKNOWN,
  type UrduLexicon,
  type WordIndex,
  indexOf,
  letterByte,
} from "../lexicon.js";
import { NON_JOINING } from "../speller.js";

/** Bits of `gaps`, for the gap before a letter. */
export const AFTER_NON_JOINER = 1;
export const SPACED = 2;

const LONGEST_WORD = 14;
/** In nats, by the gap's bits: a break where no space was typed, and a typed space inside a word. */
const BREAK_COSTS = [5, 0.7, 0, 0];
const JOIN_COSTS = [0, 0, 7, 5];
const NEW_WORD_COST = 5;

/** The surprisal of each letter after each other, with 0 for a word's edge. It prices words that the lexicon lacks. */
function letterCosts({ letters }: UrduLexicon): Float32Array {
  const counts = new Float32Array(0x10000).fill(0.05);
  const totals = new Float32Array(0x100).fill(0.05 * 0x100);
  letters.reduce((previous, letter) => (counts[(previous << 8) | letter]++, totals[previous]++, letter), 0);
  return counts.map((count, pair) => Math.log(totals[pair >> 8] / count));
}

/** For each gap, a word of one of its best readings. */
export class Words {
  readonly hashes: Int32Array;
  /** The word's stored cost, or `UNKNOWN`. */
  readonly costs: Uint8Array;
  /** How many letters lie between the gap and the word's far edge. */
  readonly reaches: Uint8Array;
  /** The cost of the reading. */
  readonly totals: Float64Array;

  constructor(size: number) {
    this.hashes = new Int32Array(size);
    this.costs = new Uint8Array(size);
    this.reaches = new Uint8Array(size);
    this.totals = new Float64Array(size);
  }

  offer(gap: number, total: number, hash: number, cost: number, reach: number): void {
    if (total >= this.totals[gap]) return;
    this.totals[gap] = total;
    this.hashes[gap] = hash;
    this.costs[gap] = cost;
    this.reaches[gap] = reach;
  }
}

/** The most letters that a lattice holds. */
export const CAPACITY = 4096;

export class Lattice {
  length = 0;
  readonly letters = new Uint8Array(CAPACITY);
  readonly gaps = new Uint8Array(CAPACITY + 1);
  /** The best readings up to a break, from a break on, and straight through a gap. */
  readonly before = new Words(CAPACITY + 1);
  readonly after = new Words(CAPACITY + 1);
  readonly through = new Words(CAPACITY + 1);

  private readonly index: WordIndex;
  private readonly letterCosts: Float32Array;
  private readonly nonJoining = new Uint8Array(0x100);
  // The words that start at each letter, shortest first.
  private readonly edgeHashes = new Int32Array(CAPACITY * LONGEST_WORD);
  private readonly edgeCosts = new Uint8Array(CAPACITY * LONGEST_WORD);
  private readonly edgeTotals = new Float32Array(CAPACITY * LONGEST_WORD);

  constructor(lexicon: UrduLexicon) {
    this.index = indexOf(lexicon);
    this.letterCosts = letterCosts(lexicon);
    for (const letter of NON_JOINING) this.nonJoining[letterByte(letter.charCodeAt(0))] = AFTER_NON_JOINER;
  }

  /** Reads Urdu letters and single spaces, at most `CAPACITY` of them. */
  read(typed: string): void {
    const { letters, gaps } = this;
    let length = 0;
    gaps[0] = SPACED;
    for (let at = 0; at < typed.length; at++) {
      const unit = typed.charCodeAt(at);
      if (unit === 0x20) gaps[length] |= SPACED;
      else {
        letters[length] = letterByte(unit);
        gaps[length + 1] = this.nonJoining[letters[length]];
        length++;
      }
    }
    gaps[length] |= SPACED;
    this.length = length;
    for (const words of [this.before, this.after, this.through]) words.totals.fill(Infinity, 0, length + 1);
    this.before.totals[0] = this.after.totals[length] = 0;
    for (let start = length - 1; start >= 0; start--) this.addWordsFrom(start);
    for (let start = 0; start < length; start++) this.readOnFrom(start);
  }

  private addWordsFrom(start: number): void {
    const { letters, gaps, letterCosts, after } = this;
    const longest = Math.min(LONGEST_WORD, this.length - start);
    let hash = EMPTY_WORD;
    let found = PREFIX;
    let spelling = NEW_WORD_COST;
    let typing = BREAK_COSTS[gaps[start]];
    let previous = 0;
    for (let size = 1, edge = start * LONGEST_WORD; size <= longest; size++, edge++) {
      const letter = letters[start + size - 1];
      hash = combine(hash, letter);
      if (found !== UNKNOWN) found = this.index.find(hash);
      spelling += letterCosts[(previous << 8) | letter];
      previous = letter;
      const cost = found === PREFIX ? UNKNOWN : found;
      const total = typing + (cost === UNKNOWN ? spelling + letterCosts[letter << 8] : cost * COST_STEP);
      this.edgeHashes[edge] = hash;
      this.edgeCosts[edge] = cost;
      this.edgeTotals[edge] = total;
      after.offer(start, total + after.totals[start + size], hash, cost, size);
      typing += JOIN_COSTS[gaps[start + size]];
    }
  }

  private readOnFrom(start: number): void {
    const { before, after, through, edgeHashes, edgeCosts } = this;
    const first = start * LONGEST_WORD - 1;
    let best = Infinity;
    let bestEdge = 0;
    for (let size = Math.min(LONGEST_WORD, this.length - start); size >= 1; size--) {
      const gap = start + size;
      const edge = first + size;
      const total = before.totals[start] + this.edgeTotals[edge];
      before.offer(gap, total, edgeHashes[edge], edgeCosts[edge], size);
      through.offer(gap, best, edgeHashes[bestEdge], edgeCosts[bestEdge], size);
      if (total + after.totals[gap] >= best) continue;
      best = total + after.totals[gap];
      bestEdge = edge;
    }
  }
}
