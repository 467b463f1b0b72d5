import { OptionError } from "@urdu-sa/core";
import { CORPORA, findCorpus } from "@urdu-sa/datasets";
import { type FetchOptions, fetchCorpus } from "@urdu-sa/datasets/node";
import { printGrid } from "../grid.js";
import { withProgress } from "../progress.js";
import { counted, note, print, printJson } from "../terminal.js";

interface FetchFlags extends Pick<FetchOptions, "from" | "cache" | "mirror" | "force"> {
  readonly all?: boolean;
  readonly output?: string;
}

export async function listCorpora({ json }: { json?: boolean }): Promise<void> {
  if (json) return printJson(CORPORA);
  const rows = CORPORA.map(({ name, script, parts, content, credit, terms }) => {
    return [name, script, parts?.train.rows ?? "", parts?.test.rows ?? "", content, credit, terms];
  });
  await printGrid([["name", "script", "train", "test", "content", "credit", "terms"], ...rows]);
}

export async function fetchCorpora(names: string[], { all = false, output, ...options }: FetchFlags): Promise<void> {
  if (all === names.length > 0) throw new OptionError("Name the corpora, or give --all. `corpus list` shows them.");
  for (const corpus of all ? CORPORA : [...new Set(names)].map(findCorpus)) {
    const { name, credit, terms, parts } = corpus;
    note(`${name}\n  Credit: ${credit}\n  Terms: ${terms}`);
    const { paths } = await withProgress((onProgress) =>
      fetchCorpus(corpus, { ...options, folder: output, onProgress }),
    );
    if (parts)
      note(`${name}: ${counted(parts.train.rows, "training row")} and ${counted(parts.test.rows, "test row")}.`);
    await print(paths.join("\n"));
  }
}
