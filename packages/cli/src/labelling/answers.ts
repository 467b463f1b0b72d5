// A batch's answers, in columns, which cross between threads for far less than an object a row.
import type { Model, PredictOptions, Reason } from "@urdu-sa/sentiment";
import { type AnyModel, type AnyPrediction, type ModelSource, answerOf, openModel } from "../models.js";

/** What is asked about each text, as plain data. */
export interface Question {
  readonly model: ModelSource;
  readonly choice: PredictOptions;
  /** The labels whose probabilities are wanted. */
  readonly probabilities?: readonly string[];
  readonly explain?: boolean;
  readonly topics?: boolean;
}

export type Words = readonly { readonly text: string; readonly push: number }[];

export interface Answers {
  readonly labels: readonly (string | readonly string[] | null)[];
  readonly confidences: Float64Array;
  /** One for each text that got no label. */
  readonly reasons: readonly Reason[];
  readonly probabilities?: readonly (readonly number[])[];
  readonly words?: readonly Words[];
  readonly topics?: readonly (string | null)[];
}

export type Answerer = (texts: readonly string[]) => Promise<Answers>;

const WORDS_SHOWN = 5;
/** The topic model has no label for "none", and would file most shop reviews under entertainment or software. */
const CLEAR_TOPIC = 0.7;

/** For several labels, that of the least certain yes or no. */
function confidenceOf(prediction: AnyPrediction): number {
  if ("confidence" in prediction) return prediction.confidence;
  const { labels, probabilities } = prediction;
  if (labels === null) return 0;
  return Math.min(
    ...Object.entries(probabilities).map(([label, chance]) => (labels.includes(label) ? chance : 1 - chance)),
  );
}

async function strongestWords(model: Model, texts: readonly string[], choice: PredictOptions): Promise<Words[]> {
  const rows = [];
  for (const text of texts) {
    const strongest = (await model.explain(text, choice)).words.toSorted((a, b) => Math.abs(b.push) - Math.abs(a.push));
    rows.push(strongest.slice(0, WORDS_SHOWN).map(({ text, push }) => ({ text, push })));
  }
  return rows;
}

export async function createAnswerer(question: Question, opened?: AnyModel): Promise<Answerer> {
  const model = opened ?? (await openModel(question.model));
  const topicModel = question.topics ? ((await openModel("topic")) as Model) : undefined;
  const { choice, probabilities: wanted, explain } = question;
  return async (texts) => {
    const predictions: readonly AnyPrediction[] = await (model.multiLabel
      ? model.predict(texts)
      : model.predict(texts, choice));
    return {
      labels: predictions.map(answerOf),
      confidences: new Float64Array(predictions.map(confidenceOf)),
      reasons: predictions.map(({ reason }) => reason).filter((reason) => reason !== undefined),
      probabilities: wanted && predictions.map(({ probabilities }) => wanted.map((label) => probabilities[label])),
      words: explain && !model.multiLabel ? await strongestWords(model, texts, choice) : undefined,
      topics: (await topicModel?.predict(texts, { minConfidence: CLEAR_TOPIC }))?.map(({ label }) => label),
    };
  };
}
