// Arithmetic on four floats at once, right to about one part in ten million.

export function multiplyAdd(a: v128, b: v128, sum: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), sum);
}

/** Adds the four floats into two doubles. */
export function widen(x: v128): v128 {
  return f64x2.add(f64x2.promote_low_f32x4(x), f64x2.promote_low_f32x4(v128.shuffle<f32>(x, x, 2, 3, 2, 3)));
}

/** For x of 0 or less. The floor keeps products clear of subnormal numbers, which are slow. */
export function exp(given: v128): v128 {
  const x = f32x4.pmax(given, f32x4.splat(-40));
  // Adding 1.5 × 2²³ rounds to a whole number and leaves it in the low bits.
  const shifted = multiplyAdd(x, f32x4.splat(1.44269504), f32x4.splat(12582912));
  const power = f32x4.sub(shifted, f32x4.splat(12582912));
  const r = multiplyAdd(power, f32x4.splat(2.1219444e-4), multiplyAdd(power, f32x4.splat(-0.693359375), x));
  let series = multiplyAdd(r, f32x4.splat(1.0 / 720), f32x4.splat(1.0 / 120));
  series = multiplyAdd(r, series, f32x4.splat(1.0 / 24));
  series = multiplyAdd(r, series, f32x4.splat(1.0 / 6));
  series = multiplyAdd(r, series, f32x4.splat(0.5));
  series = multiplyAdd(r, series, f32x4.splat(1));
  series = multiplyAdd(r, series, f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(shifted, 23));
}

export function log(x: v128): v128 {
  const power = i32x4.shr_s(i32x4.sub(x, f32x4.splat(0.70710678)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(power, 23));
  const z = f32x4.div(f32x4.sub(mantissa, f32x4.splat(1)), f32x4.add(mantissa, f32x4.splat(1)));
  const square = f32x4.mul(z, z);
  let series = multiplyAdd(square, f32x4.splat(2.0 / 7), f32x4.splat(2.0 / 5));
  series = multiplyAdd(square, series, f32x4.splat(2.0 / 3));
  series = multiplyAdd(square, series, f32x4.splat(2));
  return multiplyAdd(f32x4.convert_i32x4_s(power), f32x4.splat(0.69314718), f32x4.mul(z, series));
}
