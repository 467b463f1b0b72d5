import { plugin as classifiers } from "@urdu-sa/classifiers-ml";
import { type Catalog, type Plugin, createCatalog, plugin as core } from "@urdu-sa/core";
import { plugin as embeddings } from "@urdu-sa/embeddings";
import { plugin as ensembles } from "@urdu-sa/ensemble-mle";
import { plugin as text } from "@urdu-sa/urdu-text";
import * as v from "valibot";
import { bundledMember } from "./head-start.js";
import { fast, svm } from "./recipes/linear.js";

export const BUILT_IN: readonly Plugin[] = [
  core,
  text,
  embeddings,
  classifiers,
  ensembles,
  { kinds: [bundledMember], recipes: { fast, svm } },
];

export const pluginsOption = v.optional(
  v.array(
    v.custom<Plugin>(
      (value) => Array.isArray((value as Plugin | null)?.kinds),
      "must be a plugin, with a list of `kinds`",
    ),
  ),
  [],
);

export function catalogWith(plugins: readonly Plugin[]): Catalog {
  return createCatalog([...BUILT_IN, ...plugins]);
}
