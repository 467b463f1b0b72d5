// asc: --disableWarning 112
// The loss, gradient and curvature of softmax regression, four rows at a time.
//
// Rows come in tiles of 32. A tile is a run of columns, each 32 floats: the features, then the rows' weights and labels.
// The last class is the reference, with score 0. Sums are kept as pairs of doubles, which the caller adds together.
import { exp, log, multiplyAdd, widen } from "./simd/arithmetic";

const COLUMN: usize = 128;

let width: usize = 0;
let outputs: usize = 0;
/** A column for each output's probabilities, then two of working space. */
let scratch: usize = 0;

export function configure(features: usize, freeClasses: usize, scratchAt: usize): void {
  width = features;
  outputs = freeClasses;
  scratch = scratchAt;
}

/** Writes the tile's 32 scores for one output. */
function score(tile: usize, weights: usize, out: usize): void {
  let a = f32x4.splat(0),
    b = a,
    c = a,
    d = a,
    e = a,
    f = a,
    g = a,
    h = a;
  for (const end = tile + width * COLUMN; tile < end; tile += COLUMN, weights += 4) {
    const weight = v128.load32_splat(weights);
    a = multiplyAdd(v128.load(tile, 0), weight, a);
    b = multiplyAdd(v128.load(tile, 16), weight, b);
    c = multiplyAdd(v128.load(tile, 32), weight, c);
    d = multiplyAdd(v128.load(tile, 48), weight, d);
    e = multiplyAdd(v128.load(tile, 64), weight, e);
    f = multiplyAdd(v128.load(tile, 80), weight, f);
    g = multiplyAdd(v128.load(tile, 96), weight, g);
    h = multiplyAdd(v128.load(tile, 112), weight, h);
  }
  v128.store(out, a, 0);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
  v128.store(out, e, 64);
  v128.store(out, f, 80);
  v128.store(out, g, 96);
  v128.store(out, h, 112);
}

/** Adds to `sums` the dot product of `vector` with each of the tile's first `count` columns. */
function addDots(vector: usize, tile: usize, count: usize, sums: usize): void {
  const a = v128.load(vector, 0),
    b = v128.load(vector, 16),
    c = v128.load(vector, 32),
    d = v128.load(vector, 48);
  const e = v128.load(vector, 64),
    f = v128.load(vector, 80),
    g = v128.load(vector, 96),
    h = v128.load(vector, 112);
  for (const end = tile + count * COLUMN; tile < end; tile += COLUMN, sums += 16) {
    let first = multiplyAdd(v128.load(tile, 0), a, f32x4.mul(v128.load(tile, 16), b));
    let second = multiplyAdd(v128.load(tile, 32), c, f32x4.mul(v128.load(tile, 48), d));
    first = multiplyAdd(v128.load(tile, 64), e, multiplyAdd(v128.load(tile, 80), f, first));
    second = multiplyAdd(v128.load(tile, 96), g, multiplyAdd(v128.load(tile, 112), h, second));
    v128.store(sums, f64x2.add(v128.load(sums), widen(f32x4.add(first, second))));
  }
}

/** Leaves the tile's probabilities in `scratch`, and returns its weighted loss. */
function softmax(tile: usize, weights: usize): f64 {
  for (let k: usize = 0; k < outputs; k++) score(tile, weights + k * width * 4, scratch + k * COLUMN);
  const end = scratch + outputs * COLUMN;
  let loss = f32x4.splat(0);
  for (let lane: usize = 0; lane < COLUMN; lane += 16) {
    const labels = v128.load(tile + (width + 1) * COLUMN + lane);
    let top = f32x4.splat(0);
    let own = top;
    for (let at = scratch + lane, k: f32 = 0; at < end; at += COLUMN, k++) {
      top = f32x4.pmax(top, v128.load(at));
      own = v128.or(own, v128.and(v128.load(at), f32x4.eq(labels, f32x4.splat(k))));
    }
    let sum = exp(f32x4.neg(top));
    for (let at = scratch + lane; at < end; at += COLUMN) {
      const odds = exp(f32x4.sub(v128.load(at), top));
      v128.store(at, odds);
      sum = f32x4.add(sum, odds);
    }
    for (let at = scratch + lane; at < end; at += COLUMN) v128.store(at, f32x4.div(v128.load(at), sum));
    loss = multiplyAdd(v128.load(tile + width * COLUMN + lane), f32x4.add(log(sum), f32x4.sub(top, own)), loss);
  }
  const pair = widen(loss);
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

function addTileGradient(tile: usize, sums: usize): void {
  const residual = scratch + outputs * COLUMN;
  for (let k: usize = 0; k < outputs; k++) {
    for (let lane: usize = 0; lane < COLUMN; lane += 16) {
      const isOwn = f32x4.eq(v128.load(tile + (width + 1) * COLUMN + lane), f32x4.splat(<f32>k));
      const error = f32x4.sub(v128.load(scratch + k * COLUMN + lane), v128.and(isOwn, f32x4.splat(1)));
      v128.store(residual + lane, f32x4.mul(error, v128.load(tile + width * COLUMN + lane)));
    }
    addDots(residual, tile, width, sums + k * width * 16);
  }
}

/** Adds the gradient to `sums[output][feature]`, and returns the loss. */
export function addGradient(tile: usize, tiles: usize, weights: usize, sums: usize): f64 {
  let loss: f64 = 0;
  for (; tiles > 0; tiles--, tile += (width + 2) * COLUMN) {
    loss += softmax(tile, weights);
    addTileGradient(tile, sums);
  }
  return loss;
}

/** Adds the lower triangle of Xᵀ diag(factors) X, and returns where it ends. */
function addTriangle(tile: usize, factors: usize, sums: usize): usize {
  const scaled = scratch + (outputs + 1) * COLUMN;
  for (let i: usize = 0; i < width; i++, sums += i * 16) {
    for (let lane: usize = 0; lane < COLUMN; lane += 16) {
      v128.store(scaled + lane, f32x4.mul(v128.load(factors + lane), v128.load(tile + i * COLUMN + lane)));
    }
    addDots(scaled, tile, i + 1, sums);
  }
  return sums;
}

function addTileHessian(tile: usize, sums: usize): void {
  const factors = scratch + outputs * COLUMN;
  for (let k: usize = 0; k < outputs; k++) {
    for (let other: usize = 0; other <= k; other++) {
      for (let lane: usize = 0; lane < COLUMN; lane += 16) {
        const rest = f32x4.sub(f32x4.splat(other === k ? 1 : 0), v128.load(scratch + other * COLUMN + lane));
        const weighted = f32x4.mul(v128.load(scratch + k * COLUMN + lane), v128.load(tile + width * COLUMN + lane));
        v128.store(factors + lane, f32x4.mul(weighted, rest));
      }
      sums = addTriangle(tile, factors, sums);
    }
  }
}

/** Adds a triangle to `sums` for each pair of outputs. */
export function addHessian(tile: usize, tiles: usize, weights: usize, sums: usize): void {
  for (; tiles > 0; tiles--, tile += (width + 2) * COLUMN) {
    softmax(tile, weights);
    addTileHessian(tile, sums);
  }
}

/** Adds one triangle to `sums`: the features' weighted products. */
export function addGram(tile: usize, tiles: usize, sums: usize): void {
  for (; tiles > 0; tiles--, tile += (width + 2) * COLUMN) addTriangle(tile, tile + width * COLUMN, sums);
}
