import {
  type DenseMatrix,
  type Factory,
  type Featurizer,
  type Texts,
  createPacer,
  defineFeaturizer,
  denseMatrix,
  wholeNumber,
} from "@urdu-sa/core";
import * as v from "valibot";
import type { BaseReference, BaseRequest, Watch } from "./files.js";
import type { Holder } from "../runtime/holder.js";
import { encodeUnknown } from "./known-vectors.js";
import { baseEntries, pathOption } from "./options.js";
import { shareVectorizer } from "./shared-vectorizers.js";
import type { Located, VectorSettings, Vectorizer } from "./text-vectors.js";

/** The encoder that fitting opened stays open for predicting. A symbol keeps it out of the model file. */
const HELD = Symbol("held");

interface State extends VectorSettings {
  readonly base: BaseReference;
  readonly [HELD]?: Holder<Vectorizer>;
}

async function locate(base: BaseRequest, settings: VectorSettings, watch: Watch = {}): Promise<Located> {
  return (await import("./text-vectors.js")).locateVectorizer(base, settings, watch);
}

/** A pretrained encoder as features: a vector of unit length for each text. */
export const frozenEncoder = defineFeaturizer({
  kind: "dl/frozen-encoder",
  options: v.strictObject({
    ...baseEntries,
    /** An ONNX file runs on transformers.js, and a safetensors file on the `runtime`. */
    weights: v.optional(
      pathOption(/\.(onnx|safetensors)$/, "must be a .onnx or .safetensors file within the model"),
      "model.safetensors",
    ),
    /** How many of the top layers' states are averaged. An ONNX file gives only its last. */
    layers: v.optional(wholeNumber(1), 1),
    pooling: v.optional(v.picklist(["mean", "first"]), "mean"),
    /** Put before each text, as E5 models need. */
    prefix: v.optional(v.string(), ""),
  }),
  accepts: ["text"],
  produces: "dense",
  async fit(texts: Texts, options, context): Promise<{ state: State; outputs: DenseMatrix }> {
    const { model, revision, weights, ...settings } = options;
    const { reference, runtime, open } = await locate({ model, revision, weights }, settings, context);
    const saved: State = { base: reference, ...settings, runtime };
    const held = shareVectorizer(JSON.stringify(saved), open);
    try {
      const outputs = await held.use((vectorizer) => encodeUnknown(vectorizer, texts, options, saved, context));
      return { state: { ...saved, [HELD]: held }, outputs };
    } catch (error) {
      held.dispose();
      throw error;
    }
  },
  transform(state: State) {
    const open = async (): Promise<Vectorizer> => (await locate(state.base, state)).open();
    const { use, dispose } = state[HELD] ?? shareVectorizer(JSON.stringify(state), open);
    return { apply: (texts: Texts) => use(({ vectors }) => vectors(texts)), dispose };
  },
});

/** A feature-extraction pipeline of `@huggingface/transformers` or `@xenova/transformers`. */
export type FeatureExtractor = (
  texts: string[],
  options: { pooling: "mean"; normalize: true },
) => Promise<{ tolist(): unknown[] }>;

const BATCH_TEXTS = 16;

async function extract(extractor: FeatureExtractor, texts: Texts, signal?: AbortSignal): Promise<DenseMatrix> {
  const distinct = [...new Set(texts)].sort((a, b) => a.length - b.length);
  const vectors = new Map<string, number[]>();
  const pace = createPacer(signal);
  for (let start = 0; start < distinct.length; start += BATCH_TEXTS) {
    await pace();
    const batch = distinct.slice(start, start + BATCH_TEXTS);
    const rows = (await extractor(batch, { pooling: "mean", normalize: true })).tolist() as number[][];
    batch.forEach((text, at) => vectors.set(text, rows[at]));
  }
  return denseMatrix(texts.map((text) => vectors.get(text) as number[]));
}

/** A kind of features from a pipeline that the app made. A saved model names it, so list it in a plugin's `kinds`. */
export function defineEncoder(
  kind: string,
  extractor: FeatureExtractor,
): Factory<v.GenericSchema, Featurizer<Texts, DenseMatrix>> {
  return defineFeaturizer<Texts, DenseMatrix, null, v.GenericSchema>({
    kind,
    accepts: ["text"],
    produces: "dense",
    fit: async (texts, _options, { signal }) => ({ state: null, outputs: await extract(extractor, texts, signal) }),
    transform: () => ({ apply: (texts) => extract(extractor, texts) }),
  });
}
