import { OptionError } from "@urdu-sa/core";
import { closest } from "fastest-levenshtein";
import sources from "../../data/corpora.json";
import { shown } from "../tables/cells.js";

/** A side of a corpus's fixed split. */
export type CorpusPart = "train" | "test";

/** A file as its authors published it, pinned to one commit. */
export interface CorpusFile {
  /** Its place in a folder of corpora. */
  readonly path: string;
  readonly url: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** A public corpus: its credit, terms and files. */
export interface Corpus {
  readonly name: string;
  readonly script: string;
  readonly content: string;
  readonly credit: string;
  readonly terms: string;
  readonly files: readonly CorpusFile[];
  /** What the split must give as `NAME/train.csv` and `NAME/test.csv`. A language resource has no parts. */
  readonly parts?: Readonly<Record<CorpusPart, { readonly rows: number; readonly sha256: string }>>;
}

/** The public corpora and language resources that can be fetched. */
export const CORPORA: readonly Corpus[] = sources;

/** The public corpus of that name, or an error that lists the names. */
export function findCorpus(name: string): Corpus {
  const corpus = CORPORA.find((known) => known.name === name);
  if (corpus) return corpus;
  const names = CORPORA.map((known) => known.name);
  const nearest = closest(String(name).slice(0, 40), names);
  throw new OptionError(
    `There is no corpus ${shown(String(name))}; the nearest is ${nearest}. The corpora are: ${names.join(", ")}.`,
  );
}
