// Every trained ensemble has this one shape: members that read the input, then tiers that read earlier voters.
import type { Classifier, DenseMatrix, Input, Transform, Voter } from "@urdu-sa/core";
import type { Reading } from "./tier-inputs.js";

export interface Seat extends Voter {
  readonly classifier: Classifier<Input>;
  /** Which of the ensemble's features a member reads. It reads the input itself when left out. */
  readonly features?: number;
  /** Which earlier seats a tier reads, and how. */
  readonly reads?: Reading & { readonly seats: readonly number[] };
  /** On held-out rows, where there were any. */
  readonly accuracy?: number;
}

/** Times differ from run to run, and a symbol keeps them out of the model file. */
export const SECONDS = Symbol("seconds");

/** The top's probabilities for each training row while that row was held out. They are not saved either. */
export const HELD_OUT = Symbol("held out");

export interface Ensemble {
  readonly features: readonly Transform<Input, Input>[];
  /** The last seat gives the answer. */
  readonly seats: readonly Seat[];
  readonly [SECONDS]?: readonly number[];
  readonly [HELD_OUT]?: DenseMatrix;
}

/** A seat while it is being trained. */
export interface TrainedSeat extends Omit<Seat, "reads"> {
  readonly reads?: Reading & { readonly seats: readonly TrainedSeat[] };
  readonly seconds: number;
}

export function assemble(features: Ensemble["features"], trained: readonly TrainedSeat[]): Ensemble {
  const seats = trained.map(({ name, tier, classifier, features, reads, accuracy }) => ({
    name,
    tier,
    classifier,
    features,
    reads: reads && { ...reads, seats: reads.seats.map((seat) => trained.indexOf(seat)) },
    accuracy,
  }));
  return { features, seats, [SECONDS]: trained.map(({ seconds }) => seconds) };
}
