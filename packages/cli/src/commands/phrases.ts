import { type Command, Option } from "commander";
import { type LabelFlags, type TableFlags, addExamples, addLabelOptions, addTableOptions } from "../arguments.js";
import { printGrid } from "../grid.js";
import { readExamples, readTexts, sourcesOf } from "../input.js";
import { note, percent, printJson } from "../terminal.js";

interface PolarityFlags extends TableFlags {
  readonly list: string;
  readonly weighting: "tf-idf" | "counts";
  readonly json?: boolean;
}

async function telling(files: string[], flags: LabelFlags & { readonly json?: boolean }): Promise<void> {
  const rows = await readExamples(files, flags);
  const { classPhrases } = await import("@urdu-sa/report");
  const { romanStopWords, tokenTexts, urduStopWords } = await import("@urdu-sa/urdu-text");
  const classes = classPhrases(rows, { tokenize: tokenTexts, stopWords: [...urduStopWords(), ...romanStopWords()] });
  if (flags.json) return printJson(classes);
  for (const { label, phrases } of classes) if (phrases.length === 0) note(`No phrase stands out in ${label}.`);
  await printGrid([
    ["label", "share", "phrase"],
    ...classes.flatMap(({ label, phrases }) => phrases.map(({ text, share }) => [label, percent(share), text])),
  ]);
}

/** Only the columns `phrase` and `polarity`, from their header down, where a header names both. */
function namedColumns(records: readonly string[][]): readonly string[][] {
  const placesIn = (record: readonly string[]): number[] =>
    ["phrase", "polarity"].map((name) => record.findIndex((cell) => cell.trim().toLowerCase() === name));
  const header = records.findIndex((record) => !placesIn(record).includes(-1));
  if (header < 0) return records;
  const places = placesIn(records[header]);
  return records.slice(header).map((record) => places.map((at) => record[at] ?? ""));
}

/** Rows of a phrase and a number. A title or a header may stand above them. */
async function readPolarities(file: string): Promise<[string, number][]> {
  const { InputError } = await import("@urdu-sa/core");
  const { readRecords } = await import("@urdu-sa/datasets");
  const records = await readRecords((await sourcesOf(file))[0]);
  const rows = namedColumns(records).map((record) => record.map((cell) => cell.trim()).filter(Boolean));
  const numberIn = (cells: readonly string[]): number =>
    cells.length === 2 ? Number(cells[1].replace("−", "-")) : NaN;
  // Only the first row of several cells can be the header, so a mistyped number below it is never skipped.
  const top = rows.findIndex((cells) => cells.length > 1);
  const start = top < 0 || /\p{N}/u.test(rows[top][1]) ? Math.max(top, 0) : top + 1;
  if (start === rows.length) throw new InputError(`${file} lists no phrases.`);
  const wrong = rows.slice(start).find((cells) => !Number.isFinite(numberIn(cells)));
  if (wrong) {
    throw new InputError(
      `Each row of ${file} must be a phrase and a number such as -1 or 0.5, but one is "${wrong.join(" | ")}".`,
    );
  }
  for (const cells of rows.slice(0, start)) note(`${file}: "${cells.join(" | ")}" is read as a heading.`);
  return rows.slice(start).map((cells) => [cells[0], numberIn(cells)]);
}

async function polarity(files: string[], flags: PolarityFlags): Promise<void> {
  const polarities = await readPolarities(flags.list);
  const { phrasePolarity } = await import("@urdu-sa/embeddings");
  const scores = await phrasePolarity(await readTexts(files, flags), polarities, { weighting: flags.weighting });
  if (flags.json) return printJson(scores);
  await printGrid([
    ["score", "polarity", "weight", "texts", "phrase"],
    ...scores.map((one) => [one.score.toFixed(3), one.polarity, one.weight.toFixed(3), one.texts, one.phrase]),
  ]);
}

export function addPhrases(program: Command): void {
  const phrases = program.command("phrases").summary("find the phrases that mark a class, or score your own");
  const tellingCommand = phrases
    .command("telling")
    .description("Lists the phrases that best mark each class, with the share of its texts that hold them.")
    .argument("<files...>", "labelled rows")
    .option("--json", "print it as JSON")
    .action(telling);
  addExamples(addLabelOptions(tellingCommand), ["phrases telling reviews.csv"]);
  const polarityCommand = phrases
    .command("polarity")
    .description("Multiplies each listed phrase's polarity by its words' weight in the texts that hold it.")
    .argument("<files...>", "texts, or - for standard input")
    .requiredOption("--list <file>", "a table of two columns: a phrase, and its polarity as a number")
    .addOption(new Option("--weighting <kind>", "a word's weight").choices(["tf-idf", "counts"]).default("tf-idf"))
    .option("--json", "print it as JSON")
    .action(polarity);
  addExamples(addTableOptions(polarityCommand), ["phrases polarity reviews.csv --list polarities.csv"]);
}
