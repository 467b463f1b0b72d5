import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addExamples } from "./arguments.js";
import { addCompare } from "./commands/compare.js";
import { addCorpus } from "./commands/corpus.js";
import { addEmbed } from "./commands/embed.js";
import { addEvaluate } from "./commands/evaluate.js";
import { addInspect } from "./commands/inspect.js";
import { addPhrases } from "./commands/phrases.js";
import { addPredict } from "./commands/predict.js";
import { addText } from "./commands/text.js";
import { addTrain } from "./commands/train.js";
import { addWorker } from "./commands/worker.js";
import { printError } from "./terminal.js";

const FAILURE = 1;
const WRONG_CALL = 2;

function createProgram(): Command {
  const program = new Command("urdu-sa")
    .description("Sentiment, emotion and topic for Urdu, Roman Urdu and mixed text.")
    .version(version)
    .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, "").trimEnd()) })
    .exitOverride();
  for (const add of [
    addPredict,
    addTrain,
    addEvaluate,
    addCompare,
    addInspect,
    addText,
    addPhrases,
    addEmbed,
    addCorpus,
    addWorker,
  ])
    add(program);
  return addExamples(program, [
    'predict --text "bohat zabardast cheez hai"',
    "predict comments.xlsx -o labelled.xlsx --report report.html",
    "train reviews.csv -o reviews.model",
    "evaluate test.csv --model reviews.model",
  ]);
}

async function explainFailure(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_CALL;
  const { OptionError, UrduSaError } = await import("@urdu-sa/core");
  if (error instanceof UrduSaError) printError(error.message);
  else printError(`Something unexpected went wrong.\n${(error as Error)?.stack ?? String(error)}`);
  return error instanceof OptionError ? WRONG_CALL : FAILURE;
}

function stopOnBrokenOutput(error: NodeJS.ErrnoException): never {
  // A reader such as `head` has all that it wants.
  if (error.code === "EPIPE") process.exit(0);
  printError(`Cannot write to standard output: ${error.message}`);
  process.exit(FAILURE);
}

export async function run(args: readonly string[]): Promise<void> {
  process.stdout.on("error", stopOnBrokenOutput);
  process.stderr.on("error", () => undefined);
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = await explainFailure(error);
    process.stdin.destroy();
  }
}
