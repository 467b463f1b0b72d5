// Adam (Kingma and Ba 2015), in place, on the listed rows of a table.
import { add, all, mul, put, sub } from "./lanes";

/** Moments that decay for ever would become subnormal numbers, on which many processors are slow. */
function flushed(value: v128): v128 {
  return v128.andnot(value, f32x4.lt(f32x4.abs(value), all(1e-30)));
}

function move(weights: usize, first: v128, second: v128, rate: v128, epsilon: f32, left: usize): void {
  put(weights, sub(v128.load(weights), f32x4.div(mul(rate, first), add(f32x4.sqrt(second), all(epsilon)))), left);
}

/** `rows` may be 0, for every row in order. */
export function adam(
  weights: usize,
  first: usize,
  second: usize,
  gradient: usize,
  rows: usize,
  count: usize,
  width: usize,
  scale: f32,
  rate: f32,
  firstShare: f32,
  secondShare: f32,
  epsilon: f32,
): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < count; row++, gradient += bytes) {
    const start = (rows ? load<usize>(rows + row * 4) : row) * bytes;
    for (let c: usize = 0; c < bytes; c += 16) {
      const at = start + c,
        g = mul(v128.load(gradient + c), all(scale));
      let m = v128.load(first + at),
        v = v128.load(second + at);
      m = flushed(add(m, mul(all(firstShare), sub(g, m))));
      v = flushed(add(v, mul(all(secondShare), sub(mul(g, g), v))));
      put(first + at, m, bytes - c);
      put(second + at, v, bytes - c);
      move(weights + at, m, v, all(rate), epsilon, bytes - c);
    }
  }
}

/** Many steps of zero gradient at once. A row's three factors are its summed rate and its two moments' decays. */
export function coast(
  weights: usize,
  first: usize,
  second: usize,
  rows: usize,
  factors: usize,
  count: usize,
  width: usize,
  epsilon: f32,
): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < count; row++, factors += 12) {
    const start = load<usize>(rows + row * 4) * bytes;
    for (let c: usize = 0; c < bytes; c += 16) {
      const at = start + c,
        m = v128.load(first + at),
        v = v128.load(second + at);
      move(weights + at, m, v, v128.load32_splat(factors), epsilon, bytes - c);
      put(first + at, flushed(mul(m, v128.load32_splat(factors, 4))), bytes - c);
      put(second + at, flushed(mul(v, v128.load32_splat(factors, 8))), bytes - c);
    }
  }
}

export function sumOfSquares(values: usize, count: usize): f32 {
  let sums = all(0);
  let at: usize = 0;
  for (; at + 4 <= count; at += 4) sums = add(sums, mul(v128.load(values + at * 4), v128.load(values + at * 4)));
  let sum =
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 1) +
    f32x4.extract_lane(sums, 2) +
    f32x4.extract_lane(sums, 3);
  for (; at < count; at++) sum += load<f32>(values + at * 4) * load<f32>(values + at * 4);
  return sum;
}
