import { loadAsset, once, parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type LoadOptions, loadOptions, openModel } from "./load.js";
import type { Model } from "./model.js";
import type { PredictOptions, Prediction } from "./prediction.js";
import { type Text, checkText } from "./texts.js";

export interface Bundle {
  /** The bundled model. It loads on first use, and every call gets the same one. */
  readonly loadBundled: (options?: Pick<LoadOptions, "prepare">) => Promise<Model>;
  readonly analyze: (text: Text, options?: PredictOptions) => Promise<Prediction>;
  /** A prediction for each text, in order. */
  readonly analyzeMany: (texts: readonly Text[], options?: PredictOptions) => Promise<Prediction[]>;
}

/** The functions of a package that carries a model, given the import of its weights. */
export function bundle(weights: () => Promise<{ default: string }>): Bundle {
  const open = once(async () => openModel(await loadAsset(weights()), []));
  // Preparing takes as long as a few thousand texts, so the first answer does not wait for it.
  const model = once(async () => (await open()).model as Model);
  return {
    async loadBundled(options) {
      if (parseOptions("loadBundled", v.pick(loadOptions, ["prepare"]), options).prepare) (await open()).prepare();
      return model();
    },
    analyze: async (text, options) => (await (await model()).predict([checkText(text)], options))[0],
    analyzeMany: async (texts, options) => (await model()).predict(texts, options),
  };
}

export const {
  /** The sentiment of one text: `negative`, `neutral` or `positive`. The model loads on the first call. */
  analyze,
  /** A prediction for each text, in order. */
  analyzeMany,
  /** The bundled model, to explain answers or to score it. Every call gets the same one. */
  loadBundled,
} = /* @__PURE__ */ bundle(() => import("#assets/sentiment"));
