import * as datasets from "@urdu-sa/datasets";
import { phrasePolarity } from "@urdu-sa/embeddings";
import { classPhrases } from "@urdu-sa/report";
import { tokenTexts } from "@urdu-sa/urdu-text";
import { type Feature, textsOf } from "./feature.js";
import { CLASSES, CORPORA, type Row, SCRIPTS, TABLES, TEXTS } from "./shapes.js";

type Format = "csv" | "tsv" | "jsonl" | "xlsx" | "json" | "fasttext" | "txt";

const BATCH = 1000;

function* batchesOf(rows: readonly Row[]): Generator<datasets.OutputBatch> {
  const columns = ["text", "label", ...(rows[0].cells ?? []).map((_, at) => `q${at}`)];
  for (let at = 0; at < rows.length; at += BATCH)
    yield { columns, rows: rows.slice(at, at + BATCH).map(({ text, label, cells = [] }) => [text, label, ...cells]) };
}

async function piecesOf(rows: readonly Row[], format: Format): Promise<(string | Uint8Array)[]> {
  if (format === "json") return [JSON.stringify(rows.map(({ text, label, cells }) => ({ text, label, ...cells })))];
  if (format === "fasttext") return rows.map(({ text, label }) => `__label__${label} ${text}\n`);
  if (format === "txt") return rows.map(({ text }) => `${text}\n`);
  const pieces = [];
  for await (const piece of datasets.writeTable(batchesOf(rows), { format })) pieces.push(piece);
  return pieces;
}

export async function fileOf(rows: readonly Row[], format: Format): Promise<Uint8Array> {
  return new Uint8Array(await new Blob((await piecesOf(rows, format)) as string[]).arrayBuffer());
}

const reading = (name: string, size: number, ...formats: Format[]): Feature => ({
  name: `reading ${name}`,
  size,
  shapes: TABLES,
  async prepare(rows) {
    const files = await Promise.all(formats.map((format) => fileOf(rows, format)));
    return () => Promise.all(files.map((file) => datasets.readExamples(file)));
  },
});

const writing = (name: string, size: number, ...formats: Format[]): Feature => ({
  name: `writing ${name}`,
  size,
  shapes: TABLES,
  prepare: (rows) => () => Promise.all(formats.map((format) => piecesOf(rows, format))),
});

/** A cell cannot hold a huge text. */
const SHEETS = TABLES.with(TABLES.indexOf("one huge text"), "long texts");

// Ten times 1,000 texts, joined, stay under the limit for a row that is read.
export const TABLE_FILES: Feature[] = [
  reading("CSV and TSV", 1000, "csv", "tsv"),
  reading("JSON, JSON Lines and fastText lines", 1000, "json", "jsonl", "fasttext"),
  { ...reading("XLSX", 1000, "xlsx"), shapes: SHEETS, command: "predict in.xlsx -o out.csv" },
  writing("CSV, TSV and JSON Lines", 4000, "csv", "tsv", "jsonl"),
  { ...writing("XLSX", 2000, "xlsx"), shapes: SHEETS, command: "predict in.csv -o out.xlsx" },
];

/** A phrase for every tenth row, so that the list grows with the texts. */
const phrasesOf = (rows: readonly Row[]): string[] =>
  rows.flatMap(({ text }, at) => (at % 10 === 1 && text.match(/\p{L}{2,20} \p{L}{2,20}/u)) || []);

export const CORPUS_TOOLS: Feature[] = [
  {
    name: "`checkCorpus`",
    size: 1000,
    shapes: [...TEXTS, "near-duplicates"],
    prepare: (rows) => () => datasets.checkCorpus(rows, textsOf(rows.slice(0, rows.length / 5))),
    command: "corpus check in.csv",
  },
  {
    name: "keywords and `phrasePolarity`, a phrase to ten rows",
    size: 400,
    shapes: [...SCRIPTS, "one huge text", "near-duplicates"],
    prepare(rows) {
      const [texts, phrases] = [textsOf(rows), [...new Set([...phrasesOf(rows), "bohat acha"])]];
      return async () => {
        texts.forEach(await datasets.createKeywordFinder(phrases.map((keyword) => ({ keyword }))));
        await phrasePolarity(texts, new Map(phrases.map((phrase) => [phrase, 1])));
      };
    },
  },
  {
    name: "`classPhrases`",
    size: 500,
    shapes: [...CORPORA, "one huge text"],
    prepare: (rows) => () => classPhrases(rows, { tokenize: tokenTexts }),
    command: "phrases telling in.csv",
  },
  {
    name: "agreement of three annotators",
    size: 10_000,
    shapes: CLASSES,
    prepare(rows) {
      const votes = rows.map(({ label }, at) => [label, rows[at - (at % 2)].label, rows[at - (at % 3)].label]);
      return () => [datasets.annotatorAgreement(votes), datasets.agreedLabels(votes)];
    },
  },
];
