import type { Classifier, DenseMatrix, Description, Texts, Voter, VoterScore } from "@urdu-sa/core";
import { type WordPush, wordPushes } from "./explain.js";
import { inFingerprint } from "./fingerprint.js";
import { type Reason, reasonNotToJudge } from "./judgeable.js";
import { saveParts } from "./model-file.js";
import {
  type Choice,
  type PredictOptions,
  type Prediction,
  choiceOf,
  noPrediction,
  predictionAt,
} from "./prediction.js";
import { type Text, checkList, checkText } from "./texts.js";

/** How a model came to be. */
export interface TrainingRecord {
  readonly recipe: Description;
  /** The rows trained on. */
  readonly rows: number;
  /** The rows of each label, in the order of `labels`. */
  readonly classCounts: readonly number[];
  /** From inner folds for an ensemble, and otherwise from a fifth of the rows if `score` was asked for. */
  readonly heldOutAccuracy?: number;
  /** The bundled model's accuracy on the same rows, when it gave a head start. */
  readonly bundledAccuracy?: number;
  /** What the user should know, such as rows that were skipped. */
  readonly notes: readonly string[];
}

/** A model's recipe, rows and held-out scores. */
export interface ModelInfo extends TrainingRecord {
  /** For an ensemble, each member's and each tier's held-out score. */
  readonly scores?: readonly VoterScore[];
}

/** An answer, and the words behind it. */
export interface Explanation {
  readonly prediction: Prediction;
  /** Empty when there is nothing to judge. */
  readonly words: readonly WordPush[];
}

/** A trained model that gives raw text one label. */
export interface Model {
  readonly multiLabel: false;
  readonly labels: readonly string[];
  readonly info: ModelInfo;
  /** A prediction for each text, in order. */
  predict(texts: readonly Text[], options?: PredictOptions): Promise<Prediction[]>;
  /** Each word's push toward the answer. */
  explain(text: Text, options?: PredictOptions): Promise<Explanation>;
  /** How each member and tier of an ensemble answers. Empty for other models. */
  votes(text: Text, options?: PredictOptions): Promise<(Voter & Prediction)[]>;
  /** Whether each text was among the training rows, give or take case, spacing and punctuation. */
  trainedOn(texts: readonly Text[]): boolean[];
  save(): Promise<Uint8Array<ArrayBuffer>>;
  /** Frees what a network holds outside JavaScript's memory. */
  dispose(): void;
}

/** All that a model file holds. */
export interface ModelParts {
  readonly task: "single-label";
  readonly labels: readonly string[];
  readonly record: TrainingRecord;
  readonly scripts: readonly number[];
  readonly fingerprint: Int32Array;
  readonly classifier: Classifier<Texts>;
}

/** Texts go to the classifier in batches, so that memory stays level. */
const BATCH = 4096;

/** Gives each text the `answer` for its row of probabilities, or the `refusal` for why there is nothing to judge. */
export async function judge<P>(
  { classifier, scripts }: Pick<ModelParts, "classifier" | "scripts">,
  texts: readonly Text[],
  answer: (probabilities: DenseMatrix, row: number) => P,
  refusal: (reason: Reason) => P,
): Promise<P[]> {
  checkList(texts, "texts");
  const predictions = new Array<P>(texts.length);
  for (let from = 0; from < texts.length; from += BATCH) {
    const rows: number[] = [];
    const batch: string[] = [];
    for (let row = from, to = Math.min(texts.length, from + BATCH); row < to; row++) {
      const text = checkText(texts[row], row);
      const reason = reasonNotToJudge(text, scripts);
      if (reason) predictions[row] = refusal(reason);
      else {
        rows.push(row);
        batch.push(text);
      }
    }
    if (batch.length === 0) continue;
    const probabilities = await classifier.predict(batch);
    for (let at = 0; at < rows.length; at++) predictions[rows[at]] = answer(probabilities, at);
  }
  return predictions;
}

function predict(parts: ModelParts, texts: readonly Text[], choice: Choice): Promise<Prediction[]> {
  const answer = (probabilities: DenseMatrix, row: number): Prediction => predictionAt(probabilities, row, choice);
  return judge(parts, texts, answer, (reason) => noPrediction(choice, reason));
}

async function explain(parts: ModelParts, given: Text, choice: Choice): Promise<Explanation> {
  const text = checkText(given);
  const [prediction] = await predict(parts, [text], choice);
  if (prediction.confidence === 0) return { prediction, words: [] };
  const answer =
    choice.columns[choice.labels.findIndex((label) => prediction.probabilities[label] === prediction.confidence)];
  const rivals = choice.columns.filter((column) => column !== answer);
  return { prediction, words: await wordPushes(parts.classifier, text, answer, rivals) };
}

export function createModel(parts: ModelParts): Model {
  const { labels, classifier } = parts;
  const usual = choiceOf(labels);
  const choose = (options?: PredictOptions): Choice => (options === undefined ? usual : choiceOf(labels, options));
  return {
    multiLabel: false,
    labels,
    info: { ...parts.record, scores: classifier.scores },
    predict: async (texts, options) => predict(parts, texts, choose(options)),
    explain: async (text, options) => explain(parts, text, choose(options)),
    async votes(given, options) {
      const [text, choice] = [checkText(given), choose(options)];
      if (!classifier.votes || reasonNotToJudge(text, parts.scripts)) return [];
      const votes = await classifier.votes([text]);
      return votes.map(({ name, tier, probabilities }) => ({ name, tier, ...predictionAt(probabilities, 0, choice) }));
    },
    trainedOn: (texts) => inFingerprint(parts.fingerprint, Array.from(texts, checkText)),
    save: async () => saveParts(parts),
    dispose: () => classifier.dispose(),
  };
}
