// The SIMD loops over rows. Sizes are bytes, in whole lines, and a list holds the addresses of rows.
// A target is eight bytes: the address of its row, then its step.
import { LINE } from "./layout";

// A sum that starts at 192 and stays within 64 of it keeps one exponent, so its bits are a fixed-point number.
const ANCHOR: f32 = 192;
export const SCORE_UNIT: f32 = 1.0 / 65536;

function lineProduct(a: v128, b: v128, c: v128, d: v128, row: usize, anchor: v128): v128 {
  const low = f32x4.add(f32x4.mul(a, v128.load(row)), f32x4.mul(b, v128.load(row, 16)));
  const high = f32x4.add(f32x4.mul(c, v128.load(row, 32)), f32x4.mul(d, v128.load(row, 48)));
  return f32x4.add(f32x4.add(low, high), anchor);
}

function pairSums(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

/**
 * The products of `hidden` with the rows of four targets, in units of `SCORE_UNIT`. Lines are added as
 * integers, so that the total is the same however a row is cut into slices.
 */
export function scoreFour(hidden: usize, targets: usize, size: i32): v128 {
  const row0 = load<usize>(targets),
    row1 = load<usize>(targets, 8);
  const row2 = load<usize>(targets, 16),
    row3 = load<usize>(targets, 24);
  const anchor = f32x4.splat(ANCHOR);
  let sum0 = i32x4.splat(0),
    sum1 = sum0,
    sum2 = sum0,
    sum3 = sum0;
  for (let at = 0; at < size; at += LINE) {
    const from = hidden + at;
    const a = v128.load(from),
      b = v128.load(from, 16),
      c = v128.load(from, 32),
      d = v128.load(from, 48);
    sum0 = i32x4.add(sum0, inline.always(lineProduct(a, b, c, d, row0 + at, anchor)));
    sum1 = i32x4.add(sum1, inline.always(lineProduct(a, b, c, d, row1 + at, anchor)));
    sum2 = i32x4.add(sum2, inline.always(lineProduct(a, b, c, d, row2 + at, anchor)));
    sum3 = i32x4.add(sum3, inline.always(lineProduct(a, b, c, d, row3 + at, anchor)));
  }
  const anchors = i32x4.splat(reinterpret<i32>(ANCHOR) * 4 * (size / LINE));
  return i32x4.sub(inline.always(pairSums(pairSums(sum0, sum1), pairSums(sum2, sum3))), anchors);
}

function addScaled(sum: v128, scale: v128, values: v128): v128 {
  return f32x4.add(sum, f32x4.mul(scale, values));
}

export function averageRows(mean: usize, list: usize, count: i32, size: i32): void {
  const share = f32x4.splat(1 / f32(count));
  for (let at = 0; at < size; at += LINE) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let entry = list, end = list + 4 * count; entry < end; entry += 4) {
      const row = load<usize>(entry) + at;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(mean + at, f32x4.mul(a, share));
    v128.store(mean + at, f32x4.mul(b, share), 16);
    v128.store(mean + at, f32x4.mul(c, share), 32);
    v128.store(mean + at, f32x4.mul(d, share), 48);
  }
}

/** Moves four numbers of a target towards `hidden`, and returns the gradient with that target's part added. */
function exchange(target: usize, step: v128, hidden: v128, gradient: v128): v128 {
  const values = v128.load(target);
  v128.store(target, inline.always(addScaled(values, step, hidden)));
  return inline.always(addScaled(gradient, step, values));
}

/**
 * Adds `hidden` times its step to each target, and the targets times their steps to each input. It
 * goes a line at a time, so that the gradient never leaves the registers.
 */
export function updateRows(
  hidden: usize,
  targets: usize,
  targetCount: i32,
  inputs: usize,
  inputCount: i32,
  size: i32,
): void {
  for (let at = 0; at < size; at += LINE) {
    const from = hidden + at;
    const hiddenA = v128.load(from),
      hiddenB = v128.load(from, 16),
      hiddenC = v128.load(from, 32),
      hiddenD = v128.load(from, 48);
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let entry = targets, end = targets + 8 * targetCount; entry < end; entry += 8) {
      const row = load<usize>(entry) + at;
      const step = v128.load32_splat(entry, 4);
      a = inline.always(exchange(row, step, hiddenA, a));
      b = inline.always(exchange(row + 16, step, hiddenB, b));
      c = inline.always(exchange(row + 32, step, hiddenC, c));
      d = inline.always(exchange(row + 48, step, hiddenD, d));
    }
    for (let entry = inputs, end = inputs + 4 * inputCount; entry < end; entry += 4) {
      const row = load<usize>(entry) + at;
      v128.store(row, f32x4.add(a, v128.load(row)));
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
    }
  }
}
