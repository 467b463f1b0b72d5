// How each labelled corpus is read from the files that its authors published. A row with no valid label is dropped.
import type { TableOptions } from "../tables/options.js";
import { readRecords } from "../tables/table.js";
import { agreedLabels } from "./annotation.js";
import type { PublishedRow } from "./split.js";

/** Takes the corpus's files in the order of the catalog. */
type Reader = (files: readonly Uint8Array[]) => Promise<PublishedRow[]>;
type Labels = Readonly<Record<string, string>>;

const CSV: TableOptions = { format: "csv", delimiter: "," };
const TSV: TableOptions = { format: "csv", delimiter: "\t" };
const SHORT = { pos: "positive", neg: "negative", neu: "neutral" };
const named = (...labels: string[]): Labels => Object.fromEntries(labels.map((label) => [label, label]));
const POLARITIES = named("positive", "negative", "neutral");
const EMOTIONS = ["anger", "disgust", "fear", "sadness", "surprise", "happiness"];
const NEWS_TOPICS = ["business", "entertainment", "health", "science", "sports", "weird", "world"];
const RUSA_SHEETS = {
  sports: "sports",
  software: "software, blogs & forum reviews",
  movies: "movies,dramas,talkshows,gossips",
  politics: "politics",
  food: "food and recipes",
};

/** A header goes the way of any other row whose label is not among `labels`. */
function labelled(
  records: readonly (readonly string[])[],
  textAt: number,
  labelAt: number,
  labels: Labels,
): PublishedRow[] {
  return records.flatMap((record) => {
    const code = record[labelAt]?.trim().toLowerCase();
    return Object.hasOwn(labels, code) ? { text: record[textAt] ?? "", label: labels[code] } : [];
  });
}

function table(options: TableOptions, textAt: number, labelAt: number, labels: Labels): Reader {
  return async ([file]) => labelled(await readRecords(file, options), textAt, labelAt, labels);
}

async function unzip(file: Uint8Array): Promise<Map<string, Uint8Array>> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await import("@zip.js/zip.js");
  const files = new Map<string, Uint8Array>();
  for (const entry of await new ZipReader(new Uint8ArrayReader(file), { useWebWorkers: false }).getEntries()) {
    if (!entry.directory) files.set(entry.filename, await entry.getData(new Uint8ArrayWriter()));
  }
  return files;
}

async function rusaRecords(file: Uint8Array): Promise<{ topic: string; text: string; votes: string[] }[]> {
  const workbook = (await unzip(file)).get("Data/Roman annotated data.xlsx") as Uint8Array;
  const sheets = Object.entries(RUSA_SHEETS).map(async ([topic, sheet]) => {
    const [, ...records] = await readRecords(workbook, { sheet });
    return records.map((record) => ({ topic, text: record[3] ?? "", votes: record.slice(5, 8) }));
  });
  return (await Promise.all(sheets)).flat();
}

const rusa19: Reader = async ([file]) => {
  const records = await rusaRecords(file);
  const codes = agreedLabels(records.map(({ votes }) => votes));
  const voted = records.map(({ text }, at) => [text, codes[at] ?? ""]);
  return labelled(voted, 0, 1, { 0: "neutral", 1: "positive", 2: "negative" });
};

const urduProducts: Reader = async ([file]) => {
  const [{ data }] = await (await import("nanotar")).parseTarGzip(file);
  return table(CSV, 0, 1, SHORT)([data as Uint8Array]);
};

const indicSentiment: Reader = async ([file]) => {
  const records = await readRecords(file, { format: "jsonl" });
  return labelled(records, records[0].indexOf("INDIC REVIEW"), records[0].indexOf("LABEL"), POLARITIES);
};

const multisenti: Reader = async (files) => {
  const [trainTexts, trainLabels, testTexts, testLabels] = await Promise.all(
    files.map((file) => readRecords(file, TSV)),
  );
  const labels = [...trainLabels, ...testLabels];
  const records = [...trainTexts, ...testTexts].map(([text], at) => [text, labels[at][0]]);
  return labelled(records, 0, 1, { 0: "negative", 1: "neutral", 2: "positive" });
};

const urduEmotions: Reader = async (files) => {
  const tables = await Promise.all(files.map((file) => readRecords(file, CSV)));
  return tables
    .flatMap((records) => records.slice(1))
    .map(([text, ...flags]) => ({ text, label: EMOTIONS.filter((_, at) => flags[at] === "1").join("|") || "none" }));
};

const urduNews: Reader = async (files) => {
  const topics = files.map(async (file, at) => {
    const [, ...records] = await readRecords(file);
    return records.map(([, , , summary = "", title = ""]) => ({ text: `${title} ${summary}`, label: NEWS_TOPICS[at] }));
  });
  return (await Promise.all(topics)).flat();
};

const fakeNews: Reader = async ([file]) => {
  const articles = [...(await unzip(file))].sort(([a], [b]) => (a < b ? -1 : 1));
  return articles.map(([path, bytes]) => ({
    text: new TextDecoder().decode(bytes),
    label: path.includes("/Fake/") ? "fake" : "real",
    part: path.includes("/Test/") ? "test" : "train",
  }));
};

export const READERS: Readonly<Record<string, Reader>> = {
  sau18: table({}, 1, 2, SHORT),
  "sau18-binary": table({}, 1, 2, { pos: SHORT.pos, neg: SHORT.neg }),
  "urdu-products": urduProducts,
  "urdu-tweets": table(TSV, 0, 1, { p: "positive", n: "negative", o: "neutral" }),
  "indic-sentiment": indicSentiment,
  "uci-roman": table(CSV, 0, 1, { ...POLARITIES, neative: "negative" }),
  rusad: table({ ...TSV, quotes: false }, 1, 0, SHORT),
  rusa19,
  multisenti,
  daraz: table(CSV, 1, 0, POLARITIES),
  "roman-emotions": table(
    { sheet: "Annotation Dataset" },
    1,
    3,
    named("neutral", "happy", "anger", "sad", "fear", "surprise"),
  ),
  "urdu-emotions": urduEmotions,
  "roman-topics": async ([file]) => (await rusaRecords(file)).map(({ text, topic }) => ({ text, label: topic })),
  "urdu-news": urduNews,
  "fake-news": fakeNews,
};
