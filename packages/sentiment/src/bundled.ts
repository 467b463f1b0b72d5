import { loadAsset, once } from "@urdu-sa/core";
import { loadModel } from "./load.js";
import type { Model } from "./model.js";
import type { PredictOptions, Prediction } from "./prediction.js";
import { type Text, checkText } from "./texts.js";

export interface Bundle {
  /** The bundled model. It loads on first use, and every call gets the same one. */
  readonly loadBundled: () => Promise<Model>;
  readonly analyze: (text: Text, options?: PredictOptions) => Promise<Prediction>;
  /** A prediction for each text, in order. */
  readonly analyzeMany: (texts: readonly Text[], options?: PredictOptions) => Promise<Prediction[]>;
}

/** The functions of a package that carries a model, given the import of its weights. */
export function bundle(weights: () => Promise<{ default: string }>): Bundle {
  const loadBundled = once(async () => (await loadModel(await loadAsset(weights()))) as Model);
  return {
    loadBundled,
    analyze: async (text, options) => (await (await loadBundled()).predict([checkText(text)], options))[0],
    analyzeMany: async (texts, options) => (await loadBundled()).predict(texts, options),
  };
}

export const { analyze, analyzeMany, loadBundled } = /* @__PURE__ */ bundle(() => import("#assets/sentiment"));
