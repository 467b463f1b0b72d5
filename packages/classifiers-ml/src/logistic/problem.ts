/**
 * Minimise Σ weights[row] × log loss + ½ Σ (each class's coefficients)², with a free bias. Every class has rows of
 * weight above 0, and the labels of the other rows mean nothing.
 */
export interface Problem {
  readonly labels: Int32Array;
  readonly weights: Float64Array;
  /** Each class's total weight. */
  readonly totals: Float64Array;
  readonly tolerance: number;
  readonly passes: number;
  readonly seed: number;
  readonly pace: () => Promise<void>;
}

/**
 * Answers with `point[output * (columns + 1) + column]`, the bias last. There is an output for each class but the last,
 * whose score is 0.
 */
export type Solver = (problem: Problem) => Promise<{ point: Float64Array; converged: boolean }>;

/** The best point that ignores the features. */
export function priorPoint(totals: Float64Array, width: number): Float64Array {
  const outputs = totals.length - 1;
  const point = new Float64Array(outputs * width);
  for (let k = 0; k < outputs; k++) point[(k + 1) * width - 1] = Math.log(totals[k] / totals[outputs]);
  return point;
}

/** Adds the penalty's gradient and returns its value. It falls on each class's distance from the mean of all. */
export function addPenalty(point: Float64Array, ridge: Float64Array, gradient: Float64Array): number {
  const width = ridge.length;
  const classes = point.length / width + 1;
  let value = 0;
  for (let column = 0; column < width; column++) {
    let sum = 0;
    for (let at = column; at < point.length; at += width) sum += point[at];
    for (let at = column; at < point.length; at += width) {
      const pull = ridge[column] * (point[at] - sum / classes);
      gradient[at] += pull;
      value += (pull * point[at]) / 2;
    }
  }
  return value;
}

/** Böhning's (1992) bound: the Hessian is near (I − 11ᵀ/classes) ⊗ A, whose inverse is (I + 11ᵀ) ⊗ A⁻¹. */
export function sharedCurvature(width: number, solve: (block: Float64Array) => void): (vector: Float64Array) => void {
  return (vector) => {
    for (let start = 0; start < vector.length; start += width) solve(vector.subarray(start, start + width));
    for (let column = 0; column < width; column++) {
      let sum = 0;
      for (let at = column; at < vector.length; at += width) sum += vector[at];
      for (let at = column; at < vector.length; at += width) vector[at] += sum;
    }
  };
}
