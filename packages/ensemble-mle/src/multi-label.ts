// Several labels a row, by binary relevance (Boutell et al. 2004): the learner answers yes or no for each label, and
// each label's threshold is chosen on held-out rows.
import {
  type Classifier,
  type DenseMatrix,
  type Executor,
  type FitContext,
  type Input,
  InputError,
  type Learner,
  type LinearModel,
  type Matrix,
  deriveSeed,
  inlineExecutor,
  rowCount,
} from "@urdu-sa/core";
import { checkTrainingSet, parseOptions } from "@urdu-sa/core/internal";
import { multiLabelReport } from "@urdu-sa/metrics";
import * as v from "valibot";
import { auditionKind } from "./audition.js";
import { foldsOption, tableClassifier } from "./cross-fitting.js";
import { type Ensemble, HELD_OUT } from "./ensemble.js";
import { type LabelSets, type MultiLabelClassifier, asMultiLabel, chooseLabels, labelSetsKind } from "./label-sets.js";
import { type Candidate, STREAMS, shareFeatures } from "./members.js";
import { stackingKind } from "./stacking.js";
import { threeTierKind } from "./three-tier.js";
import { bestThreshold } from "./thresholds.js";
import { planTiers } from "./tiers.js";
import { type Trainer, withTrainer } from "./trainer.js";

/** A training set in which each row has any number of classes. */
export interface MultiLabelSet<I extends Input> {
  readonly inputs: I;
  /** Each row's labels, from 0 to `classes - 1`. A row may have none. */
  readonly labels: readonly (readonly number[])[];
  readonly classes: number;
  readonly weights?: Float64Array;
  readonly groups?: Int32Array;
}

/** The options of `fitMultiLabel`. */
export interface MultiLabelOptions extends Partial<FitContext> {
  /** For the thresholds. 5 when left out. `threeTier` and `stacking` use their own. */
  readonly folds?: number;
  /** What progress and errors call each label. */
  readonly names?: readonly string[];
}

export const executorOption = v.custom<Executor>(
  (given) => typeof Object(given).run === "function",
  "must be an executor",
);

const schema = v.strictObject({
  folds: foldsOption,
  names: v.optional(v.array(v.string())),
  seed: v.optional(v.pipe(v.number(), v.integer()), 0),
  executor: v.optional(executorOption, inlineExecutor),
  signal: v.optional(v.instance(AbortSignal)),
  onProgress: v.optional(v.function()),
});

/** For each label, 1 for the rows that have it and 0 for the others. */
function truthColumns({ inputs, labels, classes }: MultiLabelSet<Input>): Int32Array[] {
  if (!Number.isInteger(classes) || classes < 1)
    throw new InputError(`Training needs 1 or more labels, but was given ${classes}.`);
  if (labels.length !== rowCount(inputs)) {
    throw new InputError(`There are ${rowCount(inputs)} rows, but ${labels.length} lists of labels.`);
  }
  const columns = Array.from({ length: classes }, () => new Int32Array(labels.length));
  labels.forEach((set, row) => {
    if (!Array.isArray(set) || set.some((label) => !Number.isInteger(label) || !columns[label])) {
      throw new InputError(
        `Row ${row} has ${JSON.stringify(set)}, but needs an array of labels from 0 to ${classes - 1}.`,
      );
    }
    for (const label of set) columns[label][row] = 1;
  });
  return columns;
}

/** One output for each label: its log odds. */
function oddsTable(models: readonly LinearModel[]): LinearModel {
  const { columns } = models[0];
  const table = new Float32Array(columns * models.length);
  models.forEach(({ weights }, label) => {
    for (let c = 0; c < columns; c++) table[c * models.length + label] = weights[2 * c + 1] - weights[2 * c];
  });
  return { columns, weights: table, bias: Float64Array.from(models, ({ bias }) => bias[1] - bias[0]) };
}

interface YesOrNo {
  readonly classifier: Classifier<Input>;
  /** It has no rows after training on a handful, which is not cross-fitted. */
  readonly heldOut: DenseMatrix;
}

/** These hold out every row themselves, so folds around them would only multiply their cost. */
const CROSS_FITTED = [auditionKind.kind, threeTierKind.kind, stackingKind.kind];

