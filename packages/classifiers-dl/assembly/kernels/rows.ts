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

/**
 * The largest of the groups' sums in each run, where run r is groups `runs[r]` up to `runs[r + 1]` and none is empty.
 * Sixteen columns at a time stay in registers, so the sums never reach memory.
 */
export function maxOfSums(
  table: usize,
  offsets: usize,
  rows: usize,
  runs: usize,
  count: usize,
  width: usize,
  out: usize,
): void {
  const bytes = width * 4;
  for (let run: usize = 0; run < count; run++, out += bytes) {
    const first = entry(runs, run),
      last = entry(runs, run + 1);
    let c: usize = 0;
    for (; c + 64 <= bytes; c += 64) {
      let m0 = all(-Infinity),
        m1 = m0,
        m2 = m0,
        m3 = m0;
      for (let group = first, at = entry(offsets, first); group < last; group++) {
        let s0 = all(0),
          s1 = s0,
          s2 = s0,
          s3 = s0;
        for (const end = entry(offsets, group + 1); at < end; at++) {
          const from = table + entry(rows, at) * bytes + c;
          s0 = add(s0, v128.load(from));
          s1 = add(s1, v128.load(from, 16));
          s2 = add(s2, v128.load(from, 32));
          s3 = add(s3, v128.load(from, 48));
        }
        m0 = f32x4.pmax(s0, m0);
        m1 = f32x4.pmax(s1, m1);
        m2 = f32x4.pmax(s2, m2);
        m3 = f32x4.pmax(s3, m3);
      }
      v128.store(out + c, m0);
      v128.store(out + c, m1, 16);
      v128.store(out + c, m2, 32);
      v128.store(out + c, m3, 48);
    }
    for (; c < bytes; c += 16) {
      let most = all(-Infinity);
      for (let group = first; group < last; group++) {
        most = f32x4.pmax(sumOf(table + c, rows, entry(offsets, group), entry(offsets, group + 1), bytes), most);
      }
      put(out + c, most, bytes - c);
    }
  }
}

function sumOf(column: usize, rows: usize, start: usize, end: usize, bytes: usize): v128 {
  let sum = all(0);
  for (let at = start; at < end; at++) sum = add(sum, v128.load(column + entry(rows, at) * bytes));
  return sum;
}

/** Adds each maximum's gradient to the rows of the first group whose sum equals it. */
export function maxOfSumsBackward(
  table: usize,
  offsets: usize,
  rows: usize,
  runs: usize,
  count: usize,
  width: usize,
  out: usize,
  dOut: usize,
  dTable: usize,
): void {
  const bytes = width * 4;
  for (let run: usize = 0; run < count; run++, out += bytes, dOut += bytes) {
    const first = entry(runs, run),
      last = entry(runs, run + 1);
    for (let c: usize = 0; c < bytes; c += 16) {
      const most = v128.load(out + c);
      let owed = v128.load(dOut + c);
      for (let group = first; group < last; group++) {
        const start = entry(offsets, group),
          end = entry(offsets, group + 1);
        const paid = v128.and(owed, f32x4.eq(sumOf(table + c, rows, start, end, bytes), most));
        if (!v128.any_true(paid)) continue;
        owed = v128.xor(owed, paid);
        for (let at = start; at < end; at++) addTo(dTable + entry(rows, at) * bytes + c, paid, bytes - c);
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
