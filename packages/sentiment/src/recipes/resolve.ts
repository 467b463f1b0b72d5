import { type Catalog, type Description, type Learner, OptionError, type Plugin, type Texts } from "@urdu-sa/core";
import type { WordVectors } from "@urdu-sa/embeddings";
import * as v from "valibot";
import { BUILT_IN, catalogWith } from "../built-in.js";
import { accurate } from "./accurate.js";
import { mapDescriptions, withOptions } from "./descriptions.js";
import { paperRecipes } from "./papers/index.js";
import { readVectorFiles, withVectors } from "./vectors.js";

/** A recipe's name, its description, or a learner of raw text. */
export type Recipe = string | Description | Learner<Texts>;

export const recipeOption = v.custom<Recipe>(
  (value) => typeof value === "string" || (typeof value === "object" && value !== null),
  "must be a name, a description or a learner",
);

const isLearner = (recipe: Description | Learner<Texts>): recipe is Learner<Texts> =>
  "fit" in recipe && typeof recipe.fit === "function";

function recipesOf(plugins: readonly Plugin[]): Map<string, () => Learner<Texts>> {
  const catalog = (): Catalog => catalogWith(plugins);
  const needsPlugins = { recipes: { accurate: () => accurate(catalog()), ...paperRecipes(catalog) } };
  return new Map([...BUILT_IN, needsPlugins, ...plugins].flatMap((plugin) => Object.entries(plugin.recipes ?? {})));
}

/** The names that `recipe` takes, with these plugins. */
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

function withEpochs(description: Description, epochs: number): Description | undefined {
  let changed = false;
  const result = mapDescriptions(description, (part) => {
    if (!Object.hasOwn(part.options ?? {}, "epochs")) return part;
    changed = true;
    return withOptions(part, { epochs });
  });
  return changed ? result : undefined;
}

/** The recipe with the vector files that it names read into it. */
export async function withFilesRead(recipe: Recipe, plugins: readonly Plugin[], signal?: AbortSignal): Promise<Recipe> {
  return typeof recipe === "string" || isLearner(recipe) ? recipe : readVectorFiles(recipe, plugins, signal);
}

/** What a call may change throughout a recipe. */
export interface Changes {
  readonly epochs?: number;
  readonly vectors?: WordVectors;
}

const NOTHING_TO_CHANGE = { epochs: "trains in epochs", vectors: "reads word vectors" };

export function unusedChange(name: keyof Changes, where: string): OptionError {
  return new OptionError(`${name} was given, but nothing in ${where} ${NOTHING_TO_CHANGE[name]}.`);
}

/** Those of the changes that would change something. */
export function changesFor({ description }: Learner<Texts>, changes: Changes, plugins: readonly Plugin[]): Changes {
  const { epochs, vectors } = changes;
  return {
    epochs: epochs && withEpochs(description, epochs) && epochs,
    vectors: vectors && withVectors(description, vectors, plugins) && vectors,
  };
}

export function resolveRecipe(recipe: Recipe, plugins: readonly Plugin[], changes: Changes = {}): Learner<Texts> {
  const build = (description: Description): Learner<Texts> => catalogWith(plugins).learner(description);
  const learner = typeof recipe === "string" ? named(recipe, plugins) : isLearner(recipe) ? recipe : build(recipe);
  if (!learner.accepts?.includes("text")) {
    throw new OptionError(
      `A recipe takes raw text, but "${learner.description.kind}" does not. Put it in a pipeline, after features such as ngrams.`,
    );
  }
  const { epochs, vectors } = changes;
  if (!epochs && !vectors) return learner;
  const shortened = epochs ? withEpochs(learner.description, epochs) : learner.description;
  if (!shortened) throw unusedChange("epochs", "this recipe");
  const started = vectors ? withVectors(shortened, vectors, plugins) : shortened;
  if (!started) throw unusedChange("vectors", "this recipe");
  return build(started);
}
