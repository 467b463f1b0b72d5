export type { Averages, Scores } from "./averages.js";
export * from "./classification.js";
export { type ConfusionMatrix, type LabelOptions, confusionMatrix } from "./confusion.js";
export type { Label, Predictions } from "./labels.js";
export { type LabelSets, type MultiLabelReport, type PredictedSets, multiLabelReport } from "./multi-label.js";
export { formatReport } from "./report-text.js";
