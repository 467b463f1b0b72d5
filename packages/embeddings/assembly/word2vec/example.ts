// Mikolov et al. 2013, "Distributed representations of words and phrases": the mean of some input rows learns to tell
// true targets from noise. A window's pairs share their negatives (Ji et al. 2016), each weighted for all of them.
import * as layout from "./layout";
import { SCORE_UNIT, addRow, clearRow, scoreFour, sigmoid, updateFour } from "./rows";

/** The columns that one thread works on, and where they lie in each table. */
@unmanaged
export class Slice {
  size: usize;
  inputs: usize;
  outputs: usize;
  gradient: usize;
}

/** One token's window. Behind these fields lie its targets' addresses, then its hidden row. */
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
  return targetsOf(example) + 4 * layout.maxTargets;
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
      store<usize>(list + 4 * count++, slice.outputs + tokenAt(at) * slice.size);
  }
  const positives = count;
  // The loops take four targets at a time, so spare places go to more negatives of less weight.
  const targets = (positives + layout.negatives + 3) & ~3;
  for (; count < targets; count++) {
    store<usize>(list + 4 * count, slice.outputs + noiseWord(draw(seed, centre, count)) * slice.size);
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

function isInput(example: Example, position: i32): bool {
  return !layout.cbow || position !== example.centre;
}

function inputRow(slice: Slice, part: usize): usize {
  return slice.inputs + load<i32>(part) * layout.lines * layout.LINE;
}

/** Averages the input rows, and stores this slice's share of each target's score. */
export function score(example: Example, slice: Slice, scores: usize): void {
  const hidden = hiddenOf(example);
  let size: usize = 0;
  for (let at = example.first; at <= example.last; at++) {
    if (isInput(example, at)) size += partsFrom(tokenAt(at) + 1) - partsFrom(tokenAt(at));
  }
  clearRow(hidden, slice.size);
  for (let at = example.first; at <= example.last; at++) {
    if (!isInput(example, at)) continue;
    for (let part = partsFrom(tokenAt(at)), end = partsFrom(tokenAt(at) + 1); part < end; part += 4) {
      addRow(hidden, inputRow(slice, part), 4 / f32(size), slice.size);
    }
  }
  for (let at = 0; at < 4 * example.targets; at += 16) {
    v128.store(scores + at, scoreFour(hidden, targetsOf(example) + at, slice.size));
  }
}

/** Steps this slice of every row that the example touches. The slices' scores lie `spacing` bytes apart. */
export function update(example: Example, slice: Slice, scores: usize, spacing: usize, rate: f32): void {
  clearRow(slice.gradient, slice.size);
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
    updateFour(hiddenOf(example), slice.gradient, targetsOf(example) + 4 * target, steps, slice.size);
  }
  for (let at = example.first; at <= example.last; at++) {
    if (!isInput(example, at)) continue;
    for (let part = partsFrom(tokenAt(at)), end = partsFrom(tokenAt(at) + 1); part < end; part += 4) {
      addRow(inputRow(slice, part), slice.gradient, 1, slice.size);
    }
  }
}
