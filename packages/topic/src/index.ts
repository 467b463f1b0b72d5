import { bundle } from "@urdu-sa/sentiment/internal";

export type { Model, PredictOptions, Prediction, Text } from "@urdu-sa/sentiment";

export const { analyze, analyzeMany, loadBundled } = /* @__PURE__ */ bundle(() => import("#assets/topic"));
