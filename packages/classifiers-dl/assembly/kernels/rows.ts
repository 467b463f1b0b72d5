// Sums and maxima over groups of a table's rows. Group g is `rows[offsets[g]]` up to `rows[offsets[g + 1]]`.
import { add, addTo, all, mul, put } from "./lanes";

function entry(list: usize, at: usize): usize {
  return load<u32>(list + at * 4);
}

function addScaled(from: usize, to: usize, weights: usize, at: usize, bytes: usize): void {
  const weight = weights ? v128.load32_splat(weights + at * 4) : all(1);
  for (let c: usize = 0; c < bytes; c += 16) addTo(to + c, mul(weight, v128.load(from + c)), bytes - c);
}

/** `weights` may be 0, for all ones. */
export function sumRows(
  table: usize,
  offsets: usize,
  rows: usize,
  weights: usize,
  groups: usize,
  width: usize,
  out: usize,
): void {
  const bytes = width * 4;
  for (let group: usize = 0; group < groups; group++, out += bytes) {
    memory.fill(out, 0, bytes);
    const end = entry(offsets, group + 1);
    for (let at = entry(offsets, group); at < end; at++)
      addScaled(table + entry(rows, at) * bytes, out, weights, at, bytes);
  }
}

/** The transpose of `sumRows`. It adds to `table`. */
export function spreadRows(
  sums: usize,
  offsets: usize,
  rows: usize,
  weights: usize,
  groups: usize,
  width: usize,
  table: usize,
): void {
  const bytes = width * 4;
  for (let group: usize = 0; group < groups; group++, sums += bytes) {
    const end = entry(offsets, group + 1);
    for (let at = entry(offsets, group); at < end; at++)
      addScaled(sums, table + entry(rows, at) * bytes, weights, at, bytes);
  }
}

/** `winners` gets the table row of each maximum; the first wins a tie. No group is empty. */
export function maxRows(
  table: usize,
  offsets: usize,
  rows: usize,
  groups: usize,
  width: usize,
  out: usize,
  winners: usize,
): void {
  const bytes = width * 4;
  for (let group: usize = 0; group < groups; group++, out += bytes, winners += bytes) {
    const start = entry(offsets, group),
      end = entry(offsets, group + 1);
    for (let at = start; at < end; at++) {
      const row = i32x4.splat(i32(entry(rows, at)));
      const from = table + entry(rows, at) * bytes;
      const isFirst = i32x4.splat(at == start ? -1 : 0);
      for (let c: usize = 0; c < bytes; c += 16) {
        const value = v128.load(from + c),
          best = v128.load(out + c);
        const wins = v128.or(isFirst, f32x4.gt(value, best));
        put(out + c, v128.bitselect(value, best, wins), bytes - c);
        put(winners + c, v128.bitselect(row, v128.load(winners + c), wins), bytes - c);
      }
    }
  }
}

/** Adds each value to its winner's cell of `table`. */
export function spreadWinners(values: usize, winners: usize, groups: usize, width: usize, table: usize): void {
  for (let group: usize = 0, at: usize = 0; group < groups; group++) {
    for (let column: usize = 0; column < width; column++, at++) {
      const cell = table + (entry(winners, at) * width + column) * 4;
      store<f32>(cell, load<f32>(cell) + load<f32>(values + at * 4));
    }
  }
}

/** max(x + bias, floor): a floor of 0 is ReLU, and minus infinity is no activation. NaN stays NaN. */
export function activate(x: usize, bias: usize, floor: f32, rows: usize, width: usize, out: usize): void {
  const bytes = width * 4;
  for (let start: usize = 0; start < rows * bytes; start += bytes) {
    for (let c: usize = 0; c < bytes; c += 16) {
      put(out + start + c, f32x4.pmax(add(v128.load(x + start + c), v128.load(bias + c)), all(floor)), bytes - c);
    }
  }
}

/** It adds to `dBias`. */
export function activateBackward(
  dOut: usize,
  out: usize,
  floor: f32,
  rows: usize,
  width: usize,
  dX: usize,
  dBias: usize,
): void {
  const bytes = width * 4;
  for (let start: usize = 0; start < rows * bytes; start += bytes) {
    for (let c: usize = 0; c < bytes; c += 16) {
      const passed = v128.andnot(v128.load(dOut + start + c), f32x4.le(v128.load(out + start + c), all(floor)));
      put(dX + start + c, passed, bytes - c);
      addTo(dBias + c, passed, bytes - c);
    }
  }
}
