// Softmax regression on few columns. Newton's method on a sample of the rows gets close and measures the curvature,
// so that a few quasi-Newton passes over all rows finish, however correlated the columns are.
import { type DenseMatrix, createRandom, range } from "@urdu-sa/core";
import { type Kernel, kernelLoader } from "../kernels.js";
import { choleskySolver } from "./cholesky.js";
import { type Objective, type Preconditioner, minimize } from "../lbfgs.js";
import { type Problem, type Solver, addPenalty, priorPoint, sharedCurvature } from "./problem.js";

interface SoftmaxKernel extends Kernel {
  configure(width: number, outputs: number, scratch: number): void;
  addGradient(first: number, tiles: number, weights: number, sums: number): number;
  addHessian(first: number, tiles: number, weights: number, sums: number): void;
  addGram(first: number, tiles: number, sums: number): void;
}

const TILE = 32;
/** Beyond this many unknowns, one matrix that all classes share stands in for the Hessian. */
const MAX_HESSIAN = 320;
const SAMPLE_ROWS_PER_UNKNOWN = 24;
const LEAST_SAMPLE_TILES = 24;
const LEAST_CLASS_ROWS = 10;

const loadKernel = kernelLoader<SoftmaxKernel>(() => import("#assets/logistic"));

const triangle = (size: number): number => (size * (size + 1)) / 2;

/** Each column's mean and reach. Centred and scaled columns are safe in single precision. */
function measureColumns({ rows, columns, values }: DenseMatrix): { means: Float64Array; scales: Float64Array } {
  const means = new Float64Array(columns);
  const scales = new Float64Array(columns).fill(1);
  for (let at = 0; at < values.length;) {
    for (let column = 0; column < columns; column++, at++) {
      means[column] += values[at];
      if (Math.abs(values[at]) > scales[column]) scales[column] = Math.abs(values[at]);
    }
  }
  return { means: means.map((sum) => sum / rows), scales: scales.map((reach) => 1 / reach) };
}

function packTiles(
  matrix: DenseMatrix,
  order: Int32Array,
  means: Float64Array,
  scales: Float64Array,
  out: Float32Array,
): void {
  const { columns, values } = matrix;
  for (let place = 0; place < order.length; place++) {
    const from = order[place] * columns;
    let to = (place >> 5) * TILE * (columns + 3) + (place & 31);
    for (let column = 0; column < columns; column++, to += TILE) {
      out[to] = (values[from + column] - means[column]) * scales[column];
    }
    out[to] = 1;
  }
}

function packLabels(
  { labels, weights }: Problem,
  order: Int32Array,
  width: number,
  scale: number,
  out: Float32Array,
): void {
  for (let place = 0; place < order.length; place++) {
    const to = ((place >> 5) * (width + 2) + width) * TILE + (place & 31);
    out[to] = weights[order[place]] * scale;
    out[to + TILE] = labels[order[place]];
  }
}

/** The share of all weight that the first rows hold, or 0 if they hold too little of some class to stand for all. */
function sampleShare({ labels, weights, totals }: Problem, rows: Int32Array): number {
  const counts = new Int32Array(totals.length);
  let sum = 0;
  for (const row of rows) {
    if (weights[row] > 0) counts[labels[row]]++;
    sum += weights[row];
  }
  return Math.min(...counts) < LEAST_CLASS_ROWS ? 0 : sum / totals.reduce((a, b) => a + b);
}

/** Spreads the kernel's triangles, one for each pair of outputs, into the lower half of one matrix, with the penalty. */
function unpackCurvature(
  sums: Float64Array,
  factor: number,
  ridge: Float64Array,
  outputs: number,
  coupling: number,
): Float64Array {
  const width = ridge.length;
  const size = outputs * width;
  const matrix = new Float64Array(size * size);
  for (let k = 0, at = 0; k < outputs; k++) {
    for (let other = 0; other <= k; other++) {
      const corner = k * width * size + other * width;
      for (let i = 0; i < width; i++) {
        for (let j = 0; j <= i; j++, at += 2) {
          matrix[corner + i * size + j] = matrix[corner + j * size + i] = factor * (sums[at] + sums[at + 1]);
        }
        matrix[corner + i * size + i] += ridge[i] * ((other === k ? 1 : 0) - coupling);
      }
    }
  }
  return matrix;
}

