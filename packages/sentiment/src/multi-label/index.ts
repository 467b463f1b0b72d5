export { type MultiLabelEvaluation, evaluateMultiLabel } from "./evaluation.js";
export {
  type MultiLabelModel,
  type MultiLabelParts,
  type MultiLabelPrediction,
  createMultiLabelModel,
} from "./model.js";
export { type MultiLabelExample, checkLabels, trainMultiLabel } from "./training.js";
