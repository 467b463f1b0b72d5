// Dual coordinate descent for the squared hinge loss (Hsieh et al. 2008), on up to 16 binary problems at once.
// Each problem is a SIMD lane, so all folds and classes share one trip through the rows and one cache line a column.

/** `spans` holds where each row's entries start and end, for the rows that are in memory. */
let spans: usize, indices: usize, values: usize, labels: usize, folds: usize, ridges: usize;
let weights: usize, scales: usize, duals: usize, norms: usize, lanes: usize;
/** Bytes from one column's or row's lanes to the next: 16, 32, 48 or 64. */
let stride: usize;

// Offsets into the `lanes` block, 16 lanes each.
const CLASS = 0;
const FOLD = 64;
const LIVE = 128;
const BIAS = 192;
const WORST = 256;
const STEP = 320;

export function setRows(s: usize, i: usize, v: usize, l: usize, f: usize, r: usize): void {
  spans = s;
  indices = i;
  values = v;
  labels = l;
  folds = f;
  ridges = r;
}

/** `s` holds each column's squared scale for each lane, or is 0 when columns are not scaled. */
export function setLanes(w: usize, s: usize, d: usize, n: usize, l: usize, bytes: usize): void {
  weights = w;
  scales = s;
  duals = d;
  norms = n;
  lanes = l;
  stride = bytes;
}

/** Stores the row's product with each lane of a table, with its values squared if asked. */
function dot(row: usize, table: usize, squared: bool, out: usize): void {
  const width = stride;
  const indexAt = indices;
  const valueAt = values;
  const end = load<u32>(spans + (row << 3), 4) << 2;
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = load<u32>(spans + (row << 3)) << 2; at < end; at += 4) {
    const column = table + load<u32>(indexAt + at) * width;
    let x = v128.load32_splat(valueAt + at);
    if (squared) x = f32x4.mul(x, x);
    a = f32x4.add(a, f32x4.mul(x, v128.load(column)));
    if (width === 16) continue;
    b = f32x4.add(b, f32x4.mul(x, v128.load(column, 16)));
    if (width === 32) continue;
    c = f32x4.add(c, f32x4.mul(x, v128.load(column, 32)));
    d = f32x4.add(d, f32x4.mul(x, v128.load(column, 48)));
  }
  v128.store(out, a);
  if (width > 16) v128.store(out, b, 16);
  if (width > 32) v128.store(out, c, 32);
  if (width > 48) v128.store(out, d, 48);
}

function nudge(column: usize, scale: usize, x: v128, step: v128): void {
  const change = f32x4.mul(x, step);
  v128.store(column, f32x4.add(v128.load(column), scale ? f32x4.mul(change, v128.load(scale)) : change));
}

/** Adds the row, times each lane's step, to the weights. */
function add(row: usize): void {
  const width = stride;
  const indexAt = indices;
  const valueAt = values;
  const table = weights;
  const scaleTable = scales;
  const a = v128.load(lanes, STEP);
  const b = v128.load(lanes, STEP + 16);
  const c = v128.load(lanes, STEP + 32);
  const d = v128.load(lanes, STEP + 48);
  const end = load<u32>(spans + (row << 3), 4) << 2;
  for (let at = load<u32>(spans + (row << 3)) << 2; at < end; at += 4) {
    const place = load<u32>(indexAt + at) * width;
    const column = table + place;
    const scale = scaleTable ? scaleTable + place : 0;
    const x = v128.load32_splat(valueAt + at);
    inline.always(nudge(column, scale, x, a));
    if (width === 16) continue;
    inline.always(nudge(column + 16, scale ? scale + 16 : 0, x, b));
    if (width === 32) continue;
    inline.always(nudge(column + 32, scale ? scale + 32 : 0, x, c));
    if (width === 48) continue;
    inline.always(nudge(column + 48, scale ? scale + 48 : 0, x, d));
  }
}

/** Finds the row's squared norm in each lane. */
function measure(row: usize): void {
  const out = norms + row * stride;
  if (scales) return dot(row, scales, true, out);
  let sum: f32 = 0;
  const end = load<u32>(spans + (row << 3), 4) << 2;
  for (let at = load<u32>(spans + (row << 3)) << 2; at < end; at += 4) {
    const x = load<f32>(values + at);
    sum += x * x;
  }
  for (let lane: usize = 0; lane < stride; lane += 16) v128.store(out + lane, f32x4.splat(sum));
}

/** Stores the row's margin in each lane. */
export function score(row: usize, margins: usize): void {
  const out = margins + row * stride;
  dot(row, weights, false, out);
  for (let lane: usize = 0; lane < stride; lane += 16) {
    v128.store(out + lane, f32x4.add(v128.load(out + lane), v128.load(lanes + lane, BIAS)));
  }
}

/** Visits the rows listed from `from` to `to`. `margins` keeps each row's margins from just before its step. */
export function sweep(from: usize, to: usize, margins: usize, first: bool): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  for (let at = from; at < to; at += 4) {
    const row = <usize>load<u32>(at);
    if (first) measure(row);
    score(row, margins);
    const label = v128.load32_splat(labels + (row << 2));
    const fold = v128.load32_splat(folds + (row << 2));
    const ridge = v128.load32_splat(ridges + (row << 2));
    let moved = false;
    for (let lane: usize = 0; lane < stride; lane += 16) {
      const cell = row * stride + lane;
      const state = lanes + lane;
      const trains = v128.and(v128.load(state, LIVE), i32x4.ne(fold, v128.load(state, FOLD)));
      const sign = v128.bitselect(one, f32x4.neg(one), i32x4.eq(label, v128.load(state, CLASS)));
      const dual = v128.load(duals + cell);
      const slack = f32x4.sub(one, f32x4.mul(sign, v128.load(margins + cell)));
      const gradient = f32x4.sub(f32x4.mul(ridge, dual), slack);
      const curvature = f32x4.add(f32x4.add(v128.load(norms + cell), one), ridge);
      const change = v128.and(trains, f32x4.pmax(f32x4.neg(dual), f32x4.neg(f32x4.div(gradient, curvature))));
      const step = f32x4.mul(change, sign);
      v128.store(duals + cell, f32x4.add(dual, change));
      v128.store(state, step, STEP);
      v128.store(state, f32x4.add(v128.load(state, BIAS), step), BIAS);
      v128.store(state, f32x4.pmax(v128.load(state, WORST), f32x4.abs(f32x4.mul(change, curvature))), WORST);
      moved = moved || v128.any_true(f32x4.ne(change, zero));
    }
    if (moved) add(row);
  }
}
