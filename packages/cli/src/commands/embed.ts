import type { WordVectorsOptions, Units } from "@urdu-sa/embeddings";
import { type Command, Option } from "commander";
import {
  type TableFlags,
  addExamples,
  addTableOptions,
  notATable,
  repeated,
  share,
  wholeNumber,
} from "../arguments.js";
import { printGrid } from "../grid.js";
import { streamTexts } from "../input.js";
import { checkOutput, tidily } from "../output.js";
import { withProgress } from "../progress.js";
import { counted, note, printJson } from "../terminal.js";

interface TrainFlags extends TableFlags {
  readonly output: string;
  readonly model: "skip-gram" | "cbow";
  readonly units: Units;
  readonly dimensions: number;
  readonly window: number;
  readonly negatives: number;
  readonly epochs: number;
  readonly minCount: number;
  readonly maxWords?: number;
  readonly subsample: number;
  readonly learningRate?: number;
  readonly subwords?: boolean;
  readonly seed: number;
  readonly threads?: number;
  readonly lockFree?: boolean;
}

interface SimilarFlags {
  readonly count: number;
  readonly minus?: string[];
  readonly limit?: number;
  readonly json?: boolean;
}

async function train(files: string[], flags: TrainFlags): Promise<void> {
  const { output } = flags;
  await checkOutput(output, files);
  const { trainWordVectors } = await import("@urdu-sa/embeddings");
  const { formatOfPath, trainingOptions } = await import("@urdu-sa/embeddings/internal");
  const { saveVectors } = await import("@urdu-sa/embeddings/node");
  const names = [...Object.keys(trainingOptions.entries), "seed", "threads", "lockFree"];
  const options: WordVectorsOptions = Object.fromEntries(
    Object.entries(flags).filter(([name]) => names.includes(name)),
  );
  const format = formatOfPath(output);
  const subwords = flags.subwords ?? format === "subwords";
  if (subwords && format !== "subwords") {
    note(`${output} will hold the known words only. To keep vectors for unseen words too, end its name in .subwords.`);
  }
  const vectors = await withProgress((onProgress) =>
    trainWordVectors(streamTexts(files, flags), { ...options, subwords, onProgress }),
  );
  await tidily((signal) => saveVectors(output, vectors, { signal }));
  note(`Saved ${counted(vectors.words.length, "vector")} of ${counted(vectors.dimensions, "dimension")} to ${output}.`);
}

async function similar(file: string, words: string[], { count, minus = [], limit, json }: SimilarFlags): Promise<void> {
  const { InputError } = await import("@urdu-sa/core");
  const { nearest, vectorOf } = await import("@urdu-sa/embeddings");
  const { loadVectors } = await import("@urdu-sa/embeddings/node");
  const vectors = await withProgress((onProgress) => loadVectors(file, { limit, onProgress }));
  const unknown = [...words, ...minus].find((word) => !vectorOf(vectors, word));
  if (unknown !== undefined) {
    throw new InputError(`"${unknown}" is not among the ${counted(vectors.words.length, "word")} read from ${file}.`);
  }
  const neighbours = nearest(vectors, words, { count, minus });
  if (json) await printJson(neighbours);
  else
    await printGrid([
      ["similarity", "word"],
      ...neighbours.map(({ word, similarity }) => [similarity.toFixed(3), word]),
    ]);
}

function addTrain(embed: Command): void {
  const command = embed
    .command("train")
    .description("train word2vec or Cword2vec on texts of any size")
    .argument("<files...>", "a text a line, or a table; - is standard input")
    .requiredOption(
      "-o, --output <file>",
      ".bin is word2vec binary, .subwords keeps subwords, any other is text; add .gz",
      notATable,
    )
    .addOption(
      new Option("--model <name>", "what is predicted from what").choices(["skip-gram", "cbow"]).default("skip-gram"),
    )
    .addOption(
      new Option("--units <name>", "phrases that get vectors beside their words; compounds is Cword2vec")
        .choices(["words", "bigrams", "trigrams", "compounds"])
        .default("words"),
    )
    .option("--dimensions <n>", "numbers in a vector", wholeNumber(1, 4096), 300)
    .option("--window <n>", "the most neighbours on each side", wholeNumber(1, 100), 5)
    .option("--negatives <n>", "noise words for each true pair", wholeNumber(1, 100), 5)
    .option("--epochs <n>", "passes over the texts", wholeNumber(1, 10_000), 5)
    .option("--min-count <n>", "leave out words that occur less often", wholeNumber(1), 5)
    .option("--max-words <n>", "keep only the most frequent words", wholeNumber(1))
    .option("--subsample <share>", "thin out words more frequent than this; 0 keeps all", share, 0.001)
    .option("--learning-rate <rate>", "at the start (default: 0.025, or 0.05 for cbow)", share)
    .option("--subwords", "learn character n-grams too, as fastText does (default for a .subwords file)")
    .option("--seed <n>", "the same seed gives the same file", wholeNumber(0, 2 ** 32 - 1), 0)
    .option("--threads <n>", "(default: every core)", wholeNumber(1, 1024))
    .option("--lock-free", "scale further on many cores, but give different vectors each run")
    .action(train);
  addExamples(addTableOptions(command), [
    "embed train news.txt -o urdu.bin",
    "embed train reviews.csv -o urdu.vec.gz --units compounds --min-count 2",
  ]);
}

function addSimilar(embed: Command): void {
  const command = embed
    .command("similar")
    .description("list the words nearest to a word, or to several together")
    .argument("<vectors>", "word2vec text or binary, fastText .vec or .subwords, gzipped or not")
    .argument("<words...>", "quote a phrase")
    .option("-n, --count <n>", "how many to list", wholeNumber(1), 10)
    .option("--minus <word>", "take a word's direction away, for analogies; may be repeated", repeated)
    .option("--limit <n>", "read only the first words of a large file", wholeNumber(1))
    .option("--json", "print JSON")
    .action(similar);
  addExamples(command, [
    "embed similar urdu.bin کرکٹ",
    "embed similar cc.ur.300.vec.gz بادشاہ عورت --minus مرد --limit 200000",
  ]);
}

export function addEmbed(program: Command): void {
  const embed = program.command("embed").description("train and explore word vectors");
  addTrain(embed);
  addSimilar(embed);
}
