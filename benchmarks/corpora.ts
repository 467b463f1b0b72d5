import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CORPORA, type Corpus } from "@urdu-sa/datasets";
import { corpusCache } from "@urdu-sa/datasets/node";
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

const COMMAND = fileURLToPath(new URL("../packages/cli/dist/bin.js", import.meta.url));
const fetched = new Set<string>();

/** Fetches into the cache whatever lies at or under a path. It runs the command, so that callers need not await. */
function fetchInto(path: string): string {
  const holds = ({ name, files }: Corpus): boolean =>
    path.split("/")[0] === name || (path.startsWith("raw") && files.some((file) => file.path.startsWith(path)));
  const names = CORPORA.filter((corpus) => !fetched.has(corpus.name) && (path === "" || holds(corpus))).map(
    ({ name }) => name,
  );
  if (names.length > 0)
    execFileSync(process.execPath, [COMMAND, "corpus", "fetch", ...names], { stdio: ["ignore", "ignore", "inherit"] });
  for (const name of names) fetched.add(name);
  return corpusCache();
}

/** A file or folder among the corpora. They are fetched on first use, unless `URDU_SA_CORPORA` names their folder. */
export function corpusPath(...parts: string[]): string {
  const path = resolve(process.env.URDU_SA_CORPORA || fetchInto(parts.join("/")), ...parts);
  if (!existsSync(path))
    throw new Error(`${path} is missing. \`urdu-sa corpus fetch --all -o FOLDER\` fills a folder.`);
  return path;
}

export function readCorpus(name: string, part: "train" | "test"): Row[] {
  return parse<Row>(readFileSync(corpusPath(name, `${part}.csv`)), { columns: true });
}
