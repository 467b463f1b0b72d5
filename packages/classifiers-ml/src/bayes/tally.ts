// The JavaScript side of assembly/counts.ts: sums columns by class, and finds faulty entries in the same pass.
import { InputError, type Matrix, type TrainingSet, checkEntries, range } from "@urdu-sa/core";
import { rowOfEntry } from "@urdu-sa/core/internal";
import { type Kernel, kernelLoader } from "../kernels.js";
import { rowWindow, windowSize } from "../row-window.js";

interface CountKernel extends Kernel {
  setRows(...addresses: number[]): void;
  largest(at: number, bytes: number, evenMask: number, oddMask: number): number;
  sumSparse(measure: number, from: number, to: number, table: number, gap: number, threshold: number): void;
  sumDense(measure: number, from: number, to: number, table: number, gap: number, base: number): void;
  score(from: number, to: number, line: number, out: number, step: number): void;
  addUp(line: number): void;
  writeWeights(line: number, sign: number, out: number, step: number): void;
  combine(out: number, first: number, factor: number, second: number): void;
  takeLogs(line: number, alpha: number): void;
}

/** A line for each class, in the kernel's memory: a number for each column, and then at least one spare. */
export type Table = readonly Float64Array[];

/** In the kernel's order. */
const MEASURES = ["values", "presence", "moments"] as const;

interface Plan {
  /** `"values"` refuses negative ones. `"moments"` puts the sums of squares in the table after the one it is given. */
  readonly measure: (typeof MEASURES)[number];
  readonly tables: number;
  /** For `"presence"`. */
  readonly threshold?: number;
  /** For `"moments"` of dense rows: what is first taken from each row. */
  readonly origin?: Float64Array;
  /** Makes room for `score`. */
  readonly scores?: boolean;
}

export interface Tally {
  readonly kernel: CountKernel;
  /** They start with whatever the memory's last user left. */
  readonly tables: readonly Table[];
  readonly spare: Float64Array;
  /** Replaces the table with the weighted sums of the rows, or of all rows. */
  sum(into: Table, weights: Float64Array, rows?: Int32Array): Table;
  /** A row of scores for each of the matrix's rows, of which only the given ones are written. */
  score(logs: Table, rows: Int32Array): Float64Array;
  /** A linear model's weights: `sign` times each column's number less its line's first spare one. */
  toWeights(logs: Table, sign: number, scratch: Table): Float32Array;
  /** Ends the life of the tables. */
  release(): void;
}

/** Small enough to leave the processor's cache to the sums. */
const WINDOW_ENTRIES = 2 ** 13;

/** Read as an unsigned integer, the top word of a number that is negative or not finite is at least this. */
const ODD = { sparse: 0x7f800000, dense: 0x7ff00000 };

const loadKernel = kernelLoader<CountKernel>(() => import("#assets/counts"));

function refuseNegative(matrix: Matrix): void {
  const at = matrix.values.findIndex((value) => value < 0);
  if (at < 0) return;
  const found = `Row ${rowOfEntry(matrix, at)} holds ${matrix.values[at]}`;
  throw new InputError(`${found}, but Bayes on counts needs values of 0 or more. Try gaussianBayes.`);
}

export async function createTally({ inputs, labels, classes }: TrainingSet<Matrix>, plan: Plan): Promise<Tally> {
  const { rows: height, columns } = inputs;
  const { threshold = 0 } = plan;
  const dense = inputs.type === "dense";
  const length = (columns + 4) & ~3;
  const room = windowSize(inputs, WINDOW_ENTRIES);
  // A multiple of 64, and more than the window holds, as dense rows are read in pairs.
  const valueBytes = 64 * (1 + Math.floor(room / (dense ? 8 : 16)));
  const tableBytes = 8 * length * classes;
  const { kernel, at, release } = await loadKernel({
    ...{ spare: 8 * length, tables: plan.tables * tableBytes, scores: plan.scores ? 8 * height * classes : 0 },
    ...{ indices: dense ? 0 : valueBytes, values: valueBytes },
    ...{ spans: 8 * height, labels: 4 * height, weights: 8 * height, order: 4 * height },
  });
  const { buffer } = kernel.memory;
  const ints = (address: number, size: number): Int32Array => new Int32Array(buffer, address, size);
  const doubles = (address: number, size: number): Float64Array => new Float64Array(buffer, address, size);
  const values = dense ? doubles(at.values, room) : new Float32Array(buffer, at.values, room);
  new Uint8Array(buffer).fill(0, at.indices, at.values + valueBytes);
  const load = rowWindow(inputs, ints(at.spans, 2 * height), ints(at.indices, dense ? 0 : room), values);
  ints(at.labels, height).set(labels);
  kernel.setRows(at.spans, at.indices, at.values, at.labels, at.weights, columns, 8 * length);
  const spare = doubles(at.spare, length);
  let sound = false;

  /** The kernel only says that something is amiss. The slow checks name it, or pass what is merely a negative zero. */
  function checkWindow(): void {
    const mask = plan.measure === "values" ? -1 : 0x7fffffff;
    const fine = kernel.largest(at.values, valueBytes, dense ? 0 : mask, mask) < ODD[inputs.type];
    if (fine && (dense || kernel.largest(at.indices, valueBytes, -1, -1) < columns)) return;
    checkEntries(inputs);
    if (plan.measure === "values") refuseNegative(inputs);
    sound = true;
  }

  function eachWindow(rows: Int32Array, visit: (from: number, to: number) => void): void {
    ints(at.order, height).set(rows);
    for (let from = 0, to = 0; from < rows.length; from = to) {
      to = from + load(rows.subarray(from));
      visit(at.order + 4 * from, at.order + 4 * to);
    }
  }

  function sum(into: Table, weights: Float64Array, rows = range(height)): Table {
    const table = into[0].byteOffset;
    const measure = MEASURES.indexOf(plan.measure);
    doubles(table, (plan.measure === "moments" ? 2 : 1) * length * classes).fill(0);
    doubles(at.weights, height).set(weights);
    if (dense) spare.fill(threshold).set(plan.origin ?? []);
    eachWindow(rows, (from, to) => {
      if (!sound) checkWindow();
      if (dense) kernel.sumDense(measure, from, to, table, tableBytes, at.spare);
      else kernel.sumSparse(measure, from, to, table, tableBytes, threshold);
    });
    sound ||= rows.length === height;
    return into;
  }

  function score(logs: Table, rows: Int32Array): Float64Array {
    eachWindow(rows, (from, to) =>
      logs.forEach((line, k) => kernel.score(from, to, line.byteOffset, at.scores + 8 * k, 8 * classes)),
    );
    return doubles(at.scores, height * classes);
  }

  function toWeights(logs: Table, sign: number, scratch: Table): Float32Array {
    const cells = scratch[0].byteOffset;
    logs.forEach((line, k) => kernel.writeWeights(line.byteOffset, sign, cells + 4 * k, 4 * classes));
    return new Float32Array(buffer, cells, columns * classes).slice();
  }

  const tables = Array.from({ length: plan.tables }, (_, table) =>
    Array.from({ length: classes }, (_, k) => doubles(at.tables + table * tableBytes + 8 * length * k, length)),
  );
  return { kernel, tables, spare, sum, score, toWeights, release };
}