/** Lays the matrix out once, for any number of problems on its rows. */
export async function denseSolver(matrix: DenseMatrix, classes: number): Promise<Solver> {
  const width = matrix.columns + 1;
  const tiles = Math.ceil(matrix.rows / TILE);
  const mostOutputs = classes - 1;
  const exactOutputs = Math.max(1, Math.min(mostOutputs, Math.floor(MAX_HESSIAN / width)));
  const sumCount = 2 * Math.max(mostOutputs * width, triangle(exactOutputs) * triangle(width));
  const { kernel, at: parts } = await loadKernel({
    sums: 8 * sumCount,
    scratchAt: 4 * TILE * (mostOutputs + 2),
    tilesAt: 4 * TILE * tiles * (width + 2),
    pointAt: 4 * mostOutputs * width,
  });
  const { scratchAt, tilesAt, pointAt } = parts;
  const sums = new Float64Array(kernel.memory.buffer, 0, sumCount);
  const cells = new Float32Array(kernel.memory.buffer, tilesAt);
  const coefficients = new Float32Array(kernel.memory.buffer, pointAt);
  // Shuffled, so that the first tiles are a fair sample even of rows sorted by class.
  const order = createRandom(0).shuffle(range(matrix.rows));
  const { means, scales } = measureColumns(matrix);
  packTiles(matrix, order, means, scales, cells);

  return async (problem) => {
    const { totals, tolerance, passes, pace } = problem;
    const outputs = totals.length - 1;
    const size = outputs * width;
    const exact = outputs <= exactOutputs;
    // The objective is divided by the total weight, and then by the share of it that a sample holds.
    const unit = 1 / totals.reduce((a, b) => a + b);
    const ridge = Float64Array.of(...scales.map((scale) => unit * scale * scale), 0);
    kernel.configure(width, outputs, scratchAt);
    packLabels(problem, order, width, unit, cells);

    const evaluateOn =
      (count: number, share: number): Objective["evaluate"] =>
      (point, gradient) => {
        coefficients.set(point);
        sums.fill(0, 0, 2 * size);
        const loss = kernel.addGradient(tilesAt, count, pointAt, 0);
        for (let at = 0; at < size; at++) gradient[at] = (sums[2 * at] + sums[2 * at + 1]) / share;
        return loss / share + addPenalty(point, ridge, gradient);
      };
    function hessian(point: Float64Array, count: number, share: number): Preconditioner {
      coefficients.set(point);
      sums.fill(0);
      kernel.addHessian(tilesAt, count, pointAt, 0);
      return choleskySolver(unpackCurvature(sums, 1 / share, ridge, outputs, 1 / totals.length), size);
    }
    function gram(count: number, share: number): Preconditioner {
      sums.fill(0);
      kernel.addGram(tilesAt, count, 0);
      const shared = unpackCurvature(sums, 1 / (share * totals.length), ridge, 1, 0);
      return sharedCurvature(width, choleskySolver(shared, width));
    }

    const wanted = Math.max(LEAST_SAMPLE_TILES, Math.ceil((SAMPLE_ROWS_PER_UNKNOWN * (exact ? size : width)) / TILE));
    const share = 2 * wanted < tiles ? sampleShare(problem, order.subarray(0, wanted * TILE)) : 0;
    const point = priorPoint(totals, width);
    if (exact && share) {
      const curvature: Objective["curvature"] = (at, step) => (step % 3 ? undefined : hessian(at, wanted, share));
      const gain = (0.1 * size) / (wanted * TILE);
      await minimize({ evaluate: evaluateOn(wanted, share), curvature, rough: false }, point, {
        gain,
        steps: 20,
        pace,
      });
    }
    const curvature: Objective["curvature"] = (at, step) => {
      if (!exact) return step > 0 ? undefined : share ? gram(wanted, share) : gram(tiles, 1);
      if (share && step < 12) return step > 0 ? undefined : hessian(at, wanted, share);
      return step % 4 ? undefined : hessian(at, tiles, 1);
    };
    const stopping = { gain: (tolerance / 20) ** 2, steps: passes, pace };
    const converged = await minimize({ evaluate: evaluateOn(tiles, 1), curvature, rough: !exact }, point, stopping);

    for (let start = 0; start < size; start += width) {
      means.forEach((mean, column) => (point[start + width - 1] -= mean * (point[start + column] *= scales[column])));
    }
    return { point, converged };
  };
}
