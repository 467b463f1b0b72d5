// What a paper's file declares, and the edits from which it makes its tables' rows.
import type { Description, Featurizer, Input, Texts } from "@urdu-sa/core";
import { describeRecipe } from "@urdu-sa/sentiment";
import { mapDescriptions, withOptions } from "@urdu-sa/sentiment/internal";
import { preprocess } from "@urdu-sa/urdu-text";
import { catalog, plugins } from "./shared-work.js";

/** One row of a table. */
export interface Entry {
  readonly name: string;
  readonly recipe?: Description;
  /** Or a system of peers/papers.py. */
  readonly peer?: string;
  /** What gives a peer its words. It reads raw text when left out. */
  readonly features?: Featurizer<Texts, Input>;
  /** The most epochs for a peer. */
  readonly epochs?: number;
  /** The corpora whose training parts it trains on: the table's when left out. */
  readonly trainOn?: readonly string[];
  /** The share of those rows that it gets. */
  readonly share?: number;
  /** Cross-validates on the training part, in place of scoring the test part. All of a table's rows do, or none. */
  readonly folds?: number;
  /** Starts from the file given with `--vectors`, and is left out without one. */
  readonly vectors?: boolean;
}

export type Extra = "wilcoxon" | "t-test" | "auc" | "classes" | "epochs";

export interface Table {
  readonly title: string;
  /** The table is made once for each. */
  readonly corpora: readonly string[];
  /** Each is tested against the first. */
  readonly entries: readonly Entry[];
  readonly extras?: readonly Extra[];
}

export interface Paper {
  readonly tables: Readonly<Record<string, Table>>;
  /** The part that docs/papers/ reports, as the arguments of one command a table. */
  readonly short: readonly string[];
}

export const recipeNamed = (name: string): Description => describeRecipe(name, plugins);

/** The outermost description of a kind. */
export function partOf(recipe: unknown, kind: string): Description {
  const queue = [recipe];
  for (const node of queue) {
    if ((node as Description | null)?.kind === kind) return node as Description;
    if (typeof node === "object" && node !== null) queue.push(...Object.values(node));
  }
  throw new Error(`The recipe has no ${kind}.`);
}

export function replacing(recipe: Description, kind: string, other: Description): Description {
  partOf(recipe, kind);
  return mapDescriptions(recipe, (part) => (part.kind === kind ? other : part));
}

/** An option that is set to undefined is removed. */
export function setting(recipe: Description, kind: string, options: object): Description {
  partOf(recipe, kind);
  return mapDescriptions(recipe, (part) => (part.kind === kind ? withOptions(part, options) : part));
}

/** The network of a recipe as another kind, which keeps the same training. */
export function asNetwork(recipe: Description, from: string, kind: string, options: object = {}): Description {
  const shape = { widths: undefined, filters: undefined, pool: undefined, units: undefined, pooling: undefined };
  return replacing(recipe, from, { kind, options: { ...partOf(recipe, from).options, ...shape, ...options } });
}

export const featuresOf = (recipe: Description): Entry["features"] => catalog.learner<Texts>(recipe).stages?.features;

export const preprocessingOf = (recipe: Description): Entry["features"] =>
  preprocess(partOf(recipe, "preprocess").options);

/** What a user would run instead of a paper's recipe. */
export const yardsticks = (): Entry[] => [
  { name: "`fast`, with no head start", recipe: recipeNamed("fast") },
  { name: "Peer: tuned scikit-learn SVM", peer: "sklearn" },
];

export const numbersFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
