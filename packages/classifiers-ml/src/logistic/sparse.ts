// Softmax regression on many columns, by dual coordinate ascent (Shalev-Shwartz and Zhang, 2013): each row keeps the
// probabilities that it is believed to have, and a visit makes them agree with the coefficients that they add up to.
import { type SparseMatrix, createRandom, range } from "@urdu-sa/core";
import { squaredLengths } from "../columns.js";
import type { Problem, Solver } from "./problem.js";

/** The bias acts as a column whose square is this share of a row's mean squared length. */
const BIAS_SHARE = 0.1;

/** Coefficients sum to 0 over the classes, so the last is left out. They lie in pairs: `[pair][column][2]`. */
interface Dual {
  readonly coefficients: Float64Array;
  readonly bias: Float64Array;
  /** Each class's weight, less the weight that the rows believe it to have. A free bias needs 0. */
  readonly imbalance: Float64Array;
  readonly beliefs: Float64Array;
  readonly logits: Float64Array;
  /** How far each row's last visit moved it. */
  readonly moves: Float64Array;
  readonly scores: Float64Array;
  readonly trial: Float64Array;
  readonly steps: Float64Array;
}

function scoreRow(matrix: SparseMatrix, row: number, { coefficients, bias, scores }: Dual): void {
  const { columns, offsets, indices, values } = matrix;
  const last = bias.length - 1;
  let sum = 0;
  for (let k = 0; k < last; k += 2) {
    let first = 0;
    let second = 0;
    for (let at = offsets[row], end = offsets[row + 1], base = k * columns; at < end; at++) {
      const cell = base + 2 * indices[at];
      first += values[at] * coefficients[cell];
      second += values[at] * coefficients[cell + 1];
    }
    scores[k] = bias[k] + first;
    scores[k + 1] = bias[k + 1] + second;
    sum += k + 1 < last ? first + second : first;
  }
  scores[last] = bias[last] - sum;
}

function addRow(matrix: SparseMatrix, row: number, { coefficients, steps }: Dual): void {
  const { columns, offsets, indices, values } = matrix;
  for (let k = 0; k < steps.length - 1; k += 2) {
    const first = steps[k];
    const second = steps[k + 1];
    for (let at = offsets[row], end = offsets[row + 1], base = k * columns; at < end; at++) {
      const cell = base + 2 * indices[at];
      coefficients[cell] += values[at] * first;
      coefficients[cell + 1] += values[at] * second;
    }
  }
}

/**
 * Finds the logits z with z = scores + stiffness × (beliefs − softmax(z)), and leaves softmax(z) in `trial`. Newton
 * steps are damped by log(1 + reach) / reach, which cannot overshoot (Bach, 2010).
 */
function settleRow({ beliefs, logits, scores, trial, steps }: Dual, start: number, stiffness: number): void {
  const classes = scores.length;
  for (let round = 0, reach = Infinity; ; round++) {
    let top = -Infinity;
    for (let k = 0; k < classes; k++) top = Math.max(top, logits[start + k]);
    let sum = 0;
    for (let k = 0; k < classes; k++) sum += trial[k] = Math.exp(logits[start + k] - top);
    for (let k = 0; k < classes; k++) trial[k] /= sum;
    if (reach < 0.05 || round === 50) return;

    let pull = 0;
    let slack = 0;
    for (let k = 0; k < classes; k++) {
      const give = 1 / (1 + stiffness * trial[k]);
      steps[k] = give * (scores[k] + stiffness * (beliefs[start + k] - trial[k]) - logits[start + k]);
      pull += trial[k] * steps[k];
      slack += trial[k] * give;
    }
    let low = Infinity;
    let high = -Infinity;
    for (let k = 0; k < classes; k++) {
      steps[k] += (stiffness * trial[k] * pull) / (slack * (1 + stiffness * trial[k]));
      low = Math.min(low, steps[k]);
      high = Math.max(high, steps[k]);
    }
    reach = high - low;
    const damping = reach < 0.05 ? 1 : Math.log(1 + reach) / reach;
    for (let k = 0; k < classes; k++) logits[start + k] += damping * steps[k];
  }
}

