import { ModelFileError, parseOptions, readingModel } from "@urdu-sa/core";
import * as v from "valibot";
import { catalogWith, pluginsOption } from "./built-in.js";
import { openParts } from "./model-file.js";
import { type Model, type ModelParts, createModel } from "./model.js";

const loadOptions = v.strictObject({ plugins: pluginsOption });
export type LoadOptions = v.InferInput<typeof loadOptions>;

/** Opens the bytes that `model.save()` gave. None of their content is run as code. */
export async function loadModel(bytes: Uint8Array | ArrayBuffer, options?: LoadOptions): Promise<Model> {
  const { plugins } = parseOptions("loadModel", loadOptions, options);
  const parts = openParts(bytes, catalogWith(plugins));
  if (parts.task !== "single-label")
    throw new ModelFileError(`The model's task, "${parts.task}", is unknown to this release.`);
  return readingModel(() => createModel(parts as ModelParts));
}
