import { OptionError, wholeNumber } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import type { AnyExample } from "../examples.js";
import { type Recipe, recipeOption, resolveRecipe } from "../recipes/resolve.js";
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
    "plugins",
    "threads",
    "executor",
    "multiLabel",
    "pretrained",
    "onProgress",
    "signal",
  ]).entries,
});

export type CompareOptions = v.InferInput<typeof schema>;

export interface Contender {
  readonly name: string;
  readonly recipe: Recipe;
}

export type Settings = Omit<v.InferOutput<typeof schema>, "recipes"> & { readonly contenders: readonly Contender[] };

/** Resolves every recipe, so that a mistake in the last is found before the first has trained. */
export function settingsOf(options: CompareOptions): Settings {
  const { recipes, ...settings } = parseOptions("compare", schema, options);
  if (settings.test && settings.folds) throw new OptionError("compare: give either folds or test, but not both.");
  const contenders = recipes.map((given) => {
    const { name, recipe } =
      typeof given === "object" && "recipe" in given ? given : { name: undefined, recipe: given };
    const learner = resolveRecipe(recipe, settings.plugins);
    return { name: name ?? (typeof recipe === "string" ? recipe : learner.description.kind), recipe };
  });
  const twin = contenders.find(({ name }, at) => contenders.findIndex((other) => other.name === name) < at);
  if (twin) throw new OptionError(`compare: each recipe needs a name of its own, but two are called "${twin.name}".`);
  return { ...settings, contenders };
}
