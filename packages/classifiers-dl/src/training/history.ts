import { type Classifier, InputError } from "@urdu-sa/core";
import type { PipelineState } from "@urdu-sa/core/internal";

/** The losses after one pass over the rows. */
export interface Epoch {
  /** The mean cross-entropy of the epoch's batches, with dropout on. */
  readonly loss: number;
  /** Present when rows were held out. These chose the epoch, so they flatter the model a little. */
  readonly heldOutLoss?: number;
  readonly heldOutAccuracy?: number;
}

/** How a network's training went, from `trainingHistory`. */
export interface TrainingHistory {
  readonly epochs: readonly Epoch[];
  /** The epoch whose weights the model has, counted from 1. */
  readonly keptEpoch: number;
}

/** The losses of a trained or loaded network, alone or behind its features. */
export function trainingHistory({ kind, state }: Pick<Classifier<never>, "kind" | "state">): TrainingHistory {
  if (kind === "pipeline") return trainingHistory((state as PipelineState).classifier);
  if (kind?.startsWith("dl/")) return (state as { history: TrainingHistory }).history;
  throw new InputError(`trainingHistory needs a trained network, but was given ${kind ?? "something else"}.`);
}
