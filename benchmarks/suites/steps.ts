// What each preprocessing step, and the polarity lists, do for `fast`: five-fold cross-validation on training parts.
import type { Description } from "@urdu-sa/core";
import { describeRecipe, train } from "@urdu-sa/sentiment";
import { preprocessSteps } from "@urdu-sa/urdu-text";
import { readCorpus } from "../corpora.js";
import { mean, printTable } from "../table.js";

const CORPORA = ["sau18", "urdu-products", "rusa19", "rusad"];

function withFeatures(change: (features: Description) => Description): Description {
  const recipe = describeRecipe("fast");
  return { ...recipe, options: { ...recipe.options, features: change(recipe.options?.features as Description) } };
}

const withStep = (step: string): Description =>
  withFeatures((second) => ({
    kind: "chain",
    options: { first: { kind: "preprocess", options: { steps: [step] } }, second },
  }));

async function accuracies(recipe: Description): Promise<number[]> {
  const scores: number[] = [];
  for (const corpus of CORPORA) {
    scores.push(100 * ((await train(readCorpus(corpus, "train"), { recipe })).info.heldOutAccuracy as number));
  }
  return scores;
}

export async function run(args: string[]): Promise<void> {
  const recipes = new Map((args.length > 0 ? args : preprocessSteps()).map((step) => [`\`${step}\``, withStep(step)]));
  recipes.set(
    "no polarity lists",
    withFeatures((features) => ({ ...features, options: { ...features.options, polarity: false } })),
  );
  const plain = await accuracies(describeRecipe("fast"));
  const row = (change: string, values: number[]): Record<string, string> => ({
    change,
    ...Object.fromEntries(CORPORA.map((corpus, at) => [corpus, values[at].toFixed(1)])),
    mean: mean(values).toFixed(2),
  });
  const rows = [row("none: accuracy", plain)];
  for (const [change, recipe] of recipes) {
    rows.push(
      row(
        change,
        (await accuracies(recipe)).map((score, at) => score - plain[at]),
      ),
    );
  }
  printTable("Points of held-out accuracy gained by each change to fast", rows);
}
