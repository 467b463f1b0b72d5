// asc: --disableWarning 112
// Whole-table arithmetic for Bayes on counts. Tables hold doubles, and their lengths are multiples of four.
import { log } from "./simd/arithmetic";

/** out = first + factor × second */
export function combine(out: usize, first: usize, factor: f64, second: usize, length: usize): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0; at < 8 * length; at += 16) {
    v128.store(out + at, f64x2.add(v128.load(first + at), f64x2.mul(factors, v128.load(second + at))));
  }
}

/** Turns each count into log(1 + count / alpha), in single precision. A count that rounding left below 0 is 0. */
export function takeLogs(table: usize, length: usize, alpha: f64): void {
  const scale = f64x2.splat(1 / alpha);
  for (const end = table + 8 * length; table < end; table += 32) {
    const low = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(table), scale));
    const high = f32x4.demote_f64x2_zero(f64x2.mul(v128.load(table, 16), scale));
    const logs = log(f32x4.add(f32x4.splat(1), f32x4.pmax(v128.shuffle<f64>(low, high, 0, 2), f32x4.splat(0))));
    v128.store(table, f64x2.promote_low_f32x4(logs));
    v128.store(table, f64x2.promote_low_f32x4(v128.shuffle<f64>(logs, logs, 1, 1)), 16);
  }
}
