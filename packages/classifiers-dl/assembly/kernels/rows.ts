// Sums and maxima over groups of a table's rows. Group g is `rows[offsets[g]]` up to `rows[offsets[g + 1]]`.
import { add, addTo, all, mul, put } from "./lanes";

export function entry(list: usize, at: usize): usize {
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

function contest(sum: v128, name: v128, isFirst: v128, out: usize, winners: usize): void {
  const best = v128.load(out);
  const wins = v128.or(isFirst, f32x4.gt(sum, best));
  v128.store(out, v128.bitselect(sum, best, wins));
  v128.store(winners, v128.bitselect(name, v128.load(winners), wins));
}

/**
 * The largest of the groups' sums in each run, where run r is groups `runs[r]` up to `runs[r + 1]` and none is empty.
 * `winners` gets the group of each maximum; the first wins a tie. The sums never reach memory.
 */
export function maxOfSums(
  table: usize,
  offsets: usize,
  rows: usize,
  runs: usize,
  count: usize,
  width: usize,
  out: usize,
  winners: usize,
): void {
  const bytes = width * 4;
  for (let run: usize = 0; run < count; run++, out += bytes, winners += bytes) {
    const first = entry(runs, run),
      last = entry(runs, run + 1);
    for (let group = first; group < last; group++) {
      const start = entry(offsets, group),
        end = entry(offsets, group + 1);
      const name = i32x4.splat(i32(group)),
        isFirst = i32x4.splat(group === first ? -1 : 0);
      let c: usize = 0;
      for (; c + 64 <= bytes; c += 64) {
        let s0 = all(0),
          s1 = s0,
          s2 = s0,
          s3 = s0;
        for (let at = start; at < end; at++) {
          const from = table + entry(rows, at) * bytes + c;
          s0 = add(s0, v128.load(from));
          s1 = add(s1, v128.load(from, 16));
          s2 = add(s2, v128.load(from, 32));
          s3 = add(s3, v128.load(from, 48));
        }
        contest(s0, name, isFirst, out + c, winners + c);
        contest(s1, name, isFirst, out + c + 16, winners + c + 16);
        contest(s2, name, isFirst, out + c + 32, winners + c + 32);
        contest(s3, name, isFirst, out + c + 48, winners + c + 48);
      }
      for (; c < bytes; c += 16) {
        let sum = all(0);
        for (let at = start; at < end; at++) sum = add(sum, v128.load(table + entry(rows, at) * bytes + c));
        const best = v128.load(out + c),
          wins = v128.or(isFirst, f32x4.gt(sum, best));
        put(out + c, v128.bitselect(sum, best, wins), bytes - c);
        put(winners + c, v128.bitselect(name, v128.load(winners + c), wins), bytes - c);
      }
    }
  }
}

/** Adds each value to its column of `table`, in every row of its winning group. */
export function spreadWinners(
  values: usize,
  winners: usize,
  offsets: usize,
  rows: usize,
  count: usize,
  width: usize,
  table: usize,
): void {
  const bytes = width * 4;
  for (let run: usize = 0; run < count; run++, values += bytes, winners += bytes) {
    for (let c: usize = 0; c < bytes; c += 4) {
      const value = load<f32>(values + c),
        group = load<usize>(winners + c);
      const end = entry(offsets, group + 1);
      for (let at = entry(offsets, group); at < end; at++) {
        const cell = table + entry(rows, at) * bytes + c;
        store<f32>(cell, load<f32>(cell) + value);
      }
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
