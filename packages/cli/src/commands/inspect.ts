import { type Command, Option } from "commander";
import { addExamples } from "../arguments.js";
import { printGrid } from "../grid.js";
import { describeScores, outline, printClassCounts } from "../model-text.js";
import { type AnyModel, findModel, openModel } from "../models.js";
import { loadPlugins } from "../recipes.js";
import { counted, percent, print, printJson } from "../terminal.js";

interface InspectFlags {
  readonly json?: boolean;
  readonly recipe?: string;
  readonly recipes?: boolean;
  readonly schema?: boolean;
}

async function printModel(model: AnyModel): Promise<void> {
  const { labels, info } = model;
  await print(
    `Trained on ${counted(info.rows, "row")}, to give ${model.multiLabel ? "any" : "one"} of these labels:\n`,
  );
  await printClassCounts(
    labels.map((label, at) => [label, info.classCounts[at]]),
    info.rows,
  );
  await print(["", ...describeScores(model), "", "Recipe:", ...outline(info.recipe, 1)].join("\n"));
  const scores = model.multiLabel ? [] : (model.info.scores ?? []);
  if (scores.length === 0) return;
  await print("\nAccuracy on the inner folds:\n");
  await printGrid([
    ["tier", "accuracy", "name"],
    ...scores.map(({ tier, accuracy, name }) => [tier, percent(accuracy), name]),
  ]);
}

async function run(given: string | undefined, flags: InspectFlags, command: Command): Promise<void> {
  if (flags.recipe === undefined && !flags.recipes && !flags.schema) {
    const model = await openModel(await findModel(given));
    const { labels, multiLabel, info } = model;
    return flags.json ? printJson({ labels, multiLabel, ...info }) : printModel(model);
  }
  if (given !== undefined) command.error("Give a model, --recipe, --recipes or --schema, but only one of them.");
  const { describeRecipe, recipeNames, recipeSchema } = await import("@urdu-sa/sentiment");
  const plugins = await loadPlugins();
  if (flags.schema) return printJson(await recipeSchema(plugins));
  if (flags.recipe !== undefined) return printJson(describeRecipe(flags.recipe, plugins));
  return flags.json ? printJson(recipeNames(plugins)) : print(recipeNames(plugins).join("\n"));
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .summary("show what a model or recipe holds")
    .description("Shows a model's labels, training rows, recipe and the scores of its tiers.")
    .argument("[model]", "a model file or a bundled name (default: sentiment)")
    .option("--json", "print it all as JSON")
    .option("--recipes", "list the named recipes")
    .addOption(new Option("--recipe <name>", "print a recipe as JSON, to edit and train with").conflicts("recipes"))
    .addOption(new Option("--schema", "print the JSON Schema of recipe files").conflicts(["recipe", "recipes"]))
    .action(run);
  addExamples(command, [
    "inspect reviews.model",
    "inspect emotion --json",
    "inspect --recipe fast > mine.json",
    "inspect --schema > recipe.schema.json",
  ]);
}
