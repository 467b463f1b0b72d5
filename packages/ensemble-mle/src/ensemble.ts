// Every trained ensemble has this one shape: members that read the input, then tiers that read earlier voters.
import {
  type Behaviour,
  type Classifier,
  type DenseMatrix,
  type Input,
  type Matrix,
  type Transform,
  type Vote,
  type Voter,
  type VoterScore,
  behindFeatures,
  linearClassifier,
  linearScores,
} from "@urdu-sa/core";
import { type LinearSum, asSum, mergedTable, throughTier } from "./merging.js";
import { type Answers, type Reading, tierRows } from "./tier-inputs.js";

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

export interface Ensemble {
  readonly features: readonly Transform<Input, Input>[];
  /** The last seat gives the answer. */
  readonly seats: readonly Seat[];
  readonly [SECONDS]?: readonly number[];
}

export async function answersOf(classifier: Classifier<Input>, inputs: Input): Promise<Answers> {
  const probabilities = await classifier.predict(inputs);
  const { linear } = classifier;
  if (!linear) return { probabilities, linear: false };
  return {
    probabilities,
    linear: true,
    scores: underflows(probabilities) ? linearScores(linear, inputs as Matrix) : undefined,
  };
}

/** Whether some probability is too small to give its score back. */
export function underflows({ columns, values }: DenseMatrix, ignored: readonly number[] = []): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] < 1e-300 && !ignored.includes(at % columns)) return true;
  return false;
}

async function allVotes({ features, seats }: Ensemble, inputs: Input): Promise<Vote[]> {
  const featured: Input[] = [];
  for (const transform of features) featured.push(await transform.apply(inputs));
  const answers: Answers[] = [];
  for (const { classifier, features, reads } of seats) {
    const below = reads?.seats.map((seat) => answers[seat]);
    const rows = reads && below ? tierRows(below, reads) : features === undefined ? inputs : featured[features];
    answers.push(await answersOf(classifier, rows));
  }
  return seats.map(({ name, tier }, at) => ({ name, tier, probabilities: answers[at].probabilities }));
}

/** Each seat's scores as a function of the members' one input, or undefined when some seat is not linear in it. */
export function linearSeats({ seats }: Ensemble): LinearSum[] | undefined {
  const sums: LinearSum[] = [];
  for (const { classifier, features, reads } of seats) {
    const { linear } = classifier;
    if (!linear || (reads ? reads.inputs !== "logits" : features !== seats[0].features)) return undefined;
    const below = reads?.seats.map((seat) => sums[seat]);
    sums.push(below ? throughTier(below, linear, reads?.ignored) : asSum(linear));
  }
  return sums;
}

function answering(ensemble: Ensemble): Behaviour<Input> {
  const top = linearSeats(ensemble)?.at(-1);
  if (!top)
    return { predict: async (inputs) => (await allVotes(ensemble, inputs))[ensemble.seats.length - 1].probabilities };
  const merged = linearClassifier(mergedTable(top)) as Behaviour<Input>;
  const { features } = ensemble.seats[0];
  return features === undefined ? merged : behindFeatures(ensemble.features[features], merged);
}

export function ensembleBehaviour(ensemble: Ensemble): Behaviour<Input> {
  const scores = ensemble.seats.flatMap(({ name, tier, accuracy }, at): VoterScore[] =>
    accuracy === undefined ? [] : [{ name, tier, accuracy, seconds: ensemble[SECONDS]?.[at] }],
  );
  return { ...answering(ensemble), votes: (inputs) => allVotes(ensemble, inputs), scores };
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
