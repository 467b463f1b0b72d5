import { existsSync } from "node:fs";
import type { Description, Plugin } from "@urdu-sa/core";

/** The kinds that the command line adds to the built-in ones, held to `--threads` where that is given. */
export async function loadPlugins(threads?: number): Promise<Plugin[]> {
  const { plugin, setNetworkThreads } = await import("@urdu-sa/classifiers-dl");
  if (threads !== undefined) setNetworkThreads(threads);
  return [plugin];
}

/** A recipe's name as it stands, or the description in a JSON file. */
export async function readRecipe(recipe: string): Promise<string | Description> {
  const isName = /^[\w:-]+$/.test(recipe) || (recipe.startsWith("paper:") && !existsSync(recipe));
  if (isName) return recipe;
  const { InputError } = await import("@urdu-sa/core");
  const { readBytes } = await import("@urdu-sa/core/node");
  const json = new TextDecoder().decode(await readBytes(recipe));
  try {
    return JSON.parse(json) as Description;
  } catch (cause) {
    throw new InputError(`The recipe ${recipe} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}
