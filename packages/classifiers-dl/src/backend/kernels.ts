// What the blocks and the optimiser ask of a back end. There are two suppliers: fused loops for WebAssembly, and stock
// TensorFlow.js operations for every other back end.
import type { Rank, Tensor, Tensor2D, Tensor3D, Variable } from "@tensorflow/tfjs-core";
import type { Selection } from "./selection.js";

export type Table = Variable<Rank.R2>;

export const GATES = { rnn: 1, gru: 3, lstm: 4 } as const;
export type Cell = keyof typeof GATES;

/** Weights with Adam's two moments. */
export interface Moments {
  readonly weights: Table;
  readonly first: Table;
  readonly second: Table;
}

export interface AdamStep {
  /** What the gradient is multiplied by, for clipping. */
  readonly scale: number;
  /** The learning rate with both bias corrections in it. */
  readonly rate: number;
  /** The new gradient's share in each moment. */
  readonly firstShare: number;
  readonly secondShare: number;
  readonly epsilon: number;
}

/** Call these inside `tf.tidy`. Only `activate` and `recur` have gradients; operations.ts gives the others theirs. */
export interface Kernels {
  upload(values: Float32Array, shape: [number, number]): Tensor2D;
  product(a: Tensor2D, b: Tensor2D, transposeA: boolean, transposeB: boolean): Tensor2D;
  /** Each matrix of one stack times its fellow in the other. */
  products(a: Tensor3D, b: Tensor3D): Tensor3D;
  sumRows(table: Tensor2D, selection: Selection): Tensor2D;
  /** The transpose of `sumRows`, into a table of `height` rows. */
  spreadRows(sums: Tensor2D, selection: Selection, height: number): Tensor2D;
  /**
   * The largest of the groups' unweighted sums in each run, and the group that gave it. Run r is groups `runs[r]` up to
   * `runs[r + 1]`, and none may be empty.
   */
  maxOfSums(table: Tensor2D, selection: Selection, runs: Int32Array): { values: Tensor2D; winners: Tensor2D };
  /** The transpose of `maxOfSums` with these winners, into a table of `height` rows. */
  spreadWinners(values: Tensor2D, winners: Tensor2D, selection: Selection, height: number): Tensor2D;
  activate(x: Tensor2D, bias: Tensor2D, relu: boolean): Tensor2D;
  /**
   * The states of a recurrent layer. `inputs` is the input's share of the gates, step by step with the longest text
   * first: step t is rows `steps[t]` up to `steps[t + 1]`.
   */
  recur(cell: Cell, inputs: Tensor2D, weights: Tensor2D, bias: Tensor2D, steps: Int32Array): Tensor2D;
  sumOfSquares(tensors: readonly Tensor[]): Promise<number>;
  /** `gradient` has a row for each of `rows`, or for every row. */
  adam(moments: Moments, gradient: Tensor2D, step: AdamStep, rows?: Int32Array): void;
  /** Moves rows by their momentum alone. Each has three factors: its summed rate and the decay of each moment. */
  coast(moments: Moments, rows: Int32Array, factors: Float32Array, epsilon: number): void;
  /** Offered where rows can be written without copying the table. */
  readonly cache?: {
    /** Its cells hold anything until written. */
    create(height: number, width: number): Tensor2D;
    write(table: Tensor2D, start: number, rows: Tensor2D): void;
    /** Each row in about half the cells, within one part in 20,000 of its largest value. */
    narrow(table: Tensor2D): Tensor2D;
    /** The values of `maxOfSums`, from narrow rows of `width` columns. */
    maxOfNarrowSums(table: Tensor2D, width: number, selection: Selection, runs: Int32Array): Tensor2D;
  };
}
