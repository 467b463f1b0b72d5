import { ModelFileError, parseOptions, readingModel } from "@urdu-sa/core";
import * as v from "valibot";
import { catalogWith, pluginsOption } from "./built-in.js";
import { openParts } from "./model-file.js";
import { type Model, type ModelParts, createModel } from "./model.js";
import { type MultiLabelModel, type MultiLabelParts, createMultiLabelModel } from "./multi-label/index.js";

const loadOptions = v.strictObject({ plugins: pluginsOption });
export type LoadOptions = v.InferInput<typeof loadOptions>;

/**
 * Opens the bytes that `model.save()` gave. None of their content is run as code. For a model of several labels a text,
 * write `loadModel<MultiLabelModel>`; `model.multiLabel` tells the two apart.
 */
export async function loadModel<M extends Model | MultiLabelModel = Model>(
  bytes: Uint8Array | ArrayBuffer,
  options?: LoadOptions,
): Promise<M> {
  const { plugins } = parseOptions("loadModel", loadOptions, options);
  const parts = openParts(bytes, catalogWith(plugins));
  readingModel(() => parts.classifier.prepare?.());
  if (parts.task === "single-label") return readingModel(() => createModel(parts as ModelParts)) as M;
  if (parts.task === "multi-label") return readingModel(() => createMultiLabelModel(parts as MultiLabelParts)) as M;
  throw new ModelFileError(`The model's task, "${parts.task}", is unknown to this release.`);
}
