import type { Matrix, TokenRows } from "@urdu-sa/core";
import { owners } from "../backend/selection.js";
import { type Parameter, vectorsOf } from "../blocks/block.js";
import { type Layer, stack } from "../blocks/stack.js";
import { type DenseSettings, denseSource } from "../inputs/dense.js";
import type { Source } from "../inputs/source.js";
import { type SparseSettings, sparseSource } from "../inputs/sparse.js";
import { type Pretrained, type TokenSettings, tokenSource } from "../inputs/tokens.js";
import type { Items } from "../training/batches.js";
import type { Trained } from "../training/loop.js";

/** The rows that a network takes: token ids, or sparse or dense numbers. */
export type NetworkInput = TokenRows | Matrix;

export interface Architecture {
  readonly input: TokenSettings | SparseSettings | DenseSettings;
  /** The last one gives the logits. */
  readonly layers: readonly Layer[];
}

export interface NetworkState extends Architecture, Trained {}

/** The pieces of some rows. */
export interface RowItems extends Items {
  /** The row that each is part of. */
  readonly rows: Int32Array;
  /** How much of its row each is. */
  readonly shares: Float64Array;
}

export interface Network {
  readonly parameters: readonly Parameter[];
  open(inputs: NetworkInput): RowItems;
}

/** Without a recurrent layer, no table has a row for each token, so a larger batch costs little memory. */
const UNSTEPPED_VECTORS = 16_384;

function createSource(input: Architecture["input"], start?: Pretrained): Source<TokenRows> | Source<Matrix> {
  if (input.type === "tokens") return tokenSource(input, start);
  return input.type === "sparse" ? sparseSource(input) : denseSource(input);
}

export function createNetwork({ input, layers }: Architecture, start?: Pretrained): Network {
  const source = createSource(input, start) as Source<NetworkInput>;
  const body = stack(layers, source.width);
  const unstepped = input.type === "tokens" && layers.every(({ block }) => block !== "recurrent");
  return {
    parameters: [...source.parameters, ...body.parameters],
    open(inputs) {
      const { offsets, lengths, read } = source.open(inputs);
      const rows = owners({ offsets });
      return {
        lengths,
        rows,
        shares: Float64Array.from(rows, (row) => 1 / (offsets[row + 1] - offsets[row])),
        classes: body.width,
        readingVectors: unstepped ? UNSTEPPED_VECTORS : undefined,
        scores: (pieces, pass) => vectorsOf(body.apply(read(pieces, pass), pass), pass),
      };
    },
  };
}
