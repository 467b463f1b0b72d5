// asc: --disableWarning 112
// Sums of columns by class, and whole-table arithmetic, for naive Bayes. A table holds a line of doubles for each
// class, and a line's length is a multiple of four.
import { log } from "./simd/arithmetic";

/** `spans` holds where each row's entries start and end, for the rows that are in memory. */
let spans: usize, indices: usize, values: usize, labels: usize, weights: usize;
let columns: u32, lineBytes: usize;

// What an entry adds: its value; 1 if it is above a threshold; or its value, and its square in a second table.
const VALUES = 0;
const PRESENCE = 1;
const MOMENTS = 2;

export function setRows(s: usize, i: usize, v: usize, l: usize, w: usize, c: u32, bytes: usize): void {
  spans = s;
  indices = i;
  values = v;
  labels = l;
  weights = w;
  columns = c;
  lineBytes = bytes;
}

/** The largest 32-bit word, unsigned, in a multiple of 64 bytes. Each pair of words is masked first. */
export function largest(at: usize, bytes: usize, evenMask: u32, oddMask: u32): f64 {
  const mask = i32x4(evenMask, oddMask, evenMask, oddMask);
  let top = i32x4.splat(0);
  for (const end = at + bytes; at < end; at += 64) {
    const low = i32x4.max_u(v128.and(v128.load(at), mask), v128.and(v128.load(at, 16), mask));
    const high = i32x4.max_u(v128.and(v128.load(at, 32), mask), v128.and(v128.load(at, 48), mask));
    top = i32x4.max_u(top, i32x4.max_u(low, high));
  }
  top = i32x4.max_u(top, v128.shuffle<u32>(top, top, 2, 3, 2, 3));
  return <f64>max<u32>(i32x4.extract_lane(top, 0), i32x4.extract_lane(top, 1));
}

function add(cell: usize, term: f64): void {
  store<f64>(cell, load<f64>(cell) + term);
}

function addPair(cell: usize, terms: v128): void {
  v128.store(cell, f64x2.add(v128.load(cell), terms));
}

/** Adds the listed rows to their classes' lines, and any squares `gap` bytes further on. */
export function sumSparse(measure: i32, from: usize, to: usize, table: usize, gap: usize, threshold: f64): void {
  const apart = values - indices;
  for (; from < to; from += 4) {
    const row = load<u32>(from);
    const line = table + load<usize>(labels + (row << 2)) * lineBytes;
    const weight = load<f64>(weights + (row << 3));
    const end = indices + (load<u32>(spans + (row << 3), 4) << 2);
    let at = indices + (load<u32>(spans + (row << 3)) << 2);
    for (; measure === VALUES && at + 16 <= end; at += 16) {
      const low = f64x2.mul(f64x2.splat(weight), f64x2.promote_low_f32x4(v128.load64_zero(at + apart)));
      const high = f64x2.mul(f64x2.splat(weight), f64x2.promote_low_f32x4(v128.load64_zero(at + apart, 8)));
      add(line + (load<u32>(at) << 3), f64x2.extract_lane(low, 0));
      add(line + (load<u32>(at, 4) << 3), f64x2.extract_lane(low, 1));
      add(line + (load<u32>(at, 8) << 3), f64x2.extract_lane(high, 0));
      add(line + (load<u32>(at, 12) << 3), f64x2.extract_lane(high, 1));
    }
    for (; at < end; at += 4) {
      const value = <f64>load<f32>(at + apart);
      const cell = line + (load<u32>(at) << 3);
      if (measure !== PRESENCE) add(cell, weight * value);
      else if (value > threshold) add(cell, weight);
      if (measure === MOMENTS) add(cell + gap, weight * value * value);
    }
  }
}

/**
 * As `sumSparse`. The line at `base` holds each column's threshold or origin. Columns go in pairs, so an odd number of
 * them leaves rubbish in a line's first spare place.
 */
