import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import type { Row } from "./corpora.js";

export const BEHAVIOUR_FILES = ["behaviour-cases.csv", "behaviour.csv"];

/** Plain model-written sentences, by kind. No model trains on them. */
export function readBehaviour(file: string): (Row & { readonly kind: string })[] {
  return parse(readFileSync(new URL(file, import.meta.url)), { columns: true });
}
