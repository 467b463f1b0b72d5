// Turns an author's `fit` and `predict` into a full learner: checked options and data, a description, saving, loading.
import * as v from "valibot";
import type {
  Awaitable,
  Behaviour,
  Classifier,
  Description,
  Featurizer,
  FitContext,
  Learner,
  Saved,
  Transform,
  TransformBehaviour,
} from "./contracts.js";
import { InputError } from "./errors.js";
import type { Folds } from "./folds.js";
import { type Input, type InputType, checkEntries, checkInputType, checkShape, inputType, isMatrix } from "./inputs.js";
import { inlineExecutor } from "./jobs.js";
import type { DenseMatrix } from "./matrix.js";
import { parseOptions } from "./options.js";
import { type TrainingSet, checkTrainingSet } from "./training-set.js";
import { type Node, mapTree } from "./tree.js";

/** What a plugin lists: it makes a learner or featurizer from options, and revives what that saved. */
export interface Kind {
  readonly kind: string;
  readonly version: number;
  readonly makes: "learner" | "featurizer";
  readonly schema: v.GenericSchema;
  readonly create: (options: unknown) => Learner<never> | Featurizer<never, Input>;
  readonly restore: (saved: Saved) => Classifier<never> | Transform<never, Input>;
}

/** A function from options to a learner or featurizer, which is also the `Kind` to list in a plugin. */
export type Factory<S extends v.GenericSchema, Made> = ((options?: v.InferInput<S>) => Made) & Kind;

type FromOptions<S extends v.GenericSchema, T> = T | ((options: v.InferOutput<S>) => T);

interface Definition<S extends v.GenericSchema> {
  readonly kind: string;
  /** Raise it when a saved state would be read differently. 1 when left out. */
  readonly version?: number;
  /** A valibot schema. Options may hold other learners and featurizers. */
  readonly options?: S;
  readonly accepts: FromOptions<S, readonly InputType[]>;
}

/** A state is plain data, typed arrays, classifiers and transforms. Symbol keys are not saved. */
export interface LearnerDefinition<I extends Input, S extends v.GenericSchema, State> extends Definition<S> {
  /** Spares a matrix one reading: training promises to notice a faulty entry, and then to call `checkEntries`. */
  readonly checksEntries?: boolean;
  fit(data: TrainingSet<I>, options: v.InferOutput<S>, context: FitContext): Awaitable<State>;
  crossFit?(
    data: TrainingSet<I>,
    folds: Folds,
    options: v.InferOutput<S>,
    context: FitContext,
  ): Awaitable<{ state: State; heldOut: DenseMatrix }>;
  /** Called after training and after loading alike. Put slow or asynchronous set-up in the first `predict`. */
  classifier(state: State, classes: number): Behaviour<I>;
  /** Members of the learner that depend on its options. A `crossFit` of undefined withdraws the offer. */
  offers?(options: v.InferOutput<S>): Partial<Pick<Learner<I>, "stages" | "crossFit">>;
}

/** What `defineFeaturizer` takes. Its state follows the same rules as a learner's. */
export interface FeaturizerDefinition<
  I extends Input,
  O extends Input,
  S extends v.GenericSchema,
  State,
> extends Definition<S> {
  readonly produces: FromOptions<S, InputType>;
  /** Returns `outputs` too where fitting has already computed them. */
  fit(inputs: I, options: v.InferOutput<S>, context: FitContext): Awaitable<{ state: State; outputs?: O }>;
  transform(state: State): TransformBehaviour<I, O>;
}

const NO_OPTIONS = v.strictObject({});

const isFitted = (node: Node): node is Node & Classifier<never> => typeof node.save === "function";

function fullContext(context: Partial<FitContext> = {}): FitContext {
  context.signal?.throwIfAborted();
  return { ...context, seed: context.seed ?? 0, executor: context.executor ?? inlineExecutor };
}

function resolve<S extends v.GenericSchema, T>(value: FromOptions<S, T>, options: v.InferOutput<S>): T {
  return typeof value === "function" ? (value as (options: v.InferOutput<S>) => T)(options) : value;
}

function defineKind<S extends v.GenericSchema, Made extends ReturnType<Kind["create"]>>(
  makes: Made["role"],
  { kind, version = 1, options: schema, accepts }: Definition<S>,
  make: (options: v.InferOutput<S>, shared: { description: Description; accepts: readonly InputType[] }) => Made,
  restore: Kind["restore"],
): Factory<S, Made> {
  const create = (given?: unknown): Made => {
    const options = parseOptions(kind, schema ?? NO_OPTIONS, given) as v.InferOutput<S>;
    const plain = mapTree(options, (node) => (typeof node.fit === "function" ? node.description : undefined)) as Node;
    return make(options, { description: { kind, version, options: plain }, accepts: resolve(accepts, options) });
  };
  return Object.assign((given?: unknown) => create(given), {
    kind,
    version,
    makes,
    schema: schema ?? NO_OPTIONS,
    create,
    restore,
  });
}

