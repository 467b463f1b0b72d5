import type { Tensor2D } from "@tensorflow/tfjs-core";
import { type Random, range } from "@urdu-sa/core";
import type { Kernels } from "../backend/kernels.js";
import { pickRows, product } from "../backend/operations.js";
import { type Selection, gather } from "../backend/selection.js";

/** A matrix of weights, before it has values. */
export interface Parameter {
  readonly name: string;
  readonly shape: [height: number, width: number];
  readonly initial: (random: Random) => Float32Array;
  /** The optimiser leaves it alone. */
  readonly frozen?: boolean;
  /** It is read only through `Pass.lookup`, so a step updates only the rows that it used. */
  readonly lookedUp?: boolean;
}

/** One run of a batch through a network. */
export interface Pass {
  readonly kernels: Kernels;
  weights(parameter: Parameter): Tensor2D;
  /** Sums of a `lookedUp` parameter's rows. Call it once a pass for each. */
  lookup(parameter: Parameter, selection: Selection): Tensor2D;
  /** Present while training. */
  readonly training?: {
    readonly random: Random;
    /** How many steps came before this one. */
    readonly step: number;
    /** Sets a frozen parameter, such as a running mean. */
    assign(parameter: Parameter, values: Tensor2D): void;
  };
  /** Computes a projection only for words that it has not met. Present where the weights no longer change. */
  readonly fold?: (words: Words, parameter: Parameter, compute: Projection) => Rows;
}

/** What a word's vector depends on: its own row of the embedding, or its letters if it has none. */
export type Word = number | string;

export interface Words {
  /** The word that each row of the table stands for. */
  readonly keys: readonly Word[];
  /** Every key that is a number is below this. */
  readonly limit: number;
  readonly width: number;
  /** Some rows of the table, without the cost of the others. */
  vectors(rows: Int32Array): Tensor2D;
}

export type Projection = (table: Tensor2D) => Tensor2D;

/** Vectors by reference: vector i is row `rows[i]` of the table. */
export interface Rows {
  readonly table: Tensor2D;
  readonly rows: Int32Array;
}

/**
 * A batch with no padding: text t has vectors `offsets[t]` up to `offsets[t + 1]`, and at least one. A word that occurs
 * many times is one row of the table, so a product is computed once for it. After pooling, each text has one vector.
 */
export interface Sequences extends Rows {
  readonly offsets: Int32Array;
  /** Present while a row of the table depends on its word alone. */
  readonly words?: Words;
  /** The first column that was read from the end of the text. */
  readonly backwardFrom?: number;
}

export interface Block {
  /** The width of the vectors that it gives. */
  readonly width: number;
  apply(input: Sequences, pass: Pass): Sequences;
}

/** Adds a parameter to the network under the block's name. */
export type Declare = (parameter: Parameter) => Parameter;

export function uniform(name: string, shape: Parameter["shape"], limit: number): Parameter {
  return {
    name,
    shape,
    initial(random) {
      const values = new Float32Array(shape[0] * shape[1]);
      for (let at = 0; at < values.length; at++) values[at] = (2 * random.next() - 1) * limit;
      return values;
    },
  };
}

export function constant(name: string, width: number, value: number): Parameter {
  return { name, shape: [1, width], initial: () => new Float32Array(width).fill(value) };
}

/** Sequences whose table has a row for each vector. Without offsets, each text has one vector. */
export function inOrder(table: Tensor2D, offsets = range(table.shape[0] + 1)): Sequences {
  return { table, rows: range(table.shape[0]), offsets };
}

/** The vectors as a matrix. */
export function vectorsOf({ table, rows }: Rows, { kernels }: Pass): Tensor2D {
  return pickRows(kernels, table, rows);
}

/** Each vector times the parameter, or times its transpose. `finish` may then change each row, once for each word. */
export function project(
  input: Sequences,
  parameter: Parameter,
  pass: Pass,
  transposed = false,
  finish: Projection = (rows) => rows,
): Rows {
  const compute: Projection = (table) => finish(product(pass.kernels, table, pass.weights(parameter), transposed));
  if (!pass.fold || !input.words) return { table: compute(input.table), rows: input.rows };
  const folded = pass.fold(input.words, parameter, compute);
  return { table: folded.table, rows: gather(folded.rows, input.rows) };
}
