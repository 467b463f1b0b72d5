import { wholeNumber } from "@urdu-sa/core";
import * as v from "valibot";

/** Distilled on parallel text in 50 languages, Urdu among them, and a quarter of multilingual BERT's work a token. */
const DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

export const RELATIVE = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

export const pathOption = (ending: RegExp, message: string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((path) => RELATIVE.test(path) && ending.test(path), message),
  );

export const baseEntries = {
  /** A name on the Hugging Face hub, or a folder, which starts with `./` or is absolute. */
  model: v.optional(v.pipe(v.string(), v.nonEmpty()), DEFAULT_MODEL),
  /** A branch, tag or commit on the hub. */
  revision: v.optional(pathOption(/./, "must be a branch, a tag or a commit")),
  /** What runs the frozen layers of a safetensors file. `"auto"` is `"native"` where onnxruntime-node is installed. */
  runtime: v.optional(v.picklist(["auto", "native", "tfjs"]), "auto"),
  /** A text with more tokens is read in windows, whose results are averaged. */
  window: v.optional(wholeNumber(4, 8192), 128),
};
