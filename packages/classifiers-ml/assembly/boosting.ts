// Gradient histograms. A slot is four floats, [gradient, curvature, rows, 0], so that one instruction adds a row to it.
//
// Slots come in runs whose length is a multiple of four. Every prefix of a run is one side of a possible split.

/** Adds each row's slot in `gradients` to the slots that `cells[offsets[row]..offsets[row + 1]]` give the offsets of. */
export function addRows(
  rows: usize,
  count: usize,
  offsets: usize,
  cells: usize,
  gradients: usize,
  histogram: usize,
): void {
  for (const last = rows + 4 * count; rows < last; rows += 4) {
    const row = <usize>load<u32>(rows);
    const gradient = v128.load(gradients + 16 * row);
    const end = cells + 4 * <usize>load<u32>(offsets + 4 * row, 4);
    for (let cell = cells + 4 * <usize>load<u32>(offsets + 4 * row); cell < end; cell += 4) {
      const slot = histogram + <usize>load<u32>(cell);
      v128.store(slot, f32x4.add(v128.load(slot), gradient));
    }
  }
}

export function subtract(histogram: usize, other: usize, slots: usize): void {
  for (const end = histogram + 16 * slots; histogram < end; histogram += 32, other += 32) {
    v128.store(histogram, f32x4.sub(v128.load(histogram), v128.load(other)));
    v128.store(histogram, f32x4.sub(v128.load(histogram, 16), v128.load(other, 16)), 16);
  }
}

const LEAST_CURVATURE: f32 = 1e-3;

/** The score of the last split found: the sum over both sides of gradient² / (curvature + penalty). */
export let score: f32 = 0;

/** The last slot of the best prefix, or -1. `ends` holds the slot at which each run ends. */
export function bestSplit(
  histogram: usize,
  ends: usize,
  runs: usize,
  gradient: f32,
  curvature: f32,
  rows: f32,
  minLeaf: f32,
  penalty: f32,
): i32 {
  const allGradient = f32x4.splat(gradient);
  const allCurvature = f32x4.splat(curvature);
  const fewest = f32x4.splat(minLeaf);
  const most = f32x4.splat(rows - minLeaf);
  const ridge = f32x4.splat(penalty);
  let bestScores = f32x4.splat(0);
  let bestSlots = i32x4.splat(-1);
  let slots = i32x4(0, 1, 2, 3);
  let at = histogram;
  for (const last = ends + 4 * runs; ends < last; ends += 4) {
    let sum = f32x4.splat(0);
    for (const end = histogram + 16 * <usize>load<u32>(ends); at < end; at += 64) {
      const a = f32x4.add(sum, v128.load(at));
      const b = f32x4.add(a, v128.load(at, 16));
      const c = f32x4.add(b, v128.load(at, 32));
      sum = f32x4.add(c, v128.load(at, 48));
      // Four prefixes are turned on their side, to be scored at once.
      const firstPairs = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const secondPairs = v128.shuffle<f32>(c, sum, 0, 4, 1, 5);
      const g = v128.shuffle<f64>(firstPairs, secondPairs, 0, 2);
      const h = v128.shuffle<f64>(firstPairs, secondPairs, 1, 3);
      const n = v128.shuffle<f64>(v128.shuffle<f32>(a, b, 2, 6, 3, 7), v128.shuffle<f32>(c, sum, 2, 6, 3, 7), 0, 2);
      const otherG = f32x4.sub(allGradient, g);
      const otherH = f32x4.sub(allCurvature, h);
      const scores = f32x4.add(
        f32x4.div(f32x4.mul(g, g), f32x4.add(h, ridge)),
        f32x4.div(f32x4.mul(otherG, otherG), f32x4.add(otherH, ridge)),
      );
      const sized = v128.and(f32x4.ge(n, fewest), f32x4.le(n, most));
      const allowed = v128.and(sized, f32x4.ge(f32x4.pmin(h, otherH), f32x4.splat(LEAST_CURVATURE)));
      const candidates = v128.and(scores, allowed);
      // Slots only rise, so the larger of two is the later.
      bestSlots = i32x4.max_s(bestSlots, v128.or(slots, f32x4.le(candidates, bestScores)));
      bestScores = f32x4.pmax(bestScores, candidates);
      slots = i32x4.add(slots, i32x4.splat(4));
    }
  }
  let best = -1;
  score = 0;
  for (let lane = 0; lane < 4; lane++) {
    const value = f32x4.extract_lane(bestScores, 0);
    const slot = i32x4.extract_lane(bestSlots, 0);
    if (value > score || (value === score && slot < best)) {
      score = value;
      best = slot;
    }
    bestScores = v128.shuffle<f32>(bestScores, bestScores, 1, 2, 3, 0);
    bestSlots = v128.shuffle<i32>(bestSlots, bestSlots, 1, 2, 3, 0);
  }
  return best;
}
