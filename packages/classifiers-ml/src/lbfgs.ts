// Limited-memory BFGS (Nocedal, 1980) for a convex objective, starting from a given guess at its curvature.
// With the exact curvature, renewed at every step, it is Newton's method.

/** Multiplies a vector, in place, by roughly the inverse of the Hessian. */
export type Preconditioner = (vector: Float64Array) => void;

export interface Objective {
  /** Returns the value and writes the gradient. */
  evaluate(point: Float64Array, gradient: Float64Array): number;
  /** Asked before each step. An answer replaces the preconditioner and all that the earlier steps taught. */
  curvature(point: Float64Array, step: number): Preconditioner | undefined;
  /** Whether the preconditioner is right only up to a factor. */
  readonly rough: boolean;
}

export interface Stopping {
  /** The solver stops when a step promises to gain less than about this. */
  readonly gain: number;
  readonly steps: number;
  readonly pace: () => Promise<void>;
}

interface Secant {
  readonly move: Float64Array;
  readonly change: Float64Array;
  readonly product: number;
}

const MEMORY = 10;
/** Values are summed in single precision, so a rise below this share is noise and the slope decides. */
const VALUE_NOISE = 1e-6;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function addScaled(target: Float64Array, factor: number, vector: Float64Array): Float64Array {
  for (let at = 0; at < target.length; at++) target[at] += factor * vector[at];
  return target;
}

/** The inverse Hessian times the gradient, by the two-loop recursion. */
function ascent(gradient: Float64Array, secants: Secant[], precondition: Preconditioner, rough: boolean): Float64Array {
  let direction: Float64Array = gradient.slice();
  const shares = secants.map(({ move, change, product }) => {
    const share = dot(move, direction) / product;
    addScaled(direction, -share, change);
    return share;
  });
  precondition(direction);
  if (rough && secants.length > 0) {
    const { change, product } = secants[0];
    const solved = change.slice();
    precondition(solved);
    const scale = product / dot(change, solved);
    direction = addScaled(solved.fill(0), scale, direction);
  }
  for (let at = secants.length - 1; at >= 0; at--) {
    const { move, change, product } = secants[at];
    addScaled(direction, shares[at] - dot(change, direction) / product, move);
  }
  return direction;
}

/** Moves `point` to the minimum, and returns whether it got there within the steps allowed. */
export async function minimize(objective: Objective, point: Float64Array, stopping: Stopping): Promise<boolean> {
  let gradient = new Float64Array(point.length);
  let value = objective.evaluate(point, gradient);
  let precondition: Preconditioner = () => {};
  let secants: Secant[] = [];
  for (let step = 0; step < stopping.steps; step++) {
    await stopping.pace();
    const renewed = objective.curvature(point, step);
    if (renewed) [precondition, secants] = [renewed, []];
    const direction = ascent(gradient, secants, precondition, objective.rough);
    const slope = dot(gradient, direction);
    if (slope <= stopping.gain) return true;

    const next = new Float64Array(point.length);
    for (let length = 1; ;) {
      const move = addScaled(new Float64Array(point.length), -length, direction);
      const reached = objective.evaluate(addScaled(move.slice(), 1, point), next);
      const overshoot = -dot(next, direction) / slope;
      const fell = reached <= value - 1e-4 * length * slope;
      if (fell || (reached <= value * (1 + VALUE_NOISE) && overshoot <= 0.8)) {
        const change = addScaled(next.slice(), -1, gradient);
        const product = dot(move, change);
        if (product > 0) secants = [{ move, change, product }, ...secants.slice(0, MEMORY - 1)];
        addScaled(point, 1, move);
        [gradient, value] = [next, reached];
        break;
      }
      length *= overshoot > 1 ? Math.max(0.1, 1 / (1 + overshoot)) : 0.5;
      // No step along a descending direction helps, so the point is as good as the arithmetic allows.
      if (length < 1e-14) return true;
    }
  }
  return false;
}
