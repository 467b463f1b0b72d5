// Parsers for option values, and the options that commands share.
import { type Command, InvalidArgumentError, Option } from "commander";

export const OUTPUT_FORMATS = ["table", "csv", "tsv", "jsonl", "xlsx"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

const INPUT_FORMATS = ["csv", "tsv", "xlsx", "json", "jsonl", "lines", "fasttext"];

export function wholeNumber(least: number, most = 2 ** 31 - 1): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && +value >= least && +value <= most) return +value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function share(value: string): number {
  if (value.trim() !== "" && +value >= 0 && +value <= 1) return +value;
  throw new InvalidArgumentError("It must be a number from 0 to 1.");
}

/** For an option that may be given more than once. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** For a report, a model or vectors. `--report comments.csv` would otherwise replace the comments with a page. */
export function notATable(path: string): string {
  if (!/\.(csv|tsv|xlsx?|jsonl?|ndjson)$/i.test(path)) return path;
  throw new InvalidArgumentError("It names a table, but this option names the file to write, which is not one.");
}

/** For `a,b,c`. */
export function list(value: string, earlier: readonly string[] = []): string[] {
  const items = value.split(/[,،]/).map((item) => item.trim());
  if (items.includes("")) throw new InvalidArgumentError("It must be names with commas between them.");
  return [...earlier, ...items];
}

function pairs(value: string, earlier: readonly [string, string][] = []): [string, string][] {
  const given = list(value).map((pair): [string, string] => {
    const [, from, to] = /^(.+)=(.+)$/s.exec(pair) ?? [];
    if (!to) throw new InvalidArgumentError("It must look like 1=negative,2=positive.");
    return [from.trim(), to.trim()];
  });
  return [...earlier, ...given];
}

export interface TableFlags {
  readonly textColumn?: string[];
  readonly sheet?: string;
  readonly header?: boolean;
  readonly encoding?: string;
  readonly delimiter?: string;
  readonly quotes?: boolean;
  readonly inputFormat?: string;
}

export interface LabelFlags extends TableFlags {
  readonly labelColumn?: string[];
  readonly labelMap?: [string, string][];
  readonly multiLabel?: boolean;
}

/** Adds the options that say how to read a table of texts. They arrive as `TableFlags`. */
export function addTableOptions(command: Command): Command {
  return command
    .optionsGroup("Reading a table (needed only where the file leaves doubt):")
    .option("--text-column <column>", "a name, or a number from 1; repeat it to join several columns", repeated)
    .option("--sheet <name>", "a workbook's sheet, or all")
    .option("--header", "the first row names the columns")
    .option("--no-header", "the first row is data")
    .option("--encoding <name>", "such as windows-1256 (default: UTF-8, or UTF-16 with a byte-order mark)")
    .option("--delimiter <character>", "what separates fields, such as ';' or tab")
    .option("--no-quotes", "a quote is an ordinary character, even at the start of a field")
    .addOption(new Option("--input-format <format>", "in place of detection").choices(INPUT_FORMATS));
}

/** Adds the options for a table of texts and labels. They arrive as `LabelFlags`. */
export function addLabelOptions(command: Command): Command {
  return addTableOptions(command)
    .option("--label-column <column>", "a name, or a number from 1; repeat it for 0/1 columns", repeated)
    .option("--label-map <pairs>", "rename labels, as in 1=negative,2=negative,5=positive", pairs);
}

/** Adds example calls to a command's help. */
export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  urdu-sa ${line}`).join("\n")}`);
}
