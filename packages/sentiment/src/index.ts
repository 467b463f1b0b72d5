export { InputError, MissingPluginError, ModelFileError, OptionError, TrainingError, UrduSaError } from "@urdu-sa/core";
export { analyze, analyzeMany, loadBundled } from "./bundled.js";
export { type CompareOptions, type Entrant, type RecipeComparison, compare } from "./compare/index.js";
export { type Evaluation, evaluate } from "./evaluate.js";
export type { Example } from "./examples.js";
export type { WordPush } from "./explain.js";
export type { Reason } from "./judgeable.js";
export { type LoadOptions, loadModel } from "./load.js";
export type { Explanation, Model, ModelInfo, TrainingRecord } from "./model.js";
export type {
  MultiLabelEvaluation,
  MultiLabelExample,
  MultiLabelModel,
  MultiLabelPrediction,
} from "./multi-label/index.js";
export { evaluateMultiLabel } from "./multi-label/index.js";
export type { PredictOptions, Prediction } from "./prediction.js";
export { type AccurateCost, accurateCost } from "./recipes/accurate-cost.js";
export { type Recipe, describeRecipe, recipeNames } from "./recipes/resolve.js";
export { recipeSchema } from "./recipes/schema.js";
export type { Text } from "./texts.js";
export { type ExecutorOptions, type ThreadExecutor, createExecutor } from "./threads/index.js";
export { type TrainOptions, train } from "./train.js";