async function fitEnsembles(trainer: Trainer, candidates: readonly Candidate[]): Promise<YesOrNo[]> {
  const { signal, executor, onProgress } = trainer.context;
  const fits: YesOrNo[] = [];
  for (const candidate of candidates) {
    const { learner, data, seed } = candidate;
    const ensemble = trainer.own(await trainer.attempt(candidate, () => learner.fit(data, { seed, signal, executor })));
    // Keeping only the merged table lets go of the members' own.
    const classifier = ensemble.linear ? tableClassifier({ ...ensemble.linear }) : ensemble;
    fits.push({ classifier, heldOut: (ensemble.state as Ensemble)[HELD_OUT] as DenseMatrix });
    if (classifier !== ensemble) trainer.discard(ensemble);
    onProgress?.({ stage: "Labels", done: fits.length, total: candidates.length });
  }
  return fits;
}

async function fitInFolds(trainer: Trainer, candidate: Candidate, folds: number): Promise<YesOrNo> {
  const tiers = planTiers(trainer, candidate.data, { folds, inputs: "soft", refit: false, guard: true });
  const { classifier, answers } = await tiers.member(candidate);
  return { classifier, heldOut: answers.probabilities };
}

/** With fewer held-out rows for or against a label, its threshold would be fitted to luck. */
const LEAST_HELD_OUT = 5;

const chanceOfYes = ({ values }: DenseMatrix): Float64Array => values.filter((_, at) => at % 2 === 1);

/** Trains any learner on several labels a row. Its features are fitted once, and linear classifiers become one table. */
export async function fitMultiLabel<I extends Input>(
  learner: Learner<I>,
  data: MultiLabelSet<I>,
  options?: MultiLabelOptions,
): Promise<MultiLabelClassifier<I>> {
  const { folds, names, ...context } = parseOptions("fitMultiLabel", schema, options);
  const truths = truthColumns(data);
  const rows = { inputs: data.inputs, weights: data.weights, groups: data.groups, labels: truths[0], classes: 2 };
  checkTrainingSet(rows);
  context.signal?.throwIfAborted();

  return withTrainer(context, async (trainer) => {
    const member = { name: learner.description.kind, learner: learner as Learner<Input> };
    const { features, candidates } = await shareFeatures(trainer, [member], rows);
    const [shared] = candidates;
    const byLabel = truths.map((labels, label) => ({
      ...shared,
      name: names?.[label] ?? `label ${label}`,
      seed: deriveSeed(context.seed, STREAMS.members, label),
      data: { ...shared.data, labels },
    }));
    const fits = await (CROSS_FITTED.includes(shared.learner.description.kind)
      ? fitEnsembles(trainer, byLabel)
      : Promise.all(byLabel.map((candidate) => fitInFolds(trainer, candidate, folds))));

    const heldOut = fits[0].heldOut.rows > 0 ? fits.map((fit) => chanceOfYes(fit.heldOut)) : undefined;
    const thresholds: number[] = [];
    for (const [label, truth] of truths.entries()) {
      // A handful of rows has none to hold out, and the least it should get is its own labels back.
      const chances = heldOut?.[label] ?? chanceOfYes(await fits[label].classifier.predict(shared.data.inputs));
      thresholds.push(bestThreshold(chances, truth, data.weights, heldOut ? LEAST_HELD_OUT : 1));
    }
    const named =
      heldOut &&
      data.labels.map((_, row) =>
        chooseLabels(
          heldOut.map((column) => column[row]),
          thresholds,
        ),
      );
    const report = named && multiLabelReport(data.labels, named, { labels: [...truths.keys()] });

    const classifiers = fits.map(({ classifier }) => classifier);
    const tables = classifiers.flatMap(({ linear }) => linear ?? []);
    const table = tables.length === classifiers.length ? oddsTable(tables) : undefined;
    if (table) classifiers.forEach(trainer.discard);
    const state: LabelSets = {
      features: features.at(0),
      table,
      classifiers: table ? [] : classifiers,
      thresholds,
      heldOut: report && { macroF1: report.macro.f1, microF1: report.micro.f1, f1: report.classes.map(({ f1 }) => f1) },
    };
    const { kind, version } = labelSetsKind;
    const { columns } = data.inputs as Partial<Matrix>;
    return asMultiLabel(
      labelSetsKind.restore({ $kind: kind, version, state, classes: data.classes, columns }) as Classifier<I>,
    );
  });
}