/** Visits the rows, and returns the root mean square of how far that moved their scores and beliefs. */
function sweep(
  matrix: SparseMatrix,
  rows: Int32Array,
  weights: Float64Array,
  squares: Float64Array,
  biasSquare: number,
  dual: Dual,
): number {
  const { bias, imbalance, beliefs, moves, trial, steps } = dual;
  const classes = bias.length;
  let sum = 0;
  for (let next = 0; next < rows.length; next++) {
    const row = rows[next];
    const start = row * classes;
    const stiffness = weights[row] * (squares[row] + biasSquare);
    scoreRow(matrix, row, dual);
    settleRow(dual, start, stiffness);
    let moved = 0;
    for (let k = 0; k < classes; k++) {
      const change = beliefs[start + k] - trial[k];
      moved = Math.max(moved, Math.abs(change) * (1 + stiffness));
      beliefs[start + k] = trial[k];
      steps[k] = weights[row] * change;
      imbalance[k] += steps[k];
      bias[k] += biasSquare * steps[k];
    }
    addRow(matrix, row, dual);
    moves[row] = moved;
    sum += moved * moved;
  }
  return Math.sqrt(sum / rows.length);
}

function toPoint({ coefficients, bias }: Dual, columns: number): Float64Array {
  const last = bias.length - 1;
  const width = columns + 1;
  const point = new Float64Array(last * width);
  for (let column = 0; column < columns; column++) {
    let sum = 0;
    for (let k = 0; k < last; k++)
      sum += point[k * width + column] = coefficients[(k & ~1) * columns + 2 * column + (k & 1)];
    for (let k = 0; k < last; k++) point[k * width + column] += sum;
  }
  for (let k = 0; k < last; k++) point[k * width + columns] = bias[k] - bias[last];
  return point;
}

export function sparseSolver(matrix: SparseMatrix): Solver {
  const squares = squaredLengths(matrix);
  const biasSquare = (BIAS_SHARE * squares.reduce((a, b) => a + b)) / matrix.rows || 1;
  return async ({ labels, weights, totals, tolerance, passes, seed, pace }: Problem) => {
    const classes = totals.length;
    const perClass = (): Float64Array => new Float64Array(classes);
    const dual: Dual = {
      coefficients: new Float64Array((classes & ~1) * matrix.columns),
      bias: totals.map(Math.log),
      imbalance: perClass(),
      beliefs: new Float64Array(matrix.rows * classes),
      logits: new Float64Array(matrix.rows * classes),
      moves: new Float64Array(matrix.rows),
      scores: perClass(),
      trial: perClass(),
      steps: perClass(),
    };
    const rows = range(matrix.rows).filter((row) => weights[row] > 0);
    for (const row of rows) dual.beliefs[row * classes + labels[row]] = 1;
    const random = createRandom(seed);
    let converged = false;
    for (let pass = 0; pass < passes && !converged; pass++) {
      await pace();
      // The method of multipliers: moving the centre of the bias's penalty after each pass leaves the bias free.
      dual.imbalance.forEach((excess, k) => (dual.bias[k] += biasSquare * excess));
      const moved = sweep(matrix, random.shuffle(rows), weights, squares, biasSquare, dual);
      converged = moved < tolerance / 6;
      // Long rows, and copies whose labels disagree, settle far more slowly than the rest, so they get more visits.
      let restless = rows;
      for (let budget = converged ? 0 : rows.length / 2; budget > 0 && restless.length > 0; budget -= restless.length) {
        restless = restless.filter((row) => dual.moves[row] > moved);
        sweep(matrix, random.shuffle(restless), weights, squares, biasSquare, dual);
      }
    }
    return { point: toPoint(dual, matrix.columns), converged };
  };
}
