// The features of the gap before each letter: the letters around it, the lexicon's readings, and the writer's habits.
import { type Sequence, combine } from "../crf.js";
import { UNKNOWN, type UrduLexicon } from "../lexicon.js";
import { AFTER_NON_JOINER, CAPACITY, Lattice, SPACED, type Words } from "./lattice.js";

const HABIT_REACH = 40;

const feature = (name: number, first: number, second: number): number => combine(combine(name << 24, first), second);
const wordAt = (words: Words, gap: number): number =>
  words.costs[gap] === UNKNOWN ? words.reaches[gap] : words.hashes[gap];
const rarityAt = (words: Words, gap: number): number => words.costs[gap] >> 4;
/** Finer near zero, where the decision is close. */
const band = (nats: number): number => Math.round(Math.sign(nats) * 3 * Math.log1p(Math.min(Math.abs(nats), 40)));

/** The sequence for a stretch of letters and spaces. It holds until the next call. */
export function createGapReader(lexicon: UrduLexicon): (typed: string) => Sequence {
  const lattice = new Lattice(lexicon);
  const { letters, gaps, before, after, through } = lattice;
  /** Running counts of spaces typed after letters that do not join, and after those that do. */
  const careful = new Int32Array(CAPACITY + 1);
  const needed = new Int32Array(CAPACITY + 1);
  const sinceSpace = new Uint8Array(CAPACITY + 1);
  const untilSpace = new Uint8Array(CAPACITY + 1);
  const letterAt = (at: number): number => (at >= 0 && at < lattice.length ? letters[at] : 0);

  function features(gap: number, hashes: Int32Array): number {
    hashes[0] = feature(0, 0, 0);
    if (gap === 0) return 1;
    const from = Math.max(0, gap - HABIT_REACH);
    const to = Math.min(lattice.length - 1, gap + HABIT_REACH);
    const own = gaps[gap];
    const care = Math.min(3, careful[to] - careful[from] - +(own === (SPACED | AFTER_NON_JOINER)));
    const spacing = needed[to] > needed[from] ? 1 : 0;
    const habit = own | (care << 2) | (spacing << 4) | (Math.min(3, (to - from) >> 3) << 5);
    const style = own | (Math.min(care, 1) << 2);
    const margin = band(through.totals[gap] - before.totals[gap] - after.totals[gap]);
    const left = wordAt(before, gap);
    const right = wordAt(after, gap);
    const whole = combine(wordAt(through, gap), through.reaches[gap]);
    const rarities = (rarityAt(before, gap) << 4) | rarityAt(after, gap);
    const reaches = (Math.min(7, before.reaches[gap]) << 3) | Math.min(7, after.reaches[gap]);
    const l1 = letters[gap - 1];
    const l2 = (letterAt(gap - 2) << 8) | l1;
    const l3 = (letterAt(gap - 3) << 16) | l2;
    const r1 = letters[gap];
    const r2 = (letterAt(gap + 1) << 8) | r1;
    const r3 = (letterAt(gap + 2) << 16) | r2;
    let count = 0;
    hashes[count++] = feature(1, habit, 0);
    hashes[count++] = feature(2, margin, own);
    hashes[count++] = feature(3, margin, habit);
    hashes[count++] = feature(4, (rarityAt(through, gap) << 8) | rarities, own & SPACED);
    hashes[count++] = feature(5, rarityAt(through, gap), style);
    hashes[count++] = feature(6, reaches, style);
    hashes[count++] = feature(7, (sinceSpace[gap] << 4) | untilSpace[gap], style);
    hashes[count++] = feature(8, left, 0);
    hashes[count++] = feature(9, right, 0);
    hashes[count++] = feature(10, left, right);
    hashes[count++] = feature(11, whole, 0);
    hashes[count++] = feature(12, whole, style);
    hashes[count++] = feature(13, left, margin >> 2);
    hashes[count++] = feature(14, right, margin >> 2);
    hashes[count++] = feature(15, l1, r1);
    hashes[count++] = feature(16, l2, 0);
    hashes[count++] = feature(17, r2, 0);
    hashes[count++] = feature(18, l3, 0);
    hashes[count++] = feature(19, r3, 0);
    hashes[count++] = feature(20, l2, r1);
    hashes[count++] = feature(21, l1, r2);
    hashes[count++] = feature(22, l2, r2);
    hashes[count++] = feature(23, l3, r3);
    hashes[count++] = feature(24, l1, own);
    hashes[count++] = feature(25, r1, own);
    hashes[count++] = feature(26, left, wordAt(before, gap - before.reaches[gap]) * +(gap > before.reaches[gap]));
    hashes[count++] = feature(
      27,
      right,
      wordAt(after, gap + after.reaches[gap]) * +(gap + after.reaches[gap] < lattice.length),
    );
    return count;
  }

  return (typed) => {
    lattice.read(typed);
    const { length } = lattice;
    untilSpace[length] = 0;
    for (let gap = 1; gap < length; gap++) {
      careful[gap] = careful[gap - 1] + +(gaps[gap] === (SPACED | AFTER_NON_JOINER));
      needed[gap] = needed[gap - 1] + +(gaps[gap] === SPACED);
      sinceSpace[gap] = gaps[gap - 1] & SPACED ? 1 : Math.min(7, sinceSpace[gap - 1] + 1);
      const back = length - gap;
      untilSpace[back] = gaps[back + 1] & SPACED ? 1 : Math.min(7, untilSpace[back + 1] + 1);
    }
    return { length, features };
  };
}
