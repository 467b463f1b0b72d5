// Forward selection of members (Caruana et al. 2004), cross-validated on a sample: a costly candidate trains on all rows
// only if it lowers the held-out log loss of those already seated. Then three tiers are cross-fitted over the seated.
import {
  type Classifier,
  type Input,
  type Learner,
  type TrainingSet,
  createRandom,
  defineLearner,
  deriveSeed,
  learnerOption,
  numberBetween,
  range,
  rowWeights,
  subset,
  takeRows,
  wholeNumber,
} from "@urdu-sa/core";
import * as v from "valibot";
import { ensembleBehaviour } from "./answering.js";
import { blend } from "./blend.js";
import type { AnsweringSeat } from "./cross-fitting.js";
import { type Ensemble, HELD_OUT, assemble } from "./ensemble.js";
import {
  type Candidate,
  MIXED_INPUTS,
  type Member,
  type NamedLearner,
  STREAMS,
  commonInputs,
  membersOption,
  nameMembers,
  nameOption,
  shareFeatures,
} from "./members.js";
import { type CrossFitOptions, TOP, type TierLearner, crossFitEntries, planTiers, tierLearnerOption } from "./tiers.js";
import { type Trainer, withTrainer } from "./trainer.js";

/** A learner that must earn its seat. */
export interface Applicant<I extends Input> {
  readonly name: string;
  readonly learner: Learner<I>;
  /** It applies only to a training set of this many rows. */
  readonly leastRows?: number;
  readonly mostRows?: number;
}

/** The options of `audition`. */
export interface AuditionOptions<I extends Input> extends CrossFitOptions {
  /** These always have a seat. */
  readonly members: readonly Member<I>[];
  /** Heard in order, each against the members and the candidates seated before it. */
  readonly candidates: readonly Applicant<I>[];
  /** Tier 1: each learns from the answers of all who have a seat. One `blend()` when left out. */
  readonly combiners?: readonly TierLearner[];
  /** Tier 2: learns from the combiners' answers. `blend()` when left out. */
  readonly top?: TierLearner;
  /** How many rows candidates are heard on. 2,000 when left out. */
  readonly sample?: number;
  /** The share of the log loss that a candidate must remove. 0.005 when left out. */
  readonly margin?: number;
}

/** How a candidate did. */
export interface Verdict {
  readonly name: string;
  readonly rows: number;
  /** The share of the held-out log loss that it removed. */
  readonly gain: number;
  readonly seated: boolean;
}

interface Auditioned extends Ensemble {
  readonly verdicts: readonly Verdict[];
}

const entries = v.strictObject({
  members: membersOption,
  candidates: v.array(
    v.strictObject({
      name: nameOption,
      learner: learnerOption(),
      leastRows: v.optional(wholeNumber(1)),
      mostRows: v.optional(wholeNumber(1)),
    }),
  ),
  combiners: v.optional(v.pipe(v.array(tierLearnerOption), v.nonEmpty("must hold at least one learner")), [undefined]),
  top: tierLearnerOption,
  sample: v.optional(wholeNumber(100), 2000),
  margin: v.optional(numberBetween(0, 1), 0.005),
  ...crossFitEntries,
});
type Options = v.InferOutput<typeof entries>;

const inputsOf = ({ members, candidates }: Options): ReturnType<typeof commonInputs> =>
  commonInputs([...members, ...candidates]);

/** On fewer rows, held-out answers cannot tell a candidate's worth, and seating it costs little. */
const LEAST_GROUPS_TO_JUDGE = 100;
const LEAST_PROBABILITY = 1e-6;

function logLoss({ answers }: AnsweringSeat, data: TrainingSet<Input>): number {
  const { values } = answers.probabilities;
  const own = (row: number): number => Math.max(LEAST_PROBABILITY, values[row * data.classes + data.labels[row]]);
  return rowWeights(data).reduce((sum, weight, row) => sum - weight * Math.log(own(row)), 0);
}

/** A seat as if it had answered only these rows. */
function onRows(seat: AnsweringSeat, rows: Int32Array): AnsweringSeat {
  const { probabilities, scores, linear } = seat.answers;
  const answers = { linear, probabilities: takeRows(probabilities, rows), scores: scores && takeRows(scores, rows) };
  return { ...seat, answers, reads: undefined };
}

