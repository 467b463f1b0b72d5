// The SIMD loops over rows. Each takes addresses, and a size in bytes that is a whole number of lines.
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
 * The products of `hidden` with the four rows listed at `targets`, in units of `SCORE_UNIT`. Lines are added as
 * integers, so that the total is the same however a row is cut into slices.
 */
export function scoreFour(hidden: usize, targets: usize, size: usize): v128 {
  const row0 = load<usize>(targets),
    row1 = load<usize>(targets, 4);
  const row2 = load<usize>(targets, 8),
    row3 = load<usize>(targets, 12);
  const anchor = f32x4.splat(ANCHOR);
  let sum0 = i32x4.splat(0),
    sum1 = sum0,
    sum2 = sum0,
    sum3 = sum0;
  for (let at: usize = 0; at < size; at += LINE) {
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
  const anchors = i32x4.splat(reinterpret<i32>(ANCHOR) * 4 * i32(size / LINE));
  return i32x4.sub(inline.always(pairSums(pairSums(sum0, sum1), pairSums(sum2, sum3))), anchors);
}

function exchange(row: usize, step: v128, hidden: v128, gradient: v128): v128 {
  const target = v128.load(row);
  v128.store(row, f32x4.add(target, f32x4.mul(step, hidden)));
  return f32x4.add(gradient, f32x4.mul(step, target));
}

/** Adds each of four rows, times its step, to `gradient`, and `hidden` times that step to the row. */
export function updateFour(hidden: usize, gradient: usize, targets: usize, steps: v128, size: usize): void {
  const row0 = load<usize>(targets),
    row1 = load<usize>(targets, 4);
  const row2 = load<usize>(targets, 8),
    row3 = load<usize>(targets, 12);
  const step0 = f32x4.splat(f32x4.extract_lane(steps, 0)),
    step1 = f32x4.splat(f32x4.extract_lane(steps, 1));
  const step2 = f32x4.splat(f32x4.extract_lane(steps, 2)),
    step3 = f32x4.splat(f32x4.extract_lane(steps, 3));
  for (let at: usize = 0; at < size; at += 16) {
    const source = v128.load(hidden + at);
    let sum = inline.always(exchange(row0 + at, step0, source, v128.load(gradient + at)));
    sum = inline.always(exchange(row1 + at, step1, source, sum));
    sum = inline.always(exchange(row2 + at, step2, source, sum));
    v128.store(gradient + at, inline.always(exchange(row3 + at, step3, source, sum)));
  }
}

export function addRow(to: usize, from: usize, scale: f32, size: usize): void {
  const factor = f32x4.splat(scale);
  for (const end = to + size; to < end; to += 32, from += 32) {
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factor, v128.load(from))));
    v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(factor, v128.load(from, 16))), 16);
  }
}

export function clearRow(row: usize, size: usize): void {
  const zero = f32x4.splat(0);
  for (const end = row + size; row < end; row += 32) {
    v128.store(row, zero);
    v128.store(row, zero, 16);
  }
}

/** 1 / (1 + e^-x), from (1 + y + y²/2)^64 with y = -x / 64. It is within 0.0005, and the same on every machine. */
export function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1);
  const y = f32x4.mul(f32x4.pmax(f32x4.pmin(x, f32x4.splat(12)), f32x4.splat(-12)), f32x4.splat(-1.0 / 64));
  let power = f32x4.add(one, f32x4.mul(y, f32x4.add(one, f32x4.mul(y, f32x4.splat(0.5)))));
  for (let squarings = 0; squarings < 6; squarings++) power = f32x4.mul(power, power);
  return f32x4.div(one, f32x4.add(one, power));
}