export function sumDense(measure: i32, from: usize, to: usize, table: usize, gap: usize, base: usize): void {
  const bytes: usize = columns << 3;
  for (; from < to; from += 4) {
    const row = load<u32>(from);
    const line = table + load<usize>(labels + (row << 2)) * lineBytes;
    const weight = v128.load64_splat(weights + (row << 3));
    const start = values + (load<u32>(spans + (row << 3)) << 3);
    if (measure === VALUES) {
      for (let at: usize = 0; at < bytes; at += 16) addPair(line + at, f64x2.mul(weight, v128.load(start + at)));
    } else if (measure === PRESENCE) {
      for (let at: usize = 0; at < bytes; at += 16) {
        addPair(line + at, v128.and(weight, f64x2.gt(v128.load(start + at), v128.load(base + at))));
      }
    } else {
      for (let at: usize = 0; at < bytes; at += 16) {
        const shift = f64x2.sub(v128.load(start + at), v128.load(base + at));
        const term = f64x2.mul(weight, shift);
        addPair(line + at, term);
        addPair(line + gap + at, f64x2.mul(term, shift));
      }
    }
  }
}

/** Stores, every `step` bytes from `out`, each listed sparse row's product with the line less its first spare number. */
export function score(from: usize, to: usize, line: usize, out: usize, step: usize): void {
  const norm = load<f64>(line + (columns << 3));
  const apart = values - indices;
  for (; from < to; from += 4) {
    const row = load<u32>(from);
    const end = indices + (load<u32>(spans + (row << 3), 4) << 2);
    let sum: f64 = 0;
    for (let at = indices + (load<u32>(spans + (row << 3)) << 2); at < end; at += 4) {
      sum += <f64>load<f32>(at + apart) * (load<f64>(line + (load<u32>(at) << 3)) - norm);
    }
    store<f64>(out + <usize>row * step, sum);
  }
}

/** Puts the sum of a line's columns in its first spare place. */
export function addUp(line: usize): void {
  const spare = line + (columns << 3);
  store<f64>(spare, 0);
  let low = f64x2.splat(0);
  let high = low;
  for (const end = line + lineBytes; line < end; line += 32) {
    low = f64x2.add(low, v128.load(line));
    high = f64x2.add(high, v128.load(line, 16));
  }
  const both = f64x2.add(low, high);
  store<f64>(spare, f64x2.extract_lane(both, 0) + f64x2.extract_lane(both, 1));
}

/** out = first + factor × second */
export function combine(out: usize, first: usize, factor: f64, second: usize): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0, end = lineBytes; at < end; at += 16) {
    v128.store(out + at, f64x2.add(v128.load(first + at), f64x2.mul(factors, v128.load(second + at))));
  }
}

/** Turns each count into log(1 + count / alpha), in single precision. A count that rounding left below 0 is 0. */
export function takeLogs(line: usize, alpha: f64): void {
  const scale = f64x2.splat(1 / alpha);
  for (const end = line + lineBytes; line < end; line += 32) {
    const low = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(line), scale));
    const high = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(line, 16), scale));
    const logs = log(f32x4.add(f32x4.splat(1), f32x4.pmax(v128.shuffle<f64>(low, high, 0, 2), f32x4.splat(0))));
    v128.store(line, f64x2.promote_low_f32x4(logs));
    v128.store(line, f64x2.promote_low_f32x4(v128.shuffle<f64>(logs, logs, 1, 1)), 16);
  }
}

/** Stores as floats, every `step` bytes from `out`, `sign` times each number less the first spare one, in fours. */
export function writeWeights(line: usize, sign: f64, out: usize, step: usize): void {
  const end = line + (columns << 3);
  const norms = v128.load64_splat(end);
  const signs = f64x2.splat(sign);
  for (; line < end; line += 32, out += 4 * step) {
    const low = f32x4.demote_f64x2_zero(f64x2.mul(signs, f64x2.sub(v128.load(line), norms)));
    const high = f32x4.demote_f64x2_zero(f64x2.mul(signs, f64x2.sub(v128.load(line, 16), norms)));
    v128.store32_lane(out, low, 0);
    v128.store32_lane(out + step, low, 1);
    v128.store32_lane(out + 2 * step, high, 0);
    v128.store32_lane(out + 3 * step, high, 1);
  }
}
