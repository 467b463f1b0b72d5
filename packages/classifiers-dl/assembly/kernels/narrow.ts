// Rows as 16-bit whole numbers and a scale, for a table so large that reading it waits on memory. A row is its scale, in
// a vector of its own, then blocks of 32 columns. A vector holds four columns in its low halves and four in its high.
import { add, all, mul } from "./lanes";
import { entry } from "./rows";

const LEVELS: f32 = 32767;

export function narrowFloats(width: usize): usize {
  return 4 + ((width + 31) & ~31) / 2;
}

/** Columns from `c` on, with zeros past the end of the row. */
function fourOf(row: usize, c: usize, bytes: usize): v128 {
  if (c + 16 <= bytes) return v128.load(row + c);
  return c < bytes ? v128.and(v128.load(row + c), i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(i32(bytes - c)))) : all(0);
}

function largestSize(row: usize, bytes: usize): f32 {
  let top = all(0);
  for (let c: usize = 0; c < bytes; c += 16) top = f32x4.pmax(top, f32x4.abs(fourOf(row, c, bytes)));
  top = f32x4.pmax(top, f32x4.shuffle(top, top, 2, 3, 0, 1));
  return max(f32x4.extract_lane(top, 0), f32x4.extract_lane(top, 1));
}

/** Adding 1.5 * 2^23 rounds to a whole number and leaves it in the low bits. */
function rounded(values: v128, factor: v128): v128 {
  return add(mul(values, factor), all(12582912));
}

export function narrow(from: usize, rows: usize, width: usize, to: usize): void {
  const bytes = width * 4,
    stride = narrowFloats(width) * 4;
  for (; rows > 0; rows--, from += bytes, to += stride) {
    const largest = max(largestSize(from, bytes), 1e-20);
    const factor = all(LEVELS / largest);
    v128.store(to, all(largest / LEVELS / 65536));
    for (let at: usize = 16, c: usize = 0; at < stride; at += 16, c += 32) {
      const low = v128.and(rounded(fourOf(from, c, bytes), factor), i32x4.splat(0xffff));
      v128.store(to + at, v128.or(low, i32x4.shl(rounded(fourOf(from, c + 16, bytes), factor), 16)));
    }
  }
}

function lows(pairs: v128, scale: v128): v128 {
  return mul(f32x4.convert_i32x4_s(i32x4.shl(pairs, 16)), scale);
}

/** The low half stays in, as it is worth less than one level. */
function highs(pairs: v128, scale: v128): v128 {
  return mul(f32x4.convert_i32x4_s(pairs), scale);
}

function raise(best: usize, sum: v128): void {
  v128.store(best, f32x4.pmax(sum, v128.load(best)));
}

/** The values of `maxOfSums`, from narrow rows. `best` is scratch for twice `narrowFloats`. */
export function maxOfNarrowSums(
  table: usize,
  offsets: usize,
  rows: usize,
  runs: usize,
  count: usize,
  width: usize,
  out: usize,
  best: usize,
): void {
  const stride = narrowFloats(width) * 4;
  for (let run: usize = 0; run < count; run++, out += width * 4) {
    for (let c: usize = 0; c < 2 * stride; c += 16) v128.store(best + c, all(-Infinity));
    // Going backwards reads a word's taps in the order in which they lie, which the processor then fetches ahead.
    for (let group = entry(runs, run + 1), first = entry(runs, run); group-- > first;) {
      const start = entry(offsets, group),
        end = entry(offsets, group + 1);
      for (let c: usize = 16, to = best; c < stride; c += 64, to += 128) {
        let s0 = all(0),
          s1 = s0,
          s2 = s0,
          s3 = s0,
          s4 = s0,
          s5 = s0,
          s6 = s0,
          s7 = s0;
        for (let at = start; at < end; at++) {
          const row = table + entry(rows, at) * stride;
          const scale = v128.load(row);
          let pairs = v128.load(row + c);
          s0 = add(s0, lows(pairs, scale));
          s1 = add(s1, highs(pairs, scale));
          pairs = v128.load(row + c, 16);
          s2 = add(s2, lows(pairs, scale));
          s3 = add(s3, highs(pairs, scale));
          pairs = v128.load(row + c, 32);
          s4 = add(s4, lows(pairs, scale));
          s5 = add(s5, highs(pairs, scale));
          pairs = v128.load(row + c, 48);
          s6 = add(s6, lows(pairs, scale));
          s7 = add(s7, highs(pairs, scale));
        }
        raise(to, s0);
        raise(to + 16, s1);
        raise(to + 32, s2);
        raise(to + 48, s3);
        raise(to + 64, s4);
        raise(to + 80, s5);
        raise(to + 96, s6);
        raise(to + 112, s7);
      }
    }
    memory.copy(out, best, width * 4);
  }
}
