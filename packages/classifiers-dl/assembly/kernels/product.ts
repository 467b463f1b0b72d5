// Goto and van de Geijn's blocked matrix product: a panel of B stays in the first-level cache while rows of A pass.
// Blocks of A that are largely zero, as after ReLU and behind max pooling, skip their zeros and give the same sums.
import { add, addTo, all, mul } from "./lanes";

const PANEL_BYTES: usize = 96;
const BLOCK_DEPTH: usize = 256;
const BLOCK_ROWS: usize = 96;
const ENTRY_BYTES: usize = 8;

export function packedFloats(depth: usize, columns: usize): usize {
  return depth * (columns + PANEL_BYTES / 4);
}

export function scratchFloats(): usize {
  return BLOCK_ROWS + 2 + BLOCK_ROWS * BLOCK_DEPTH * 2;
}

/** Lays B out as panels of 24 columns. The last panel's spare columns are zero. */
export function pack(b: usize, depth: usize, columns: usize, packed: usize): void {
  const rowBytes = columns * 4;
  for (let first: usize = 0; first < depth; first += 8) {
    const last = min(first + 8, depth);
    for (let column: usize = 0; column < rowBytes; column += PANEL_BYTES) {
      for (let k = first; k < last; k++) {
        const from = b + k * rowBytes + column;
        const to = packed + column * depth + k * PANEL_BYTES;
        if (column + PANEL_BYTES <= rowBytes) {
          for (let at: usize = 0; at < PANEL_BYTES; at += 16) v128.store(to + at, v128.load(from + at));
        } else {
          for (let at: usize = 0; at < PANEL_BYTES; at += 4) {
            store<f32>(to + at, column + at < rowBytes ? load<f32>(from + at) : 0);
          }
        }
      }
    }
  }
}

function transposeFour(from: usize, fromStride: usize, to: usize, toStride: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + fromStride);
  const c = v128.load(from + 2 * fromStride);
  const d = v128.load(from + 3 * fromStride);
  const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(to, f32x4.shuffle(abLow, cdLow, 0, 1, 4, 5));
  v128.store(to + toStride, f32x4.shuffle(abLow, cdLow, 2, 3, 6, 7));
  v128.store(to + 2 * toStride, f32x4.shuffle(abHigh, cdHigh, 0, 1, 4, 5));
  v128.store(to + 3 * toStride, f32x4.shuffle(abHigh, cdHigh, 2, 3, 6, 7));
}

export function transpose(from: usize, rows: usize, columns: usize, to: usize): void {
  const wholeRows = rows & ~3;
  const wholeColumns = columns & ~3;
  for (let first: usize = 0; first < wholeRows; first += 32) {
    const last = min(first + 32, wholeRows);
    for (let c: usize = 0; c < wholeColumns; c += 4) {
      for (let r = first; r < last; r += 4) {
        transposeFour(from + (r * columns + c) * 4, columns * 4, to + (c * rows + r) * 4, rows * 4);
      }
    }
  }
  for (let r: usize = 0; r < rows; r++) {
    for (let c: usize = r < wholeRows ? wholeColumns : 0; c < columns; c++) {
      store<f32>(to + (c * rows + r) * 4, load<f32>(from + (r * columns + c) * 4));
    }
  }
}

/** Weaves each four rows together, since rows that lie a power of two apart would evict each other from the cache. */
function interleave(a: usize, aStride: usize, rows: usize, depth: usize, to: usize): void {
  for (let row: usize = 0; row < rows; row += 4) {
    // The last few values may be too many, and the next four rows overwrite them.
    for (let k: usize = 0; k < depth; k += 4)
      transposeFour(a + row * aStride + k * 4, aStride, to + (row * depth + k * 4) * 4, 16);
  }
}

/** Four rows by eight columns. More sums than these would not stay in registers. */
function denseTile(a: usize, b: usize, depth: usize, c: usize, cStride: usize, left: usize): void {
  let s0 = all(0),
    s1 = s0,
    s2 = s0,
    s3 = s0,
    s4 = s0,
    s5 = s0,
    s6 = s0,
    s7 = s0;
  const end = a + depth * 16;
  do {
    const low = v128.load(b),
      high = v128.load(b, 16);
    const a0 = v128.load32_splat(a),
      a1 = v128.load32_splat(a, 4);
    const a2 = v128.load32_splat(a, 8),
      a3 = v128.load32_splat(a, 12);
    s0 = add(s0, mul(a0, low));
    s1 = add(s1, mul(a0, high));
    s2 = add(s2, mul(a1, low));
    s3 = add(s3, mul(a1, high));
    s4 = add(s4, mul(a2, low));
    s5 = add(s5, mul(a2, high));
    s6 = add(s6, mul(a3, low));
    s7 = add(s7, mul(a3, high));
    a += 16;
    b += PANEL_BYTES;
  } while (a < end);
  // These are written out because a call here would make the compiler keep the sums in memory.
  addTo(c, s0, left);
  addTo(c + cStride, s2, left);
  addTo(c + 2 * cStride, s4, left);
  addTo(c + 3 * cStride, s6, left);
  if (left <= 16) return;
  addTo(c + 16, s1, left - 16);
  addTo(c + 16 + cStride, s3, left - 16);
  addTo(c + 16 + 2 * cStride, s5, left - 16);
  addTo(c + 16 + 3 * cStride, s7, left - 16);
}

