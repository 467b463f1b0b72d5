// Four floats at a time. A loop may read a vector past the end of a row, but `put` never writes past it.

/** Stores the lanes that fit in `bytesLeft`. */
export function put(to: usize, value: v128, bytesLeft: usize): void {
  if (bytesLeft >= 16) {
    v128.store(to, value);
  } else {
    v128.store32_lane(to, value, 0);
    if (bytesLeft > 4) v128.store32_lane(to, value, 1, 4);
    if (bytesLeft > 8) v128.store32_lane(to, value, 2, 8);
  }
}

export function addTo(to: usize, value: v128, bytesLeft: usize): void {
  put(to, add(v128.load(to), value), bytesLeft);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

/** Takes exp(-x) as 2^n times a polynomial of the remainder. NaN stays NaN. */
export function sigmoid(x: v128): v128 {
  const power = f32x4.pmin(f32x4.pmax(mul(x, all(-1.44269504)), all(-60)), all(60));
  // Adding 1.5 * 2^23 rounds to a whole number and leaves it, with the exponent's bias, in the low bits.
  const shifted = add(power, all(12583039));
  const rest = sub(power, sub(shifted, all(12583039)));
  let sum = add(mul(rest, all(0.00133908634)), all(0.00967603192));
  sum = add(mul(rest, sum), all(0.0555035711));
  sum = add(mul(rest, sum), all(0.240221075));
  sum = add(mul(rest, sum), all(0.693147188));
  sum = add(mul(rest, sum), all(1));
  return f32x4.div(all(1), add(all(1), mul(sum, i32x4.shl(shifted, 23))));
}

export function tanh(x: v128): v128 {
  const half = sigmoid(add(x, x));
  return sub(add(half, half), all(1));
}
