// The count of a vote: the weighted mean of the voters' probabilities or choices.
import { type Classifier, type DenseMatrix, type Input, type TrainingSet, defineLearner, zeros } from "@urdu-sa/core";
import { votersIn } from "./blend.js";
import type { TrainedSeat } from "./ensemble.js";

export function countVotes(shares: readonly number[], votes: DenseMatrix): DenseMatrix {
  const classes = votes.columns / shares.length;
  const mean = zeros(votes.rows, classes);
  for (let row = 0, at = 0; row < votes.rows; row++) {
    for (const share of shares)
      for (let c = 0; c < classes; c++) mean.values[row * classes + c] += share * votes.values[at++];
  }
  return mean;
}

/** Weights that add up to 1. If all are 0, they count the same. */
export function sharesOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export const tallyKind = defineLearner({
  kind: "tally",
  accepts: ["dense"],
  fit: (data: TrainingSet<DenseMatrix>) => sharesOf(Array<number>(votersIn("tally", data)).fill(1)),
  classifier: (shares) => ({ predict: (votes) => countVotes(shares, votes) }),
});

export function tallySeat(
  seats: readonly TrainedSeat[],
  inputs: "soft" | "hard",
  shares: readonly number[],
): TrainedSeat {
  const { kind, version } = tallyKind;
  const { classes } = seats[0].classifier;
  const classifier = tallyKind.restore({ $kind: kind, version, state: shares, classes }) as Classifier<Input>;
  return { name: "vote", tier: 1, classifier, reads: { inputs, seats }, seconds: 0 };
}