/** One row by a whole panel. An entry is a value of A and the place of its row in the panel. */
function sparseTile(entry: usize, end: usize, b: usize, c: usize, left: usize): void {
  let s0 = all(0),
    s1 = s0,
    s2 = s0,
    s3 = s0,
    s4 = s0,
    s5 = s0;
  do {
    const value = v128.load32_splat(entry);
    const row = b + load<u32>(entry, 4);
    s0 = add(s0, mul(value, v128.load(row)));
    s1 = add(s1, mul(value, v128.load(row, 16)));
    s2 = add(s2, mul(value, v128.load(row, 32)));
    s3 = add(s3, mul(value, v128.load(row, 48)));
    s4 = add(s4, mul(value, v128.load(row, 64)));
    s5 = add(s5, mul(value, v128.load(row, 80)));
    entry += ENTRY_BYTES;
  } while (entry < end);
  addTo(c, s0, left);
  if (left > 16) addTo(c + 16, s1, left - 16);
  if (left > 32) addTo(c + 32, s2, left - 32);
  if (left > 48) addTo(c + 48, s3, left - 48);
  if (left > 64) addTo(c + 64, s4, left - 64);
  if (left > 80) addTo(c + 80, s5, left - 80);
}

/** A bit for each of sixteen values that is not zero. */
function nonZeroSixteen(at: usize): u64 {
  const low = i16x8.narrow_i32x4_s(f32x4.ne(v128.load(at), all(0)), f32x4.ne(v128.load(at, 16), all(0)));
  const high = i16x8.narrow_i32x4_s(f32x4.ne(v128.load(at, 32), all(0)), f32x4.ne(v128.load(at, 48), all(0)));
  return u64(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)));
}

/** The same for `count` values, or the first 64. */
function nonZeroBits(at: usize, count: usize): u64 {
  const end = min(count, 64);
  let bits: u64 = 0;
  let k: usize = 0;
  for (; k + 16 <= end; k += 16) bits |= nonZeroSixteen(at + k * 4) << u64(k);
  for (; k < end; k++) bits |= u64(load<f32>(at + k * 4) !== 0) << u64(k);
  return bits;
}

/** Judges by one row in eight. Both tiles give the same sums, so a wrong guess costs only time. */
function worthSkipping(a: usize, aStride: usize, rows: usize, depth: usize): bool {
  let nonZero: usize = 0;
  let seen: usize = 0;
  for (let row: usize = 0; row < rows; row += 8, seen += depth) {
    for (let k: usize = 0; k < depth; k += 64)
      nonZero += usize(popcnt(nonZeroBits(a + row * aStride + k * 4, depth - k)));
  }
  return nonZero * 10 < seen * 7;
}

/** Lists each row's non-zero entries after a table of where the lists start. */
function listEntries(a: usize, aStride: usize, rows: usize, depth: usize, starts: usize): void {
  let entry = starts + (BLOCK_ROWS + 2) * 4;
  for (let row: usize = 0; row < rows; row++, a += aStride) {
    store<usize>(starts + row * 4, entry);
    for (let first: usize = 0; first < depth; first += 64) {
      for (let bits = nonZeroBits(a + first * 4, depth - first); bits; bits &= bits - 1, entry += ENTRY_BYTES) {
        const k = first + usize(ctz(bits));
        store<u32>(entry, load<u32>(a + k * 4));
        store<usize>(entry, k * PANEL_BYTES, 4);
      }
    }
  }
  store<usize>(starts + rows * 4, entry);
}

/** C += A B, where B comes from `pack`. */
export function multiply(
  a: usize,
  packed: usize,
  c: usize,
  rows: usize,
  depth: usize,
  columns: usize,
  scratch: usize,
): void {
  const aStride = depth * 4,
    cStride = columns * 4;
  for (let first: usize = 0; first < rows; first += BLOCK_ROWS) {
    const height = min(BLOCK_ROWS, rows - first);
    for (let k: usize = 0; k < depth; k += BLOCK_DEPTH) {
      const span = min(BLOCK_DEPTH, depth - k);
      const block = a + first * aStride + k * 4;
      const denseRows: usize = worthSkipping(block, aStride, height, span) ? 0 : height & ~3;
      const lists = scratch + denseRows * span * 4;
      interleave(block, aStride, denseRows, span, scratch);
      listEntries(block + denseRows * aStride, aStride, height - denseRows, span, lists);
      for (let column: usize = 0; column < cStride; column += PANEL_BYTES) {
        const panel = packed + column * depth + k * PANEL_BYTES;
        const left = cStride - column;
        let out = c + first * cStride + column;
        for (let row: usize = 0; row < denseRows; row += 4, out += 4 * cStride) {
          for (let part: usize = 0; part < min(left, PANEL_BYTES); part += 32) {
            denseTile(scratch + row * span * 4, panel + part, span, out + part, cStride, left - part);
          }
        }
        for (let row: usize = 0; row < height - denseRows; row++, out += cStride) {
          const start = load<u32>(lists + row * 4),
            end = load<u32>(lists + row * 4, 4);
          if (start < end) sparseTile(start, end, panel, out, left);
        }
      }
    }
  }
}
