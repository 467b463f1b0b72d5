// Maps from a classifier's probabilities to honest ones: one temperature (Guo et al., 2017), a sigmoid (Platt, 1999)
// or a rising line through pooled points (Zadrozny and Elkan, 2002).
import { type DenseMatrix, rowOf, softmaxRows } from "@urdu-sa/core";
import { type Objective, minimize } from "../lbfgs.js";

/** Trees answer exactly 0, whose logarithm no line can fit. */
const FLOOR = 1e-12;

const safeLog = (probability: number): number => Math.log(probability + FLOOR);
const logit = (probability: number): number => safeLog(probability) - safeLog(Math.max(0, 1 - probability));
const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export function applyTemperature(answers: DenseMatrix, sharpness: number): DenseMatrix {
  return softmaxRows({ ...answers, values: answers.values.map((probability) => sharpness * safeLog(probability)) });
}

/** The factor on log probabilities that gives the least log loss. Its slope only rises, so bisection finds it. */
export function fitTemperature(answers: DenseMatrix, labels: Int32Array, weights: Float64Array): number {
  const logs = { ...answers, values: answers.values.map(safeLog) };
  let [low, high] = [-7, 7];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    const factor = Math.exp(middle);
    const { values } = softmaxRows({ ...logs, values: logs.values.map((log) => factor * log) });
    let slope = 0;
    labels.forEach((label, row) => {
      const own = rowOf(logs, row);
      for (let k = 0; k < own.length; k++) slope += weights[row] * values[row * own.length + k] * (own[k] - own[label]);
    });
    if (slope >= 0) high = middle;
    else low = middle;
  }
  return Math.exp(low);
}

/** One class's probabilities, whether each row is of that class, and the rows' weights. */
export interface Outcomes {
  readonly probabilities: Float64Array;
  readonly hits: Uint8Array;
  readonly weights: Float64Array;
}

export type Curve =
  { readonly slope: number; readonly intercept: number } | { readonly from: Float64Array; readonly to: Float64Array };

export async function fitSigmoid(
  { probabilities, hits, weights }: Outcomes,
  pace: () => Promise<void>,
): Promise<Curve> {
  const total = weights.reduce((a, b) => a + b);
  const positive = weights.reduce((sum, weight, row) => sum + weight * hits[row], 0);
  // Platt's targets stop short of 0 and 1, so that the slope stays finite when the classes are apart.
  const targets = [1 / (total - positive + 2), (positive + 1) / (positive + 2)];
  const scores = probabilities.map(logit);
  const objective: Objective = {
    rough: true,
    curvature: () => undefined,
    evaluate([slope, intercept], gradient) {
      let loss = 0;
      gradient.fill(0);
      scores.forEach((score, row) => {
        const z = slope * score + intercept;
        const share = weights[row] / total;
        const error = share * (sigmoid(z) - targets[hits[row]]);
        loss += share * (Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z))) - targets[hits[row]] * z);
        gradient[0] += error * score;
        gradient[1] += error;
      });
      return loss;
    },
  };
  const point = Float64Array.of(0, Math.log((positive + 1) / (total - positive + 1)));
  await minimize(objective, point, { gain: 1e-14, steps: 200, pace });
  return { slope: point[0], intercept: point[1] };
}

/** The last place in `sorted` that holds the value, by a bisection without branches. */
function placeOf(value: number, sorted: Float64Array): number {
  let place = 0;
  for (let left = sorted.length; left > 1; left -= left >> 1)
    place += (left >> 1) & -Number(sorted[place + (left >> 1)] <= value);
  return place;
}

/** Pools adjacent violators: neighbours are merged for as long as their share of hits does not rise. */
export function fitIsotonic({ probabilities, hits, weights }: Outcomes): Curve {
  // Sorting bare numbers and then finding each row's place is quicker than sorting rows with a comparator.
  const sorted = probabilities.slice().sort();
  const [weightAt, hitsAt] = [new Float64Array(sorted.length), new Float64Array(sorted.length)];
  for (let row = 0; row < sorted.length; row++) {
    const place = placeOf(probabilities[row], sorted);
    weightAt[place] += weights[row];
    hitsAt[place] += weights[row] * hits[row];
  }
  const pools: { low: number; high: number; weight: number; hits: number }[] = [];
  for (let at = 0; at < sorted.length; at++) {
    if (weightAt[at] === 0) continue;
    const pool = { low: sorted[at], high: sorted[at], weight: weightAt[at], hits: hitsAt[at] };
    for (let last; (last = pools.at(-1)) && last.hits / last.weight >= pool.hits / pool.weight; pools.pop()) {
      pool.low = last.low;
      pool.weight += last.weight;
      pool.hits += last.hits;
    }
    pools.push(pool);
  }
  return {
    from: Float64Array.from(pools.flatMap(({ low, high }) => [low, high])),
    to: Float64Array.from(pools.flatMap(({ hits, weight }) => [hits / weight, hits / weight])),
  };
}

export function applyCurve(curve: Curve, probability: number): number {
  if ("slope" in curve) return sigmoid(curve.slope * logit(probability) + curve.intercept);
  const { from, to } = curve;
  const above = from.findIndex((knot) => knot > probability);
  if (above <= 0) return to[above === 0 ? 0 : to.length - 1];
  const share = (probability - from[above - 1]) / (from[above] - from[above - 1]);
  return to[above - 1] + share * (to[above] - to[above - 1]);
}