/** Cross-fits the applicants on the sample, and judges each beside `pooled`, which is the members' joint answer. */
async function hear(
  trainer: Trainer,
  sample: TrainingSet<Input>,
  pooled: AnsweringSeat,
  candidates: readonly Candidate[],
  options: Options,
): Promise<Verdict[]> {
  const tiers = planTiers(trainer, sample, options);
  const heard = await Promise.all(candidates.map(tiers.member));
  // A blend gives each voice one weight, so a useless one moves the loss very little.
  const lossOf = async (seats: readonly AnsweringSeat[]): Promise<number> => {
    const blended = await tiers.tier({ name: "judge", tier: 1 }, 0, blend() as Learner<Input>, seats);
    trainer.discard(blended.classifier);
    return logLoss(blended, sample);
  };
  const seated = [pooled];
  const verdicts: Verdict[] = [];
  for (const seat of heard) {
    const [without, withIt] = await Promise.all([lossOf([...seated]), lossOf([...seated, seat])]);
    const gain = without > 0 ? 1 - withIt / without : 0;
    verdicts.push({ name: seat.name, rows: sample.labels.length, gain, seated: gain >= options.margin });
    if (gain >= options.margin) seated.push(seat);
    trainer.discard(seat.classifier);
  }
  return verdicts;
}

async function fit(trainer: Trainer, data: TrainingSet<Input>, options: Options): Promise<Auditioned> {
  const { length } = data.labels;
  const applicants = options.candidates.filter(
    ({ leastRows = 0, mostRows = Infinity }) => length >= leastRows && length <= mostRows,
  );
  const random = createRandom(deriveSeed(trainer.context.seed, STREAMS.partitions));
  const rows = random.shuffle(range(length)).slice(0, options.sample).sort();
  const sample = subset(data, rows);
  const tiers = planTiers(trainer, data, options);
  const combiners = nameMembers(options.combiners, "all/");
  const combine = ({ name, learner }: NamedLearner, at: number, below: AnsweringSeat[]): Promise<AnsweringSeat> =>
    tiers.tier({ name, tier: 1 }, at, learner, below);

  const regular = await shareFeatures(trainer, nameMembers(options.members), data);
  const members = await Promise.all(regular.candidates.map(tiers.member));
  const judged = applicants.length > 0 && new Set(sample.groups ?? rows).size >= LEAST_GROUPS_TO_JUDGE;
  const trial = await shareFeatures(trainer, judged ? applicants : [], sample);
  let verdicts: Verdict[] = [];
  if (judged) {
    const pooled = await combine(combiners[0], 0, members);
    verdicts = await hear(trainer, sample, onRows(pooled, rows), trial.candidates, options);
    trainer.discard(pooled.classifier);
  }

  const chosen = applicants.filter((_, at) => !judged || verdicts[at].seated);
  const joining = await shareFeatures(trainer, chosen, data);
  // Only now, so that what the trial's features loaded has served again.
  trial.features.forEach(trainer.discard);
  const renumbered = joining.candidates.map(({ features, ...candidate }) => ({
    ...candidate,
    features: features === undefined ? undefined : regular.features.length + features,
  }));
  const seats = [...members, ...(await Promise.all(renumbered.map(tiers.member)))];
  const middle = await Promise.all(combiners.map((combiner, at) => combine(combiner, at, seats)));
  const top = await tiers.tier({ name: TOP, tier: 2 }, middle.length, options.top, middle);
  const ensemble = assemble([...regular.features, ...joining.features], [...seats, ...middle, top]);
  return { ...ensemble, verdicts, [HELD_OUT]: top.answers.probabilities };
}

export const auditionKind = defineLearner({
  kind: "audition",
  options: v.pipe(
    entries,
    v.forward(
      v.check((options) => inputsOf(options).length > 0, MIXED_INPUTS),
      ["candidates"],
    ),
  ),
  accepts: inputsOf,
  fit: (data, options, context) => withTrainer(context, (trainer) => fit(trainer, data, options)),
  classifier: ensembleBehaviour,
});

/** Three tiers over members, and over those candidates that help them in cross-validation on a sample of the rows. */
export function audition<I extends Input>(options: AuditionOptions<I>): Learner<I> {
  return auditionKind.create(options) as Learner<I>;
}

/** How each candidate did. Empty for another kind of classifier, and where the rows were too few to judge. */
export function verdictsOf<I extends Input>({ kind, state }: Classifier<I>): readonly Verdict[] {
  return kind === auditionKind.kind ? (state as Auditioned).verdicts : [];
}
