// Checked as ESM and, copied to a .cts file, as CommonJS.
import { type Prediction, analyze, train } from "urdu-sa";
import { cnn, onText } from "urdu-sa/classifiers-dl";
import { fileSource } from "urdu-sa/datasets/node";

export const answer: Promise<Prediction> = analyze("acha");
export const model = train([{ text: "acha", label: "positive" }], { recipe: onText(cnn()) });
export const source = fileSource("comments.csv");
// @ts-expect-error A row needs a label.
void train([{ text: "acha" }]);
