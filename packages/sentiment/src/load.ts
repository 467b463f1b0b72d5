import { ModelFileError, type Plugin } from "@urdu-sa/core";
import { parseOptions, readingModel } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { catalogWith, pluginsOption } from "./built-in.js";
import { type Parts, openParts } from "./model-file.js";
import { type Model, type ModelParts, createModel } from "./model.js";
import { type MultiLabelModel, type MultiLabelParts, createMultiLabelModel } from "./multi-label/index.js";

export const loadOptions = v.strictObject({
  plugins: pluginsOption,
  /** With false, the work that speeds up predicting waits until many texts have come, so a few are answered sooner. */
  prepare: v.optional(v.boolean(), true),
});
/** The options of `loadModel`. */
export type LoadOptions = v.InferInput<typeof loadOptions>;

function modelOf(parts: Parts): Model | MultiLabelModel {
  if (parts.task === "single-label") return createModel(parts as ModelParts);
  if (parts.task === "multi-label") return createMultiLabelModel(parts as MultiLabelParts);
  throw new ModelFileError(`The model's task, "${parts.task}", is unknown to this release.`);
}

/** The model answers at once, and faster after `prepare`. */
export function openModel(
  bytes: Uint8Array | ArrayBuffer,
  plugins: readonly Plugin[],
): { model: Model | MultiLabelModel; prepare: () => void } {
  const parts = openParts(bytes, catalogWith(plugins));
  return { model: readingModel(() => modelOf(parts)), prepare: () => readingModel(() => parts.classifier.prepare?.()) };
}

/**
 * Opens the bytes that `model.save()` gave. None of their content is run as code. For a model of several labels a text,
 * write `loadModel<MultiLabelModel>`; `model.multiLabel` tells the two apart.
 */
export async function loadModel<M extends Model | MultiLabelModel = Model>(
  bytes: Uint8Array | ArrayBuffer,
  options?: LoadOptions,
): Promise<M> {
  const settings = parseOptions("loadModel", loadOptions, options);
  const { model, prepare } = openModel(bytes, settings.plugins);
  if (settings.prepare) prepare();
  return model as M;
}
