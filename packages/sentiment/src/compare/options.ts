import { OptionError, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import type { AnyExample } from "../examples.js";
import {
  type Changes,
  type Recipe,
  changesFor,
  recipeOption,
  resolveRecipe,
  unusedChange,
  withFilesRead,
} from "../recipes/resolve.js";
import { readVectorSource } from "../recipes/vectors.js";
import { trainOptions } from "../train.js";

/** A recipe, alone or with the name to show for it. */
export type Entrant = Recipe | { readonly name: string; readonly recipe: Recipe };

const named = v.strictObject({ name: v.string(), recipe: recipeOption });
const entrant = v.lazy((given) => (Object.hasOwn(Object(given), "recipe") ? named : recipeOption));

const schema = v.strictObject({
  recipes: v.pipe(
    v.array(entrant),
    v.check((recipes) => recipes.length > 0, "must hold at least one recipe"),
  ),
  /** 5 when neither this nor `test` is given. */
  folds: v.optional(wholeNumber(2, 100)),
  /** Rows to score on, in place of folds. */
  test: v.optional(v.custom<readonly AnyExample[]>(Array.isArray, "must be an array of rows")),
  /** How many times everything is repeated, with new folds and a new seed. Scores are the means. */
  seeds: v.optional(wholeNumber(1, 100), 1),
  /** The score whose differences are tested: accuracy, or macro-F1 with `multiLabel`. */
  metric: v.optional(v.picklist(["accuracy", "macroF1", "microF1", "weightedF1"])),
  /** Also scores each recipe on growing shares of the training rows. */
  learningCurves: v.optional(v.boolean(), false),
  ...v.pick(trainOptions, [
    "seed",
    "epochs",
    "vectors",
    "plugins",
    "threads",
    "executor",
    "multiLabel",
    "pretrained",
    "onProgress",
    "signal",
  ]).entries,
});

/** The options of `compare`. */
export type CompareOptions = v.InferInput<typeof schema>;

export interface Contender {
  readonly name: string;
  readonly recipe: Recipe;
  readonly changes: Changes;
}

export type Settings = Omit<v.InferOutput<typeof schema>, "recipes" | keyof Changes> & {
  readonly contenders: readonly Contender[];
};

/** Resolves every recipe, so that a mistake in the last is found before the first has trained. */
export async function settingsOf(options: CompareOptions): Promise<Settings> {
  const { recipes, epochs, vectors, ...settings } = parseOptions("compare", schema, options);
  const { plugins, signal } = settings;
  if (settings.test && settings.folds) throw new OptionError("compare: give either folds or test, but not both.");
  const changes = { epochs, vectors: vectors ? await readVectorSource(vectors, signal) : undefined };
  const contenders: Contender[] = [];
  for (const given of recipes) {
    const entry = typeof given === "object" && "recipe" in given ? given : { name: undefined, recipe: given };
    const recipe = await withFilesRead(entry.recipe, plugins, signal);
    const learner = resolveRecipe(recipe, plugins);
    const name = entry.name ?? (typeof recipe === "string" ? recipe : learner.description.kind);
    contenders.push({ name, recipe, changes: changesFor(learner, changes, plugins) });
  }
  for (const change of ["epochs", "vectors"] as const) {
    if (changes[change] && !contenders.some((one) => one.changes[change])) throw unusedChange(change, "these recipes");
  }
  const twin = contenders.find(({ name }, at) => contenders.findIndex((other) => other.name === name) < at);
  if (twin) throw new OptionError(`compare: each recipe needs a name of its own, but two are called "${twin.name}".`);
  return { ...settings, contenders };
}
