// A logarithmic opinion pool (Heskes 1998): one weight for each voter's logits, chosen by Newton's method for the least
// log loss. Weights stay positive and lean toward an even vote, so it cannot reverse its voters however few the rows.
import {
  type DenseMatrix,
  InputError,
  type LinearModel,
  type TrainingSet,
  defineLearner,
  linearClassifier,
  range,
  subset,
} from "@urdu-sa/core";

const MAX_STEPS = 50;
/** Of each share. Newton's last step squares the error that is left. */
const TOLERANCE = 0.03;
/** With more rows than this, a sample of them finds the starting point. */
const MANY_ROWS = 1000;
const SWEEPS = 200;
/** Of an even share. Above 0, so that voters still break the tie where they know nothing. */
const LEAST_SHARE = 1e-3;

interface Slope {
  readonly loss: number;
  readonly gradient: Float64Array;
  readonly hessian: Float64Array;
}

function logLossAt(shares: Float64Array, { inputs, labels, classes, weights }: TrainingSet<DenseMatrix>): Slope {
  const { values, columns } = inputs;
  const voters = shares.length;
  const gradient = new Float64Array(voters);
  const hessian = new Float64Array(voters * voters);
  const odds = new Float64Array(classes);
  const means = new Float64Array(voters);
  let loss = 0;
  for (let row = 0, start = 0; row < labels.length; row++, start += columns) {
    const weight = weights ? weights[row] : 1;
    let top = -Infinity;
    for (let c = 0; c < classes; c++) {
      let score = 0;
      for (let a = 0; a < voters; a++) score += shares[a] * values[start + a * classes + c];
      top = Math.max(top, (odds[c] = score));
    }
    const own = odds[labels[row]] - top;
    let total = 0;
    for (let c = 0; c < classes; c++) total += odds[c] = Math.exp(odds[c] - top);
    loss += weight * (Math.log(total) - own);
    for (let a = 0; a < voters; a++) {
      const first = start + a * classes;
      let mean = 0;
      for (let c = 0; c < classes; c++) mean += odds[c] * values[first + c];
      means[a] = mean /= total;
      gradient[a] += weight * (mean - values[first + labels[row]]);
      for (let b = 0; b <= a; b++) {
        let product = 0;
        for (let c = 0; c < classes; c++) product += odds[c] * values[first + c] * values[start + b * classes + c];
        hessian[b * voters + a] = hessian[a * voters + b] += weight * (product / total - mean * means[b]);
      }
    }
  }
  return { loss, gradient, hessian };
}

/** The log loss, and a normal prior around the even vote under which the shares' sum has variance 1. */
function objectiveAt(shares: Float64Array, data: TrainingSet<DenseMatrix>): Slope {
  const voters = shares.length;
  const { loss, gradient, hessian } = logLossAt(shares, data);
  shares.forEach((share, a) => {
    gradient[a] += voters * share - 1;
    hessian[a * voters + a] += voters;
  });
  return {
    loss: shares.reduce((sum, share) => sum + (voters * share - 1) ** 2 / (2 * voters), loss),
    gradient,
    hessian,
  };
}

/** The least of the quadratic approximation among positive shares, by coordinate descent. */
function newtonTarget(shares: Float64Array, { gradient, hessian }: Slope): Float64Array {
  const voters = shares.length;
  const target = shares.slice();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let a = 0; a < voters; a++) {
      let slope = gradient[a];
      for (let b = 0; b < voters; b++) slope += hessian[a * voters + b] * (target[b] - shares[b]);
      target[a] = Math.max(LEAST_SHARE / voters, target[a] - slope / hessian[a * voters + a]);
    }
  }
  return target;
}

function bestShares(data: TrainingSet<DenseMatrix>, voters: number): Float64Array {
  const rows = data.labels.length;
  const sample = (): Int32Array => range(rows >> 3).map((at) => at * 8 + (at % 8));
  let shares: Float64Array =
    rows > MANY_ROWS ? bestShares(subset(data, sample()), voters) : new Float64Array(voters).fill(LEAST_SHARE / voters);
  let here = objectiveAt(shares, data);
  let target = newtonTarget(shares, here);
  for (let step = 0; step < MAX_STEPS; step++) {
    const from = shares;
    if (target.every((share, a) => Math.abs(share - from[a]) <= TOLERANCE * share)) return target;
    const there = objectiveAt(target, data);
    if (there.loss > here.loss) target = target.map((share, a) => (share + from[a]) / 2);
    else [shares, here, target] = [target, there, newtonTarget(target, there)];
  }
  return shares;
}

/** The table that adds up voters' columns, class by class, each voter times its share. */
export function poolTable(shares: ArrayLike<number>, classes: number): LinearModel {
  const columns = shares.length * classes;
  const weights = new Float32Array(columns * classes);
  for (let c = 0; c < columns; c++) weights[c * classes + (c % classes)] = shares[Math.floor(c / classes)];
  return { columns, weights, bias: new Float64Array(classes) };
}

export function votersIn(kind: string, { inputs, classes }: TrainingSet<DenseMatrix>): number {
  if (inputs.columns > 0 && inputs.columns % classes === 0) return inputs.columns / classes;
  throw new InputError(
    `${kind} needs ${classes} columns for each voter, one a class, but was given ${inputs.columns}.`,
  );
}

/** A tier learner that weighs each voter by one positive number. It needs few rows, and merges like any linear tier. */
export const blend = defineLearner({
  kind: "blend",
  accepts: ["dense"],
  fit: (data: TrainingSet<DenseMatrix>) => poolTable(bestShares(data, votersIn("blend", data)), data.classes),
  classifier: (table) => linearClassifier(table),
});
