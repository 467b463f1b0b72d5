import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Explain } from "@urdu-sa/report";
import type {
  LoadOptions,
  Model,
  MultiLabelModel,
  MultiLabelPrediction,
  PredictOptions,
  Prediction,
} from "@urdu-sa/sentiment";
import type { Command } from "commander";
import { list, share } from "./arguments.js";
import { loadPlugins } from "./recipes.js";

export type AnyModel = Model | MultiLabelModel;
export type AnyPrediction = Prediction | MultiLabelPrediction;

/** A bundled model's name, or a model file. It can be sent to a thread. */
export type ModelSource = string | { readonly path: string; readonly bytes: Uint8Array };

type LoadPackage = () => Promise<{ loadBundled: (options: LoadOptions) => Promise<AnyModel> }>;

const DEFAULT_MODEL = "sentiment";
const BUNDLED = new Map<string, LoadPackage>([
  ["sentiment", () => import("@urdu-sa/sentiment")],
  ["emotion", () => import("@urdu-sa/emotion")],
  ["topic", () => import("@urdu-sa/topic")],
]);
const BUNDLED_NAMES = [...BUNDLED.keys()].join(", ");

export interface ModelFlags {
  readonly model?: string;
  readonly labels?: string[];
  readonly minConfidence?: number;
}

export function addModelOptions(command: Command): Command {
  return command
    .option("-m, --model <model>", `a model file, or one of ${BUNDLED_NAMES} (default: ${DEFAULT_MODEL})`)
    .option("--labels <a,b>", "answer with these classes only", list)
    .option("--min-confidence <share>", "give no label below this confidence, from 0 to 1", share);
}

/** A file wins over a bundled name, so that `train -o topic` and then `--model topic` does what it seems to. */
export async function findModel(given: string | undefined): Promise<ModelSource> {
  if (given === undefined) return DEFAULT_MODEL;
  if (BUNDLED.has(given) && !(existsSync(given) && statSync(given).isFile())) return given;
  const { InputError } = await import("@urdu-sa/core");
  const { readBytes } = await import("@urdu-sa/core/node");
  if (existsSync(given)) return { path: given, bytes: await readBytes(given) };
  throw new InputError(`There is no model file ${given}. The bundled models are: ${BUNDLED_NAMES}.`);
}

export async function openModel(source: ModelSource, threads?: number): Promise<AnyModel> {
  // A model prepares itself once it meets many texts, and a few are answered sooner without.
  const options = { prepare: false };
  if (typeof source === "string") return (await (BUNDLED.get(source) as LoadPackage)()).loadBundled(options);
  const { UrduSaError, loadModel } = await import("@urdu-sa/sentiment");
  try {
    return await loadModel(source.bytes, { ...options, plugins: await loadPlugins(threads) });
  } catch (error) {
    if (error instanceof UrduSaError) error.message = `${source.path}: ${error.message}`;
    throw error;
  }
}

/** The options for predicting, in the model's own spelling, and checked before any input is read. */
export async function choiceFor(model: AnyModel, flags: ModelFlags & { explain?: boolean }): Promise<PredictOptions> {
  const { OptionError } = await import("@urdu-sa/core");
  const { labelKey } = await import("@urdu-sa/datasets/internal");
  const spell = (label: string): string => model.labels.find((known) => labelKey(known) === labelKey(label)) ?? label;
  const choice = { labels: flags.labels?.map(spell), minConfidence: flags.minConfidence };
  if (!model.multiLabel) await model.predict([], choice);
  else if (choice.labels || choice.minConfidence !== undefined || flags.explain) {
    throw new OptionError("--labels, --min-confidence and --explain need a model that gives one label a text.");
  }
  return choice;
}

export const answerOf = (prediction: AnyPrediction): string | readonly string[] | null =>
  "label" in prediction ? prediction.label : prediction.labels;

/** For a report, which is passed on, so without the folders. */
export const modelName = (given: string | undefined): string => basename(given ?? DEFAULT_MODEL);

export function explainerOf(model: AnyModel, choice: PredictOptions): Explain | undefined {
  return model.multiLabel ? undefined : async (text) => (await model.explain(text, choice)).words;
}