function fitted(saved: Saved, dispose?: () => void): Pick<Classifier<never>, "kind" | "state" | "save" | "dispose"> {
  const { $kind: kind, state } = saved;
  return {
    kind,
    state,
    save: () => ({ ...saved, state: mapTree(state, (node) => (isFitted(node) ? node.save() : undefined)) }),
    dispose() {
      dispose?.();
      mapTree(state, (node) => (isFitted(node) ? (node.dispose(), null) : undefined));
    },
  };
}

interface Expected {
  readonly columns?: number;
  readonly checksEntries?: boolean;
}

function checkInputs(
  kind: string,
  accepts: readonly InputType[] | undefined,
  inputs: Input,
  { columns, checksEntries }: Expected = {},
): void {
  if (accepts) checkInputType(kind, accepts, inputType(inputs));
  if (!isMatrix(inputs)) return;
  if (columns !== undefined && inputs.columns !== columns && inputs.rows > 0) {
    throw new InputError(`${kind} was trained on ${columns} columns, but was given ${inputs.columns}.`);
  }
  checkShape(inputs);
  if (!checksEntries) checkEntries(inputs);
}

/** Makes a learner from its `fit` and `classifier`. It gains checks, a description, saving and loading. */
export function defineLearner<I extends Input, State, S extends v.GenericSchema = typeof NO_OPTIONS>(
  definition: LearnerDefinition<I, S, State>,
): Factory<S, Learner<I>> {
  const { kind, version = 1, crossFit } = definition;
  const fixedTypes = typeof definition.accepts === "function" ? undefined : definition.accepts;

  function restore(saved: Saved): Classifier<I> {
    const classes = saved.classes as number;
    const behaviour = definition.classifier(saved.state as State, classes);
    const predict = (inputs: I): Awaitable<DenseMatrix> => {
      checkInputs(kind, fixedTypes, inputs, saved);
      return behaviour.predict(inputs);
    };
    return { ...behaviour, ...fitted(saved, behaviour.dispose), role: "classifier", classes, predict };
  }

  const trained = ({ inputs, classes }: TrainingSet<I>, state: State): Classifier<I> =>
    restore({ $kind: kind, version, state, classes, ...(isMatrix(inputs) && { columns: inputs.columns }) });

  return defineKind(
    "learner",
    definition,
    (options, shared): Learner<I> => {
      const check = (data: TrainingSet<I>): TrainingSet<I> => {
        checkInputs(kind, shared.accepts, data.inputs, definition);
        checkTrainingSet(data);
        return data;
      };
      return {
        role: "learner",
        ...shared,
        fit: async (data, context) => trained(data, await definition.fit(check(data), options, fullContext(context))),
        crossFit:
          crossFit &&
          (async (data, folds, context) => {
            const { state, heldOut } = await crossFit(check(data), folds, options, fullContext(context));
            return { classifier: trained(data, state), heldOut };
          }),
        ...definition.offers?.(options),
      };
    },
    restore,
  );
}

/** Makes a featurizer from its `fit` and `transform`, as `defineLearner` makes a learner. */
export function defineFeaturizer<
  I extends Input,
  O extends Input,
  State,
  S extends v.GenericSchema = typeof NO_OPTIONS,
>(definition: FeaturizerDefinition<I, O, S, State>): Factory<S, Featurizer<I, O>> {
  const { kind, version = 1 } = definition;

  function restore(saved: Saved): Transform<I, O> {
    const behaviour = definition.transform(saved.state as State);
    return { ...behaviour, ...fitted(saved, behaviour.dispose), role: "transform" };
  }

  return defineKind(
    "featurizer",
    definition,
    (options, shared): Featurizer<I, O> => ({
      role: "featurizer",
      ...shared,
      produces: resolve(definition.produces, options),
      async fit(inputs, context) {
        checkInputs(kind, shared.accepts, inputs);
        const { state, outputs } = await definition.fit(inputs, options, fullContext(context));
        const transform = restore({ $kind: kind, version, state });
        return { transform, outputs: outputs ?? (await transform.apply(inputs)) };
      },
    }),
    restore,
  );
}

/** `holds` tells a JSON Schema which descriptions may stand in the option's place. */
function roleOption<T>(holds: Kind["makes"]): v.GenericSchema<T> {
  const hasRole = (value: unknown): boolean => (value as Node | null | undefined)?.role === holds;
  return Object.assign(v.custom<T>(hasRole, `must be a ${holds}`), { holds });
}

/** The schema of an option that holds a learner. */
export function learnerOption<I extends Input = Input>(): v.GenericSchema<Learner<I>> {
  return roleOption("learner");
}

/** The schema of an option that holds a featurizer. */
export function featurizerOption<I extends Input = Input, O extends Input = Input>(): v.GenericSchema<
  Featurizer<I, O>
> {
  return roleOption("featurizer");
}
