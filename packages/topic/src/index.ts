import { bundle } from "@urdu-sa/sentiment/internal";

export type { Model, PredictOptions, Prediction, Text } from "@urdu-sa/sentiment";

export const {
  /** The topic of one text, such as `sports` or `politics`. The model loads on the first call. */
  analyze,
  /** A prediction for each text, in order. */
  analyzeMany,
  /** The bundled model, to explain answers or to score it. Every call gets the same one. */
  loadBundled,
} = /* @__PURE__ */ bundle(() => import("#assets/topic"));
