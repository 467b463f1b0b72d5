// The JavaScript side of assembly/svm.ts: lays a problem out in WebAssembly memory and runs passes until it converges.
import { type SparseMatrix, createPacer, createRandom, range } from "@urdu-sa/core";
import { type Kernel, kernelLoader } from "../kernels.js";
import { rowWindow, windowSize } from "../row-window.js";

export const MAX_LANES = 16;

/** One binary problem: a class against the rest, on every row outside a fold. */
export interface Lane {
  readonly positive: number;
  readonly fold: number;
}

export interface Problem {
  readonly matrix: SparseMatrix;
  readonly labels: Int32Array;
  readonly folds: Int32Array;
  /** The price of each row's squared slack. */
  readonly costs: Float64Array;
  /** Writes each column's squared scale for each lane, `width` numbers a column. */
  readonly scale?: (lanes: readonly Lane[], out: Float32Array, width: number) => void;
}

export interface Limits {
  readonly passes: number;
  readonly tolerance: number;
  readonly seed: number;
  readonly signal?: AbortSignal;
}

/** Tables of `width` numbers a column or row. They hold until the solver's next call. */
export interface Solution {
  readonly width: number;
  readonly weights: Float32Array;
  readonly bias: Float32Array;
  /** Each row's margins from just before the solver first learnt from it. */
  readonly unseenMargins: Float32Array;
  /** Each row's final margins, computed on request. */
  margins(): Float32Array;
}

export interface Solver {
  /** The rows in the order of the first pass. */
  readonly firstOrder: Int32Array;
  solve(lanes: readonly Lane[]): Promise<Solution>;
}

interface SvmKernel extends Kernel {
  setRows(...addresses: number[]): void;
  setLanes(...addresses: number[]): void;
  score(row: number, margins: number): void;
  sweep(from: number, to: number, margins: number, first: boolean): void;
}

// Places in the block of lane state, as in the kernel.
const [CLASS, FOLD, LIVE, BIAS, WORST, LANE_STATE] = [0, 16, 32, 48, 64, 96];
const ROWS_A_CALL = 512;

const loadKernel = kernelLoader<SvmKernel>(() => import("#assets/svm"));
const widthOf = (lanes: number): number => 4 * Math.ceil(lanes / 4);

export async function createSolver(problem: Problem, mostLanes: number, limits: Limits): Promise<Solver> {
  const { matrix, costs, scale } = problem;
  const { rows, columns } = matrix;
  const room = windowSize(matrix);
  const [rowBytes, entryBytes] = [4 * rows, 4 * room];
  const [byColumn, byRow] = [4 * columns * widthOf(mostLanes), 4 * rows * widthOf(mostLanes)];
  // The kernel takes address 0 for "no scales", and reads up to a line past a table, so neither end holds a table.
  const { kernel, at } = await loadKernel({
    state: 4 * LANE_STATE,
    ...{ weights: byColumn, scales: scale ? byColumn : 0, duals: byRow, norms: byRow, margins: byRow, unseen: byRow },
    ...{ indices: entryBytes, values: entryBytes },
    ...{ spans: 2 * rowBytes, labels: rowBytes, folds: rowBytes, ridges: rowBytes, order: rowBytes },
  });
  const ints = (address: number, length: number): Int32Array => new Int32Array(kernel.memory.buffer, address, length);
  const floats = (address: number, length: number): Float32Array =>
    new Float32Array(kernel.memory.buffer, address, length);

  const load = rowWindow(matrix, ints(at.spans, 2 * rows), ints(at.indices, room), floats(at.values, room));
  ints(at.labels, rows).set(problem.labels);
  ints(at.folds, rows).set(problem.folds);
  floats(at.ridges, rows).set(costs.map((cost) => 0.5 / Math.max(cost, 1e-30)));
  kernel.setRows(at.spans, at.indices, at.values, at.labels, at.folds, at.ridges);

  const firstOrder = createRandom(limits.seed).shuffle(range(rows).filter((row) => costs[row] > 0));
  const order = ints(at.order, firstOrder.length);
  const state = ints(at.state, LANE_STATE);
  const stateValues = floats(at.state, LANE_STATE);
  const pace = createPacer(limits.signal);

  async function pass(first: boolean): Promise<void> {
    stateValues.fill(0, WORST, WORST + MAX_LANES);
    for (let from = 0, to = 0; from < order.length; from = to) {
      to = from + load(order.subarray(from, from + ROWS_A_CALL));
      kernel.sweep(at.order + 4 * from, at.order + 4 * to, first ? at.unseen : at.margins, first);
      await pace();
    }
  }

  async function solve(lanes: readonly Lane[]): Promise<Solution> {
    const width = widthOf(lanes.length);
    const weights = floats(at.weights, columns * width).fill(0);
    floats(at.duals, rows * width).fill(0);
    state.fill(0);
    lanes.forEach(({ positive, fold }, lane) => {
      state[CLASS + lane] = positive;
      state[FOLD + lane] = fold;
      state[LIVE + lane] = -1;
    });
    scale?.(lanes, floats(at.scales, columns * width), width);
    kernel.setLanes(at.weights, scale ? at.scales : 0, at.duals, at.norms, at.state, 4 * width);

    const random = createRandom(limits.seed + 1);
    order.set(firstOrder);
    for (let done = 0; done < limits.passes && state.subarray(LIVE, BIAS).includes(-1); done++) {
      await pass(done === 0);
      // A lane stops on its own gradient alone, so one fold's labels cannot change another fold's model.
      for (let lane = 0; lane < width; lane++) if (stateValues[WORST + lane] < limits.tolerance) state[LIVE + lane] = 0;
      random.shuffle(order);
    }
    return {
      width,
      weights,
      bias: stateValues.subarray(BIAS, WORST),
      unseenMargins: floats(at.unseen, rows * width),
      margins() {
        const all = range(rows);
        for (let row = 0; row < rows;) {
          for (const end = row + load(all.subarray(row)); row < end; row++) kernel.score(row, at.margins);
        }
        return floats(at.margins, rows * width);
      },
    };
  }

  return { firstOrder, solve };
}
