// Fine-tuning with frozen lower layers (Lee et al. 2019). Their output never changes, so it is computed once for all
// epochs and folds, and when predicting once for all the folds' top layers.
import {
  type DenseMatrix,
  type FitContext,
  type Folds,
  InputError,
  OptionError,
  type Texts,
  type TrainingSet,
  deriveSeed,
  foldSplit,
  range,
  subset,
  zeros,
} from "@urdu-sa/core";
import { openFiles } from "#encoder-files";
import { startBackend } from "../backend/start.js";
import type { TrainingHistory } from "../training/history.js";
import { type WeightedSet, holdOut } from "../training/hold-out.js";
import { type Examples, train } from "../training/loop.js";
import type { WeightValues } from "../training/weights.js";
import type { BaseReference } from "./files.js";
import type { FineTuningOptions } from "./fine-tuned.js";
import { type Pretrained, openPretrained } from "./pretrained.js";
import { type Runtime, type RuntimeName, findRuntime } from "./runtimes.js";
import { type TrainedTop, createTop, loadTop } from "./top-layers.js";
import { type Window, createCutter, encodeBatches, sizesOf } from "./windows.js";

export interface FineTunedState {
  readonly base: BaseReference;
  readonly layers: number;
  readonly window: number;
  readonly runtime: RuntimeName;
  /** One, or one a fold, whose answers are averaged. */
  readonly tops: readonly WeightValues[];
  /** That of the first top. */
  readonly history: TrainingHistory;
}

/** Tuned for two layers of 384 units. More or wider layers take smaller steps: all of a base-sized model, 0.00008. */
const defaultRate = (layers: number, width: number): number => 0.001 * Math.min(1, (2 * 384) / (layers * width));

const WARM_UP = 0.1;
const MAX_CACHE_BYTES = 8e9;

type Encoded = Window & { readonly states: Float32Array };

/** Each text's windows, with the output of the first `count` layers. */
async function encodeOnce(
  runtime: Runtime,
  base: Pretrained,
  count: number,
  windows: readonly Window[],
  context: FitContext,
): Promise<Encoded[][]> {
  const bytes = 4 * base.width * sizesOf(windows).reduce((sum, size) => sum + size, 0);
  if (bytes > MAX_CACHE_BYTES) {
    throw new InputError(
      `The frozen layers' output would take ${(bytes / 1e9).toFixed(1)} GB, but the limit is ` +
        `${MAX_CACHE_BYTES / 1e9} GB. Fine-tune on fewer rows, or use frozenEncoder.`,
    );
  }
  const encoder = await runtime.layers(base, count);
  const encoded: Encoded[][] = Array.from({ length: windows[windows.length - 1].row + 1 }, () => []);
  try {
    for await (const { places, states } of encodeBatches(encoder, windows, context))
      places.forEach((place, at) => encoded[windows[place].row].push({ ...windows[place], states: states[at] }));
  } finally {
    encoder.dispose();
  }
  return encoded;
}

/** Without folds, it trains once on all rows, and `heldOut` is empty. */
export async function fineTune(
  data: TrainingSet<Texts>,
  folds: Folds | undefined,
  options: FineTuningOptions,
  context: FitContext,
): Promise<{ state: FineTunedState; heldOut: DenseMatrix }> {
  const { model, revision, window } = options;
  const runtime = await findRuntime(options.runtime);
  const files = await openFiles({ model, revision, weights: "model.safetensors" }, context);
  const base = openPretrained(files);
  const layers = options.layers === "all" ? base.layers : options.layers;
  if (layers > base.layers)
    throw new OptionError(`layers must be at most ${base.layers} for ${model}, but is ${layers}.`);
  const kernels = await startBackend();
  const texts = [...new Set(data.inputs)];
  const windows = await createCutter(files, window)(texts, context.signal);
  const encoded = await encodeOnce(runtime, base, base.layers - layers, windows, context);
  const byText = new Map(texts.map((text, at) => [text, encoded[at]]));
  const windowsOf = (inputs: Texts, rows = range(inputs.length)): Encoded[] =>
    [...rows].flatMap((row) => (byText.get(inputs[row]) as Encoded[]).map((piece) => ({ ...piece, row })));

  const settings = { ...options, learningRate: options.learningRate ?? defaultRate(layers, base.width) };
  const top = createTop(base, layers, data.classes, options.dropout);
  const examplesOf = ({ inputs, labels, weights }: WeightedSet<Texts>): Examples => {
    const pieces = windowsOf(inputs);
    return {
      ...top.open(pieces.map(({ states }) => states)),
      labels: Int32Array.from(pieces, ({ row }) => labels[row]),
      weights: Float64Array.from(pieces, ({ row, share }) => share * weights[row]),
    };
  };

  const heldOut = zeros(folds ? data.labels.length : 0, data.classes);
  const results = [];
  for (let fold = 0; fold < (folds?.count ?? 1); fold++) {
    const split = folds && foldSplit(folds, fold);
    const seed = deriveSeed(context.seed, fold);
    const parts = holdOut(split ? subset(data, split.train) : data, settings, seed);
    const training = examplesOf(parts.training);
    const steps = options.epochs * Math.ceil(training.labels.length / options.batchSize);
    const schedule = (step: number): number =>
      Math.max(0, Math.min(1, step / (WARM_UP * steps), (steps + 1 - step) / ((1 - WARM_UP) * steps)));
    const name = folds ? `fine-tuned, fold ${fold + 1} of ${folds.count}` : "fine-tuned";
    const task = { name, kernels, parameters: top.parameters, training, schedule };
    const trained = await train({ ...task, heldOut: parts.heldOut && examplesOf(parts.heldOut) }, settings, {
      ...context,
      seed,
    });
    results.push(trained);
    if (!split) continue;
    const pieces = windowsOf(data.inputs, split.test);
    const states = pieces.map((piece) => piece.states);
    const { answer, dispose } = loadTop(kernels, top, trained.weights);
    await answer(pieces, states, heldOut, 1).finally(dispose);
  }
  const tops = results.map(({ weights }) => weights);
  return {
    state: { base: files.reference, layers, window, runtime: runtime.name, tops, history: results[0].history },
    heldOut,
  };
}

export async function openTuned(
  state: FineTunedState,
  classes: number,
): Promise<{ predict(texts: Texts): Promise<DenseMatrix>; dispose(): void }> {
  const runtime = await findRuntime(state.runtime);
  const files = await openFiles(state.base, {});
  const [base, cut, kernels] = [openPretrained(files), createCutter(files, state.window), await startBackend()];
  const encoder = await runtime.layers(base, base.layers - state.layers);
  const tops: TrainedTop[] = [];
  const dispose = (): void => [encoder, ...tops].forEach((part) => part.dispose());
  try {
    for (const values of state.tops) tops.push(loadTop(kernels, createTop(base, state.layers, classes), values));
  } catch (error) {
    dispose();
    throw error;
  }
  return {
    async predict(texts) {
      const windows = await cut(texts);
      const answers = zeros(texts.length, classes);
      for await (const { places, states } of encodeBatches(encoder, windows)) {
        const batch = Array.from(places, (place) => windows[place]);
        for (const { answer } of tops) await answer(batch, states, answers, 1 / tops.length);
      }
      return answers;
    },
    dispose,
  };
}
