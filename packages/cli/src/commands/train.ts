import { readdir, rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import type { Example } from "@urdu-sa/datasets";
import type { Command } from "commander";
import { type LabelFlags, addExamples, addLabelOptions, notATable, wholeNumber } from "../arguments.js";
import { type ClusterFlags, redisOption, withCluster } from "../cluster.js";
import { readLabelled } from "../input.js";
import { describeScores, printClassCounts } from "../model-text.js";
import type { AnyModel } from "../models.js";
import { checkOutput, saveFile } from "../output.js";
import { withProgress } from "../progress.js";
import { type NetworkFlags, addNetworkOptions, loadPlugins, networkOptions, readRecipe } from "../recipes.js";
import { counted, note, print } from "../terminal.js";

interface TrainFlags extends LabelFlags, ClusterFlags, NetworkFlags {
  readonly output: string;
  readonly recipe: string;
  readonly seed?: number;
  readonly threads?: number;
  readonly pretrained: boolean;
}

/** Removes our own files only, and the folder if that empties it. */
async function clearCheckpoints(folder: string): Promise<void> {
  const names = await readdir(folder);
  const ours = names.filter((name) => /^[0-9a-f]{64}\.job$/.test(name));
  for (const name of ours) await rm(join(folder, name));
  if (ours.length === names.length) await rmdir(folder);
}

async function noteCost(rows: readonly { text: string }[], checkpoints: string, flags: TrainFlags): Promise<void> {
  const { accurateCost } = await import("@urdu-sa/sentiment");
  const runtime = await (await import("@urdu-sa/classifiers-dl")).encoderRuntime();
  const { coreMinutes, leastCoreMinutes, downloadMegabytes } = accurateCost(rows, runtime);
  const native = accurateCost(rows, "native").coreMinutes;
  note(
    `accurate takes roughly ${counted(coreMinutes, "minute")} of one core's time` +
      (leastCoreMinutes < coreMinutes ? ` (${leastCoreMinutes} if the encoder does not help)` : "") +
      (flags.multiLabel ? ", and some more for each label" : "") +
      `. It downloads ${downloadMegabytes} MB on first use. ` +
      (native < coreMinutes ? `After \`npm install onnxruntime-node\` it takes ${counted(native, "minute")}. ` : "") +
      `If it is interrupted, the same command goes on from ${checkpoints}.`,
  );
}

async function run(files: string[], flags: TrainFlags): Promise<void> {
  const { output, seed, threads, pretrained } = flags;
  await checkOutput(output, [...files, flags.recipe, flags.vectors]);
  const { checkTypos } = await import("@urdu-sa/datasets");
  const { describeRecipe, train } = await import("@urdu-sa/sentiment");
  const plugins = await loadPlugins(threads);
  const recipe = await readRecipe(flags.recipe, output);
  // A mistyped name should fail before a large file is read.
  if (typeof recipe === "string") describeRecipe(recipe, plugins);

  const { rows, classes } = await readLabelled(files, flags);
  checkTypos(classes);
  await printClassCounts(
    classes.map(({ label, count }) => [label, count]),
    rows.length,
  );
  const checkpoints = recipe === "accurate" ? `${output}.checkpoints` : undefined;
  if (checkpoints) await noteCost(rows, checkpoints, flags);
  const options = { ...networkOptions(flags), recipe, plugins, seed, threads, pretrained, checkpoints, score: true };
  const model = await withCluster(flags, (executor) =>
    withProgress<AnyModel>((onProgress) =>
      flags.multiLabel
        ? train(rows as Example<string[]>[], { ...options, executor, onProgress, multiLabel: true })
        : train(rows as Example[], { ...options, executor, onProgress }),
    ),
  );
  await saveFile(output, await model.save());
  if (checkpoints) await clearCheckpoints(checkpoints);
  await print(["", ...describeScores(model)].join("\n"));
  note(`Trained on ${counted(rows.length, "row")}, and saved the model to ${output}.`);
  model.dispose();
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .summary("train a model on your own labelled rows")
    .description("Trains a model and saves it as one file. Prints the class counts and a held-out score.")
    .argument("<files...>", "tables of texts and labels, or - for standard input")
    .requiredOption("-o, --output <model>", "the file to save", notATable)
    .option("-r, --recipe <name|file>", "a JSON file, or a name from `inspect --recipes`", "fast")
    .option("--seed <number>", "the same rows and seed give the same model", wholeNumber(0))
    .option("--threads <count>", "default: one a core, up to 8", wholeNumber(1, 256))
    .addOption(redisOption())
    .option("--no-pretrained", "take no head start from the bundled model")
    .option("--multi-label", "several labels a text: a|b, none, or a 0/1 column for each")
    .action(run);
  addExamples(addLabelOptions(addNetworkOptions(command)), [
    "train reviews.csv -o reviews.model",
    "train stars.xlsx -o stars.model --label-map 1=negative,2=negative,3=neutral,4=positive,5=positive",
    "train reviews.csv -o cnn.model --recipe cnn --epochs 3",
    "train reviews.csv -o cnn.model --recipe cnn --vectors cc.ur.300.vec.gz --vectors-limit 200000",
  ]);
}
