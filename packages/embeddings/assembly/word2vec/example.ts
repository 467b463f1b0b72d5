// Mikolov et al. 2013, "Distributed representations of words and phrases": the mean of some input rows learns to tell
// true targets from noise. A window's pairs share their negatives (Ji et al. 2016), each weighted for all of them.
import * as layout from "./layout";
import { SCORE_UNIT, averageRows, scoreFour, updateRows } from "./rows";

/** A negative serves this many tokens in a row, as fetching it from memory costs more than using it. */
const NOISE_SPAN = 4;

/** An example's steps are taken at once, so with a wide window or many negatives they would overshoot. */
const MAX_STEP: f32 = 0.5;

/** The columns that one thread works on, and where they lie in each table. */
@unmanaged
export class Slice {
  size: i32;
  inputs: usize;
  outputs: usize;
  /** Room to list one example's input rows. */
  list: usize;
}

/** One token's window. Behind these fields lie its targets, then its hidden row. */
@unmanaged
export class Example {
  centre: i32;
  first: i32;
  last: i32;
  positives: i32;
  targets: i32;
  noiseWeight: f32;
}

function targetsOf(example: Example): usize {
  return changetype<usize>(example) + layout.LINE;
}

function hiddenOf(example: Example): usize {
  return targetsOf(example) + 8 * layout.maxTargets;
}

/** A negative number ends a text, and lies before the first token and after the last. */
function tokenAt(position: i32): i32 {
  return load<i32>(layout.tokens + 4 * position);
}

/** SplitMix64. Draws depend only on the seed and the position, so every thread makes the same ones. */
function draw(seed: u32, position: i32, turn: i32): u64 {
  /* eslint-disable no-loss-of-precision -- AssemblyScript reads these as 64-bit integers */
  let bits = ((u64(seed) << 32) + (u64(position) << 10) + turn) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  /* eslint-enable no-loss-of-precision */
  return bits ^ (bits >> 31);
}

function below(bits: u64, limit: i32): i32 {
  return i32(((bits >> 32) * u64(limit)) >> 32);
}

function noiseWord(bits: u64): i32 {
  const word = below(bits, layout.words);
  const entry = layout.noise + 8 * word;
  return select<i32>(word, load<i32>(entry, 4), u32(bits) < load<u32>(entry));
}

/** Chooses the window and the targets. A token with no neighbour gets none. */
export function plan(example: Example, slice: Slice, centre: i32, seed: u32): void {
  example.targets = 0;
  if (tokenAt(centre) < 0) return;
  const reach = 1 + below(draw(seed, centre, 0), layout.window);
  let first = centre,
    last = centre;
  while (centre - first < reach && tokenAt(first - 1) >= 0) first--;
  while (last - centre < reach && tokenAt(last + 1) >= 0) last++;
  if (first === last) return;

  const list = targetsOf(example);
  let count = 0;
  for (let at = first; at <= last; at++) {
    if ((at === centre) === bool(layout.cbow))
      store<usize>(list + 8 * count++, slice.outputs + tokenAt(at) * slice.size);
  }
  const positives = count;
  // The loops take four targets at a time, so spare places go to more negatives of less weight.
  const targets = (positives + layout.noiseDraws + 3) & ~3;
  for (; count < targets; count++) {
    const turn = targets - count;
    const word = noiseWord(draw(seed, (centre + turn) / NOISE_SPAN, turn));
    store<usize>(list + 8 * count, slice.outputs + word * slice.size);
  }
  example.centre = centre;
  example.first = layout.cbow ? first : centre;
  example.last = layout.cbow ? last : centre;
  example.positives = positives;
  example.targets = targets;
  example.noiseWeight = f32(positives * layout.negatives) / f32(targets - positives);
}

function partsFrom(word: i32): usize {
  return layout.parts + 4 * load<i32>(layout.partOffsets + 4 * word);
}

/** Lists the rows of the input words and their subwords, and returns how many there are. */
function listInputs(example: Example, slice: Slice): i32 {
  let count = 0;
  for (let at = example.first; at <= example.last; at++) {
    if (layout.cbow && at === example.centre) continue;
    for (let part = partsFrom(tokenAt(at)), end = partsFrom(tokenAt(at) + 1); part < end; part += 4) {
      store<usize>(slice.list + 4 * count++, slice.inputs + load<i32>(part) * layout.lines * layout.LINE);
    }
  }
  return count;
}

/** Averages the input rows, and stores this slice's share of each target's score. */
export function score(example: Example, slice: Slice, scores: usize): void {
  const hidden = hiddenOf(example);
  averageRows(hidden, slice.list, listInputs(example, slice), slice.size);
  for (let target = 0; target < example.targets; target += 4) {
    v128.store(scores + 4 * target, scoreFour(hidden, targetsOf(example) + 8 * target, slice.size));
  }
}

/** 1 / (1 + e^-x), from (1 + y + y²/2)^64 with y = -x / 64. It is within 0.0005, and the same on every machine. */
function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1);
  const y = f32x4.mul(f32x4.pmax(f32x4.pmin(x, f32x4.splat(12)), f32x4.splat(-12)), f32x4.splat(-1.0 / 64));
  let power = f32x4.add(one, f32x4.mul(y, f32x4.add(one, f32x4.mul(y, f32x4.splat(0.5)))));
  for (let squarings = 0; squarings < 6; squarings++) power = f32x4.mul(power, power);
  return f32x4.div(one, f32x4.add(one, power));
}

function scaleSteps(example: Example, factor: f32): void {
  for (let entry = targetsOf(example), end = entry + 8 * example.targets; entry < end; entry += 8) {
    store<f32>(entry, factor * load<f32>(entry, 4), 4);
  }
}

/** Gives each target its step. The slices' shares of the scores lie `spacing` bytes apart. */
export function chooseSteps(example: Example, scores: usize, spacing: i32, rate: f32): void {
  let sizes = f32x4.splat(0);
  for (let target = 0; target < example.targets; target += 4) {
    let total = i32x4.splat(0);
    for (let share = 0; share < layout.slices; share++) {
      total = i32x4.add(total, v128.load(scores + share * spacing + 4 * target));
    }
    const belief = sigmoid(f32x4.mul(f32x4.convert_i32x4_s(total), f32x4.splat(SCORE_UNIT)));
    const towards = f32x4.mul(f32x4.sub(f32x4.splat(1), belief), f32x4.splat(rate));
    const away = f32x4.mul(belief, f32x4.splat(-rate * example.noiseWeight));
    const isTrue = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(example.positives - target));
    const steps = v128.bitselect(towards, away, isTrue);
    const entry = targetsOf(example) + 8 * target;
    v128.store32_lane(entry, steps, 0, 4);
    v128.store32_lane(entry, steps, 1, 12);
    v128.store32_lane(entry, steps, 2, 20);
    v128.store32_lane(entry, steps, 3, 28);
    sizes = f32x4.add(sizes, f32x4.abs(steps));
  }
  sizes = f32x4.add(sizes, v128.shuffle<f32>(sizes, sizes, 2, 3, 0, 1));
  const size = f32x4.extract_lane(sizes, 0) + f32x4.extract_lane(sizes, 1);
  if (size > MAX_STEP) scaleSteps(example, MAX_STEP / size);
}

export function update(example: Example, slice: Slice): void {
  updateRows(
    hiddenOf(example),
    targetsOf(example),
    example.targets,
    slice.list,
    listInputs(example, slice),
    slice.size,
  );
}
