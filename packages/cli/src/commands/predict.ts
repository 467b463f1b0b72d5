import { type Command, Option } from "commander";
import {
  type OutputFormat,
  type TableFlags,
  OUTPUT_FORMATS,
  addExamples,
  addTableOptions,
  notATable,
  repeated,
  wholeNumber,
} from "../arguments.js";
import { type ClusterFlags, redisOption, withCluster } from "../cluster.js";
import { type ModelFlags, addModelOptions } from "../models.js";

export interface PredictFlags extends TableFlags, ModelFlags, ClusterFlags {
  readonly text?: string[];
  readonly output?: string;
  readonly format?: OutputFormat;
  readonly probabilities?: boolean;
  readonly explain?: boolean;
  readonly threads?: number;
  readonly report?: string;
  readonly by?: string[];
  readonly dateColumn?: string;
}

export function addPredict(program: Command): void {
  const command = program
    .command("predict")
    .summary("label texts, a file or standard input")
    .description("Labels texts. Every row and column is kept, and predicted and confidence are added.")
    .argument("[files...]", "CSV, TSV, XLSX, JSON, JSON Lines or a text a line (default: standard input)")
    .option("-t, --text <text>", "a text to label; repeat it for more", repeated);
  addModelOptions(command)
    .option("-o, --output <file>", "write here, in the format that the name implies")
    .addOption(
      new Option("-f, --format <format>", "default: table on a terminal, else csv or jsonl").choices(OUTPUT_FORMATS),
    )
    .option("--probabilities", "add a column for each class")
    .option("--explain", "add the words that weighed most")
    .option("--threads <count>", "default: all cores", wholeNumber(1, 256))
    .addOption(redisOption())
    .optionsGroup("Report:")
    .option("--report <file>", "also write a report, as one HTML page", notATable)
    .option("--by <column>", "show shares by this column; repeat it for more", repeated)
    .option("--date-column <column>", "show the trend over these dates, read day first")
    .action((files: string[], flags: PredictFlags) =>
      withCluster(flags, async (cluster) => (await import("../labelling/run.js")).predict(files, flags, cluster)),
    );
  addExamples(addTableOptions(command), [
    'predict --text "bohat zabardast cheez hai"',
    "predict comments.xlsx -o labelled.xlsx",
    "predict comments.csv -o labelled.csv --report report.html --by product --date-column date",
    "predict --model emotion --format jsonl < lines.txt",
  ]);
}
