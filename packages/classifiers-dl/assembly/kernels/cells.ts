// One time step of an Elman, GRU (Cho et al. 2014) or LSTM (Hochreiter and Schmidhuber 1997) cell, with PyTorch's
// equations and order of gates. All three share one signature each way.
//
// Forward: `x` is the input's share of the gates, and `gates` the last state's share, which is replaced by what the
// backward step needs. `before` and `after` are the cell's memory. `h` gets the state.
// Backward: `dH` is the state's gradient, and `carry` takes the memory's gradient to the step before. `dGates` gets
// the gradient of `gates`, and `dX` that of `x`. They differ only for the GRU, so the others leave `dX` alone.
import { add, all, mul, put, sigmoid, sub, tanh } from "./lanes";

function sum(x: usize, gates: usize, at: usize): v128 {
  return add(v128.load(x + at), v128.load(gates + at));
}

function sigmoidSlope(y: v128): v128 {
  return sub(y, mul(y, y));
}

function tanhSlope(y: v128): v128 {
  return sub(all(1), mul(y, y));
}

export function rnnForward(
  x: usize,
  gates: usize,
  _before: usize,
  after: usize,
  h: usize,
  rows: usize,
  units: usize,
): void {
  const bytes = rows * units * 4;
  for (let at: usize = 0; at < bytes; at += 16) put(h + at, tanh(sum(x, gates, at)), bytes - at);
  memory.copy(after, h, bytes);
}

export function rnnBackward(
  _x: usize,
  _gates: usize,
  _before: usize,
  after: usize,
  dH: usize,
  _carry: usize,
  _dX: usize,
  dGates: usize,
  rows: usize,
  units: usize,
): void {
  const bytes = rows * units * 4;
  for (let at: usize = 0; at < bytes; at += 16) {
    put(dGates + at, mul(v128.load(dH + at), tanhSlope(v128.load(after + at))), bytes - at);
  }
}

export function gruForward(
  x: usize,
  gates: usize,
  before: usize,
  after: usize,
  h: usize,
  rows: usize,
  units: usize,
): void {
  const bytes = units * 4;
  for (let row: usize = 0; row < rows; row++) {
    const wide = row * 3 * bytes;
    // The gates have a loop of their own, since short independent steps overlap in the processor.
    for (let c: usize = 0; c < 2 * bytes; c += 16)
      put(gates + wide + c, sigmoid(sum(x, gates, wide + c)), 2 * bytes - c);
    for (let c: usize = 0; c < bytes; c += 16) {
      const at = row * bytes + c,
        g = gates + wide + c;
      const fresh = tanh(add(v128.load(x + wide + 2 * bytes + c), mul(v128.load(g), v128.load(g + 2 * bytes))));
      put(h + at, add(fresh, mul(v128.load(g + bytes), sub(v128.load(before + at), fresh))), bytes - c);
    }
  }
  memory.copy(after, h, rows * bytes);
}

export function gruBackward(
  x: usize,
  gates: usize,
  before: usize,
  _after: usize,
  dH: usize,
  carry: usize,
  dX: usize,
  dGates: usize,
  rows: usize,
  units: usize,
): void {
  const bytes = units * 4;
  for (let row: usize = 0; row < rows; row++) {
    for (let c: usize = 0; c < bytes; c += 16) {
      const at = row * bytes + c,
        left = bytes - c;
      const resetAt = row * 3 * bytes + c,
        updateAt = resetAt + bytes,
        freshAt = updateAt + bytes;
      const reset = v128.load(gates + resetAt),
        update = v128.load(gates + updateAt),
        recalled = v128.load(gates + freshAt);
      const fresh = tanh(add(v128.load(x + freshAt), mul(reset, recalled)));
      const dState = sum(dH, carry, at);
      const dFresh = mul(mul(dState, sub(all(1), update)), tanhSlope(fresh));
      const dUpdate = mul(mul(dState, sub(v128.load(before + at), fresh)), sigmoidSlope(update));
      const dReset = mul(mul(dFresh, recalled), sigmoidSlope(reset));
      put(carry + at, mul(dState, update), left);
      put(dX + resetAt, dReset, left);
      put(dX + updateAt, dUpdate, left);
      put(dX + freshAt, dFresh, left);
      put(dGates + resetAt, dReset, left);
      put(dGates + updateAt, dUpdate, left);
      put(dGates + freshAt, mul(dFresh, reset), left);
    }
  }
}

export function lstmForward(
  x: usize,
  gates: usize,
  before: usize,
  after: usize,
  h: usize,
  rows: usize,
  units: usize,
): void {
  const bytes = units * 4;
  for (let row: usize = 0; row < rows; row++) {
    const wide = row * 4 * bytes,
      fresh = wide + 2 * bytes,
      output = fresh + bytes;
    for (let c: usize = 0; c < 2 * bytes; c += 16)
      put(gates + wide + c, sigmoid(sum(x, gates, wide + c)), 2 * bytes - c);
    for (let c: usize = 0; c < bytes; c += 16) put(gates + fresh + c, tanh(sum(x, gates, fresh + c)), bytes - c);
    for (let c: usize = 0; c < bytes; c += 16) put(gates + output + c, sigmoid(sum(x, gates, output + c)), bytes - c);
    for (let c: usize = 0; c < bytes; c += 16) {
      const at = row * bytes + c,
        g = gates + wide + c;
      const cell = add(mul(v128.load(g + bytes), v128.load(before + at)), mul(v128.load(g), v128.load(g + 2 * bytes)));
      put(after + at, cell, bytes - c);
      put(h + at, mul(v128.load(g + 3 * bytes), tanh(cell)), bytes - c);
    }
  }
}

export function lstmBackward(
  _x: usize,
  gates: usize,
  before: usize,
  after: usize,
  dH: usize,
  carry: usize,
  _dX: usize,
  dGates: usize,
  rows: usize,
  units: usize,
): void {
  const bytes = units * 4;
  for (let row: usize = 0; row < rows; row++) {
    for (let c: usize = 0; c < bytes; c += 16) {
      const at = row * bytes + c,
        left = bytes - c;
      const g = gates + row * 4 * bytes + c,
        d = dGates + row * 4 * bytes + c;
      const input = v128.load(g),
        forget = v128.load(g + bytes);
      const fresh = v128.load(g + 2 * bytes),
        output = v128.load(g + 3 * bytes);
      const squashed = tanh(v128.load(after + at)),
        dState = v128.load(dH + at);
      const dCell = add(v128.load(carry + at), mul(mul(dState, output), tanhSlope(squashed)));
      put(d, mul(mul(dCell, fresh), sigmoidSlope(input)), left);
      put(d + bytes, mul(mul(dCell, v128.load(before + at)), sigmoidSlope(forget)), left);
      put(d + 2 * bytes, mul(mul(dCell, input), tanhSlope(fresh)), left);
      put(d + 3 * bytes, mul(mul(dState, squashed), sigmoidSlope(output)), left);
      put(carry + at, mul(dCell, forget), left);
    }
  }
}
