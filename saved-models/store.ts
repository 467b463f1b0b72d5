// Where the saved models and their answers lie, and the questions that each is asked.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import { plugin } from "@urdu-sa/classifiers-dl";
import * as emotion from "@urdu-sa/emotion";
import * as sentiment from "@urdu-sa/sentiment";
import type { Model, MultiLabelModel } from "@urdu-sa/sentiment";
import * as topic from "@urdu-sa/topic";

/** The working folder while a model is made or opened, as transformers name their encoders relative to it. */
export const FOLDER = fileURLToPath(new URL("files", import.meta.url));
export const plugins = [plugin];

/** These have answers here, but no file. */
export const BUNDLED = new Map(
  Object.entries({ sentiment, emotion, topic }).map(([name, { loadBundled }]) => [`bundled-${name}`, loadBundled]),
);

export const modelPath = (name: string): string => `${FOLDER}/${name}.model.br`;
export const answersPath = (name: string): string => `${FOLDER}/${name}.json`;
export const isSaved = (name: string): boolean => existsSync(answersPath(name));
export const readModel = (name: string): Uint8Array => brotliDecompressSync(readFileSync(modelPath(name)));
export const savedNames = (): string[] => readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

export function openModel(name: string): Promise<Model | MultiLabelModel> {
  return BUNDLED.get(name)?.() ?? sentiment.loadModel<Model | MultiLabelModel>(readModel(name), { plugins });
}

/** The saved answers are to these, so they never change. Between them they give every preprocessing step some work. */
const TEXTS = [
  "camera bohat zabardast hai, tasveerein kamal aati hain",
  "یہ فون اچھا نہیں ہے",
  "بهت اچها هے، شُکریہ! لڑکوں نے کتابیں پڑھیں اور غور و فکر کیا",
  "کھانابہت ٹھنڈاتھا اور حکو مت کا آرڈردیرسےملا",
  "BOHOT achhaaaa hai lekin delivery late 😡 bht zabardsat, bohatacha, zabar dast larkiyan",
  "not bad :) Rs.500 k <note>ok</note> @ali 0300-1234567 http://example.com #PakistanZindabad",
  "😍👍🏽",
  "قیمت کیا ہے؟ Price 1,250 یا ۱۲۳ بتا ديں۔ ".repeat(12),
  "यह अच्छा है",
];

export async function answersOf(model: Model | MultiLabelModel): Promise<object> {
  return {
    labels: model.labels,
    predictions: await model.predict(TEXTS),
    votes: model.multiLabel ? [] : (await model.votes(TEXTS[4])).map(({ name, confidence }) => [name, confidence]),
    trainedOn: model.trainedOn(TEXTS),
  };
}
