import { type Catalog, type Description, type Learner, OptionError, type Plugin, type Texts } from "@urdu-sa/core";
import * as v from "valibot";
import { BUILT_IN, catalogWith } from "../built-in.js";
import { accurate } from "./accurate.js";
import { paperRecipes } from "./papers/index.js";

/** A recipe's name, its description, or a learner of raw text. */
export type Recipe = string | Description | Learner<Texts>;

export const recipeOption = v.custom<Recipe>(
  (value) => typeof value === "string" || (typeof value === "object" && value !== null),
  "must be a name, a description or a learner",
);

function recipesOf(plugins: readonly Plugin[]): Map<string, () => Learner<Texts>> {
  const catalog = (): Catalog => catalogWith(plugins);
  const needsPlugins = { recipes: { accurate: () => accurate(catalog()), ...paperRecipes(catalog) } };
  return new Map([...BUILT_IN, needsPlugins, ...plugins].flatMap((plugin) => Object.entries(plugin.recipes ?? {})));
}

export function recipeNames(plugins: readonly Plugin[] = []): string[] {
  return [...recipesOf(plugins).keys()];
}

function named(name: string, plugins: readonly Plugin[]): Learner<Texts> {
  const make = recipesOf(plugins).get(name);
  if (make) return make();
  const more = plugins.length === 0 ? " The networks come with the plugin of @urdu-sa/classifiers-dl." : "";
  throw new OptionError(`There is no recipe "${name}". The recipes are: ${recipeNames(plugins).join(", ")}.${more}`);
}

/** A named recipe as JSON, to edit and pass back. */
export function describeRecipe(name: string, plugins: readonly Plugin[] = []): Description {
  return named(name, plugins).description;
}

function withEpochs(description: Description, epochs: number): Description {
  let changed = false;
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    const copy = Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child)]));
    const { kind, options } = copy as unknown as Description;
    if (typeof kind !== "string" || !options || !("epochs" in options)) return copy;
    changed = true;
    return { ...copy, options: { ...options, epochs } };
  };
  const result = visit(description) as Description;
  if (!changed) throw new OptionError("epochs was given, but nothing in this recipe trains in epochs.");
  return result;
}

export function resolveRecipe(recipe: Recipe, plugins: readonly Plugin[], epochs?: number): Learner<Texts> {
  const build = (description: Description): Learner<Texts> => catalogWith(plugins).learner(description);
  const learner =
    typeof recipe === "string" ? named(recipe, plugins) : "description" in recipe ? recipe : build(recipe);
  if (!learner.accepts?.includes("text")) {
    throw new OptionError(
      `A recipe takes raw text, but "${learner.description.kind}" does not. Put it in a pipeline, after features such as ngrams.`,
    );
  }
  return epochs === undefined ? learner : build(withEpochs(learner.description, epochs));
}
