import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Description, Plugin } from "@urdu-sa/core";
import type { Command } from "commander";
import { wholeNumber } from "./arguments.js";
import { checkOutput } from "./output.js";

export interface NetworkFlags {
  readonly epochs?: number;
  readonly vectors?: string;
  readonly vectorsLimit?: number;
}

export function addNetworkOptions(command: Command): Command {
  return command
    .option("--epochs <count>", "passes over the rows, for a network", wholeNumber(1))
    .option("--vectors <file>", "pretrained word vectors for a network to start from: .vec, .bin or .gz")
    .option("--vectors-limit <count>", "read only this many words of them", wholeNumber(1))
    .hook("preAction", () => {
      const { vectors, vectorsLimit } = command.opts<NetworkFlags>();
      if (vectorsLimit && vectors === undefined) command.error("--vectors-limit needs --vectors.");
    });
}

export function networkOptions(flags: NetworkFlags): { epochs?: number; vectors?: { file: string; limit?: number } } {
  const { epochs, vectors: file, vectorsLimit: limit } = flags;
  return { epochs, vectors: file === undefined ? undefined : { file, limit } };
}

/** The kinds that the command line adds to the built-in ones, held to `--threads` where that is given. */
export async function loadPlugins(threads?: number): Promise<Plugin[]> {
  const { plugin, setNetworkThreads } = await import("@urdu-sa/classifiers-dl");
  if (threads !== undefined) setNetworkThreads(threads);
  return [plugin];
}

/**
 * A recipe's name as it stands, or the description in a JSON file. The vector files that it names are found from its own
 * folder, and must not be the command's `output`.
 */
export async function readRecipe(recipe: string, output?: string): Promise<string | Description> {
  const isName = /^[\w:-]+$/.test(recipe) || (recipe.startsWith("paper:") && !existsSync(recipe));
  if (isName) return recipe;
  const { InputError } = await import("@urdu-sa/core");
  const { readBytes } = await import("@urdu-sa/core/node");
  const json = new TextDecoder().decode(await readBytes(recipe));
  const files: string[] = [];
  function located(key: string, value: unknown): unknown {
    const given = typeof value === "string" ? { file: value } : (value as { file?: unknown } | null);
    if (key !== "vectors" || typeof given?.file !== "string" || given.file === "") return value;
    files.push(resolve(dirname(recipe), given.file));
    return { ...given, file: files.at(-1) };
  }
  let description: Description;
  try {
    description = JSON.parse(json, located) as Description;
  } catch (cause) {
    throw new InputError(`The recipe ${recipe} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
  await checkOutput(output, files);
  return description;
}
