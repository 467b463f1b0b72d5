// How a trained ensemble answers: seat by seat for its votes, and through merged tables wherever its tiers are linear.
import {
  type Awaitable,
  type Behaviour,
  type Classifier,
  type DenseMatrix,
  type Input,
  type Matrix,
  type Vote,
  type VoterScore,
  linearClassifier,
  linearScores,
  rowCount,
  softmaxRows,
  zeros,
} from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { type Ensemble, SECONDS, type Seat } from "./ensemble.js";
import { type LinearSum, addShare, asSum, identityTable, mergedTable, throughTier } from "./merging.js";
import { type Answers, tierRows } from "./tier-inputs.js";

async function answersOf(classifier: Classifier<Input>, inputs: Input): Promise<Answers> {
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

/** What each member reads. Each of the features is applied at most once. */
function rowsFor({ features }: Ensemble, inputs: Input): (seat: Seat) => Awaitable<Input> {
  const applied = features.map((transform) => once(() => transform.apply(inputs)));
  return (seat) => (seat.features === undefined ? inputs : applied[seat.features]());
}

async function allVotes(ensemble: Ensemble, inputs: Input): Promise<Vote[]> {
  const rowsOf = rowsFor(ensemble, inputs);
  const answers: Answers[] = [];
  for (const seat of ensemble.seats) {
    const below = seat.reads?.seats.map((at) => answers[at]);
    answers.push(
      await answersOf(seat.classifier, seat.reads && below ? tierRows(below, seat.reads) : await rowsOf(seat)),
    );
  }
  return ensemble.seats.map(({ name, tier }, at) => ({ name, tier, probabilities: answers[at].probabilities }));
}

/** Merging costs classes² for each column, which past this is more than most models ever save by it. */
export const MOST_MERGED_CLASSES = 32;

/**
 * Each seat's scores as a sum over members, or undefined when some tier is not linear in logits. A member that is not
 * linear enters by its logits.
 */
function summedSeats({ seats }: Ensemble): LinearSum[] | undefined {
  if (seats[0].classifier.classes > MOST_MERGED_CLASSES) return undefined;
  const sums: LinearSum[] = [];
  for (const { classifier, reads } of seats) {
    const { linear, classes } = classifier;
    if (!reads) sums.push(asSum(sums.length, linear ?? identityTable(classes)));
    else if (!linear || reads.inputs !== "logits") return undefined;
    else
      sums.push(
        throughTier(
          reads.seats.map((seat) => sums[seat]),
          linear,
          reads.ignored,
        ),
      );
  }
  return sums;
}

const isOneTable = ({ seats }: Ensemble): boolean =>
  seats.every(({ reads, classifier, features }) => reads || (classifier.linear && features === seats[0].features));

/** As `summedSeats`, but only where all members are linear in the same rows. */
export function linearSeats(ensemble: Ensemble): LinearSum[] | undefined {
  return isOneTable(ensemble) ? summedSeats(ensemble) : undefined;
}

interface Scorer {
  readonly scores: (inputs: Input, rowsOf: ReturnType<typeof rowsFor>) => Awaitable<DenseMatrix>;
  readonly prepare?: () => void;
}

/** One scorer for the linear members on each of the features, and one for each other member. Their scores add up. */
function scorersOf({ seats, features }: Ensemble, { terms, bias }: LinearSum): Scorer[] {
  const sourceOf = (at: number): string =>
    seats[at].classifier.linear ? `features ${seats[at].features}` : `seat ${at}`;
  return [...new Set(terms.map(({ seat }) => sourceOf(seat)))].map((source, at): Scorer => {
    const own = terms.filter(({ seat }) => sourceOf(seat) === source);
    const table = mergedTable({ terms: own, bias: at === 0 ? bias : new Float64Array(bias.length) });
    const seat = seats[own[0].seat];
    const fused = seat.classifier.linear && seat.features !== undefined && features[seat.features].fuse?.(table);
    if (fused) return fused;
    const scores: Scorer["scores"] = async (inputs, rowsOf) => {
      const rows = await rowsOf(seat);
      if (seat.classifier.linear) return linearScores(table, rows as Matrix);
      return linearScores(table, tierRows([await answersOf(seat.classifier, rows)], { inputs: "logits" }));
    };
    return { scores, prepare: seat.classifier.prepare };
  });
}

function answering(ensemble: Ensemble): Behaviour<Input> {
  const { seats } = ensemble;
  const top = summedSeats(ensemble)?.at(-1);
  if (!top) return { predict: async (inputs) => (await allVotes(ensemble, inputs))[seats.length - 1].probabilities };
  if (isOneTable(ensemble) && seats[0].features === undefined)
    return linearClassifier(mergedTable(top)) as Behaviour<Input>;
  const scorers = once(() => scorersOf(ensemble, top));
  return {
    async predict(inputs) {
      const rowsOf = rowsFor(ensemble, inputs);
      const total = zeros(rowCount(inputs), top.bias.length);
      for (const scorer of scorers()) addShare(total.values, (await scorer.scores(inputs, rowsOf)).values, 1);
      return softmaxRows(total);
    },
    prepare: () => scorers().forEach((scorer) => scorer.prepare?.()),
  };
}

export function ensembleBehaviour(ensemble: Ensemble): Behaviour<Input> {
  const scores = ensemble.seats.flatMap(({ name, tier, accuracy }, at): VoterScore[] =>
    accuracy === undefined ? [] : [{ name, tier, accuracy, seconds: ensemble[SECONDS]?.[at] }],
  );
  return { ...answering(ensemble), votes: (inputs) => allVotes(ensemble, inputs), scores };
}
