import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";

export interface Row {
  readonly text: string;
  readonly label: string;
}

export const SENTIMENT_CORPORA = [
  ...["sau18", "urdu-products", "urdu-tweets", "indic-sentiment"],
  ...["uci-roman", "rusad", "rusa19", "multisenti", "daraz"],
];

export const SINGLE_LABEL_CORPORA = [
  ...SENTIMENT_CORPORA,
  ...["sau18-binary", "roman-emotions", "roman-topics", "urdu-news", "fake-news"],
];

/** A file or folder among the corpora, which `URDU_SA_CORPORA` locates. */
export function corpusPath(...parts: string[]): string {
  const folder = process.env.URDU_SA_CORPORA;
  if (!folder) throw new Error("Set URDU_SA_CORPORA to the folder that holds the corpora.");
  const path = resolve(join(folder, ...parts));
  if (!existsSync(path)) throw new Error(`${path} is missing.`);
  return path;
}

export function readCorpus(name: string, part: "train" | "test"): Row[] {
  return parse<Row>(readFileSync(corpusPath(name, `${part}.csv`)), { columns: true });
}
