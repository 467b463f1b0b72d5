import {
  type FitContext,
  type Learner,
  type Progress,
  type Texts,
  type TrainingSet,
  argmaxRows,
  classTotals,
  foldSplit,
  inlineExecutor,
  stratifiedFolds,
  wholeNumber,
} from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { type Verdict, verdictsOf } from "@urdu-sa/ensemble-mle";
import { executorOption } from "@urdu-sa/ensemble-mle/internal";
import * as v from "valibot";
import { catalogWith, pluginsOption } from "./built-in.js";
import { type AnyExample, type Example, prepareExamples } from "./examples.js";
import { fingerprintOf } from "./fingerprint.js";
import { planHeadStart } from "./head-start.js";
import { scriptsIn } from "./judgeable.js";
import { type Model, createModel } from "./model.js";
import { type MultiLabelExample, type MultiLabelModel, trainMultiLabel } from "./multi-label/index.js";
import { accurate } from "./recipes/accurate.js";
import { fast } from "./recipes/linear.js";
import { recipeOption, resolveRecipe, withFilesRead } from "./recipes/resolve.js";
import { readVectorSource, vectorsOption, withoutVectorData } from "./recipes/vectors.js";
import { checkList } from "./texts.js";
import { createExecutor, fitWhole, needsThreads, threadsOption } from "./threads/index.js";

export const trainOptions = v.strictObject({
  recipe: v.optional(recipeOption, "fast"),
  seed: v.optional(wholeNumber(0, 2 ** 32 - 1), 0),
  plugins: pluginsOption,
  /** One a core, up to 8, when left out. */
  threads: threadsOption,
  /** Runs the jobs, in place of a pool of `threads` that lasts for this call. */
  executor: v.optional(executorOption),
  /** A folder that keeps each finished job, so that the same call goes on from there after an interruption. */
  checkpoints: v.optional(v.pipe(v.string(), v.nonEmpty())),
  /** Each row's `label` is an array, and the model gives any number of labels a text. */
  multiLabel: v.optional(v.boolean(), false),
  /** Replaces the epochs of every network in the recipe. */
  epochs: v.optional(wholeNumber(1)),
  /** Pretrained word vectors, or their file, for everything in the recipe that reads words. */
  vectors: v.optional(vectorsOption),
  /** Whether `fast` and `accurate` may take the bundled model as a member. */
  pretrained: v.optional(v.boolean(), true),
  /** Gets a held-out score for a recipe that has no inner folds, by training once more on four fifths of the rows. */
  score: v.optional(v.boolean(), false),
  onProgress: v.optional(
    v.custom<(progress: Progress) => void>((value) => typeof value === "function", "must be a function"),
  ),
  signal: v.optional(v.instance(AbortSignal)),
});

/** The options of `train`. */
export type TrainOptions = v.InferInput<typeof trainOptions>;

const LEAST_GROUPS_TO_SCORE = 20;

async function scoreOnFifth(
  learner: Learner<Texts>,
  data: TrainingSet<Texts>,
  context: FitContext,
): Promise<number | undefined> {
  if (new Set(data.groups).size < LEAST_GROUPS_TO_SCORE) return undefined;
  const rows = foldSplit(stratifiedFolds(data, 5, context.seed), 0);
  const executor = context.executor.slots ? context.executor : inlineExecutor;
  const { classifier, heldOut } = await executor.run({ learner, data, rows, seed: context.seed }, context);
  classifier.dispose();
  return argmaxRows(heldOut).filter((label, at) => label === data.labels[rows.test[at]]).length / rows.test.length;
}

function describeVerdict({ name, rows, gain, seated }: Verdict): string {
  const change = `${gain < 0 ? "raised" : "lowered"} the held-out log loss by ${Math.abs(100 * gain).toFixed(1)}%`;
  return `${seated ? "Took in" : "Left out"} the ${name}, which ${change} on ${rows} rows.`;
}

async function trainSingleLabel(
  recipe: Learner<Texts>,
  rows: readonly Example[],
  { score, withHeadStart }: { score: boolean; withHeadStart?: (member: Learner<Texts>) => Learner<Texts> },
  context: FitContext,
): Promise<Model> {
  const { labels, data, notes } = await prepareExamples(rows, context.signal);
  const headStart = withHeadStart ? await planHeadStart(labels, data) : {};
  const learner = (headStart.member && withHeadStart?.(headStart.member)) ?? recipe;
  const classifier = await fitWhole(learner, data, context);
  const innerScore = classifier.scores?.at(-1)?.accuracy;
  return createModel({
    task: "single-label",
    labels,
    record: {
      recipe: withoutVectorData(learner.description),
      rows: data.labels.length,
      classCounts: [...classTotals(data.labels, data.classes)],
      heldOutAccuracy: innerScore ?? (score ? await scoreOnFifth(learner, data, context) : undefined),
      bundledAccuracy: headStart.accuracy,
      notes: [...notes, ...(headStart.note ? [headStart.note] : []), ...verdictsOf(classifier).map(describeVerdict)],
    },
    scripts: scriptsIn(data.inputs, learner.description),
    fingerprint: fingerprintOf(data.inputs, headStart.fingerprint),
    classifier,
  });
}

/** Trains a model on labelled rows. The same rows, recipe and seed give the same model. */
export function train(rows: readonly Example[], options?: TrainOptions & { multiLabel?: false }): Promise<Model>;
export function train(
  rows: readonly MultiLabelExample[],
  options: TrainOptions & { multiLabel: true },
): Promise<MultiLabelModel>;
export function train(rows: readonly AnyExample[], options?: TrainOptions): Promise<Model | MultiLabelModel>;
export async function train(rows: readonly AnyExample[], options?: TrainOptions): Promise<Model | MultiLabelModel> {
  const { recipe, seed, plugins, epochs, score, signal, onProgress, ...rest } = parseOptions(
    "train",
    trainOptions,
    options,
  );
  const changes = { epochs, vectors: rest.vectors ? await readVectorSource(rest.vectors, signal) : undefined };
  const learner = resolveRecipe(await withFilesRead(recipe, plugins, signal), plugins, changes);
  checkList(rows, "rows");
  const own = createExecutor({ threads: rest.threads, plugins });
  if (!rest.executor && needsThreads(learner, rows, rest.multiLabel)) own.warmUp();
  try {
    let executor = rest.executor ?? own;
    if (rest.checkpoints)
      executor = (await import("#checkpoints")).withCheckpoints(executor, rest.checkpoints, catalogWith(plugins));
    const context = { seed, signal, onProgress, executor };
    if (rest.multiLabel) return await trainMultiLabel(learner, rows as readonly MultiLabelExample[], context);
    const withHeadStart = (member: Learner<Texts>): Learner<Texts> =>
      recipe === "fast" ? fast(member) : resolveRecipe(accurate(catalogWith(plugins), member), plugins, changes);
    const pretrained = rest.pretrained && (recipe === "fast" || recipe === "accurate");
    const settings = { score, withHeadStart: pretrained ? withHeadStart : undefined };
    return await trainSingleLabel(learner, rows as readonly Example[], settings, context);
  } finally {
    void own.close();
  }
}
