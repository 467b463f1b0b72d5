import { textKeys } from "@urdu-sa/embeddings/internal";
import { BEHAVIOUR_FILES, readBehaviour } from "../benchmarks/behaviour.js";
import { readCorpus } from "../benchmarks/corpora.js";
import type { Labelled } from "./rows.js";

const keysOf = (rows: readonly Labelled[]): Int32Array => textKeys(rows.map(({ text }) => text));

/** Drops the rows that are also behaviour sentences or test texts of these corpora, as a template may produce one. */
export function withoutHeldBack<R extends Labelled>(rows: readonly R[], corpora: readonly string[]): R[] {
  const tests = [...BEHAVIOUR_FILES.flatMap(readBehaviour), ...corpora.flatMap((name) => readCorpus(name, "test"))];
  const heldBack = new Set(keysOf(tests));
  const keys = keysOf(rows);
  return rows.filter((_, row) => !heldBack.has(keys[row]));
}
