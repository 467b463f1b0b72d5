import type { Folds, Split } from "./folds.js";
import type { Input, InputType } from "./inputs.js";
import type { LinearModel } from "./linear.js";
import type { DenseMatrix } from "./matrix.js";
import type { TrainingSet } from "./training-set.js";

/** A value, or a promise of one. */
export type Awaitable<T> = T | Promise<T>;

/** A learner or featurizer as plain data: a recipe file, a model's manifest, or part of a job. */
export interface Description {
  readonly kind: string;
  /** The current version when left out. */
  readonly version?: number;
  /** A nested object with a `kind` is itself a description. */
  readonly options?: Readonly<Record<string, unknown>>;
}

/** A classifier or transform as plain data and typed arrays. */
export interface Saved {
  readonly $kind: string;
  readonly version: number;
  readonly state: unknown;
  readonly classes?: number;
  /** The width of the matrix that it was trained on. */
  readonly columns?: number;
}

/** What `onProgress` hears: `done` of `total` steps in the current stage. */
export interface Progress {
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** What a `fit` passes on to every `fit` inside it. */
export interface FitContext {
  readonly seed: number;
  readonly executor: Executor;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** An immutable way to learn. `fit` returns a new classifier and changes nothing. */
export interface Learner<I extends Input> {
  readonly role: "learner";
  readonly description: Description;
  readonly accepts: readonly InputType[];
  readonly fit: (data: TrainingSet<I>, context?: Partial<FitContext>) => Promise<Classifier<I>>;
  /** Offered by a learner that can train all folds at once for less than one by one. */
  readonly crossFit?: (data: TrainingSet<I>, folds: Folds, context?: Partial<FitContext>) => Promise<HeldOutFit<I>>;
  /** Offered by a pipeline, so that an ensemble computes its members' equal features once. */
  readonly stages?: { readonly features: Featurizer<I, Input>; readonly learner: Learner<Input> };
}

/** A classifier, with answers for rows that it did not train on. */
export interface HeldOutFit<I extends Input> {
  /** After cross-fitting, the average of the folds' classifiers. */
  readonly classifier: Classifier<I>;
  /** Probabilities for held-out rows, each from a classifier that did not train on it. */
  readonly heldOut: DenseMatrix;
}

/** One voice inside an ensemble. Members are tier 0, and the highest tier gives the answer. */
export interface Voter {
  readonly name: string;
  readonly tier: number;
}

/** A voter's probabilities for each row. */
export interface Vote extends Voter {
  readonly probabilities: DenseMatrix;
}

/** A score from inner folds: a diagnostic, not an estimate for new data. */
export interface VoterScore extends Voter {
  readonly accuracy: number;
  /** Training time. It is not saved, so that the same seed gives the same file. */
  readonly seconds?: number;
}

/** What a learner's author supplies for a trained state. Only `predict` is required. */
export interface Behaviour<I extends Input> {
  /** A row of probabilities for each input row, and a column for each class. */
  readonly predict: (inputs: I) => Awaitable<DenseMatrix>;
  /** Present when `predict` is the softmax of these scores, so that ensembles and features can merge it. */
  readonly linear?: LinearModel;
  /** Builds now the tables that `predict` would otherwise build as it goes. */
  readonly prepare?: () => void;
  readonly votes?: (inputs: I) => Promise<Vote[]>;
  readonly scores?: readonly VoterScore[];
  /** Frees what is held outside JavaScript's memory. Classifiers and transforms in the state are disposed for you. */
  readonly dispose?: () => void;
}

/** What a learner's `fit` returns. It predicts, and saves as plain data. */
export interface Classifier<I extends Input> extends Behaviour<I> {
  readonly role: "classifier";
  readonly kind: string;
  readonly classes: number;
  /** What was learnt. Its shape belongs to the kind, and it must not be changed. */
  readonly state: unknown;
  readonly save: () => Saved;
  readonly dispose: () => void;
}

/** An immutable way to turn one form of rows into another. It never sees labels, so inner folds may share it. */
export interface Featurizer<I extends Input, O extends Input> {
  readonly role: "featurizer";
  readonly description: Description;
  readonly accepts: readonly InputType[];
  readonly produces: InputType;
  /** Learns from the rows, and returns them transformed too. */
  readonly fit: (inputs: I, context?: Partial<FitContext>) => Promise<{ transform: Transform<I, O>; outputs: O }>;
}

/** Features and a linear model in one step, from a transform's `fuse`. */
export interface FusedScorer<I extends Input> {
  readonly scores: (inputs: I) => DenseMatrix;
  readonly prepare?: () => void;
}

/** What a featurizer's author supplies for a fitted state. Only `apply` is required. */
export interface TransformBehaviour<I extends Input, O extends Input> {
  readonly apply: (inputs: I) => Awaitable<O>;
  /** A faster equal of `linearScores(model, apply(inputs))` that builds no matrix between. */
  readonly fuse?: (model: LinearModel) => FusedScorer<I>;
  readonly dispose?: () => void;
}

/** What a featurizer's `fit` returns. It turns new rows into features, and saves as plain data. */
export interface Transform<I extends Input, O extends Input> extends TransformBehaviour<I, O> {
  readonly role: "transform";
  readonly kind: string;
  readonly state: unknown;
  readonly save: () => Saved;
  readonly dispose: () => void;
}

/** One piece of training for an executor. */
export interface FitJob<I extends Input> {
  readonly learner: Learner<I>;
  /** Give every job on the same rows the same object, and an executor sends it once. */
  readonly data: TrainingSet<I>;
  readonly seed: number;
  /** A split trains on `train` and predicts `test`. Folds need a learner with `crossFit`. */
  readonly rows: Split | Folds;
}

/** What an executor gives for a job. */
export interface FitResult<I extends Input> extends HeldOutFit<I> {
  readonly seconds: number;
}

/** Runs jobs inline, on threads or on other machines. A job's result is the same wherever it runs. */
export interface Executor {
  /** Present when jobs go to other machines: how many can run there at once. */
  readonly slots?: number;
  /** Present when a run can be resumed: keeps the result of slow work that is no job. Both are plain data. */
  readonly remember?: <T>(key: unknown, compute: () => Promise<T>) => Promise<T>;
  run<I extends Input>(job: FitJob<I>, context?: Pick<FitContext, "signal" | "onProgress">): Promise<FitResult<I>>;
}
