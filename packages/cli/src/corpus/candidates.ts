import { OptionError } from "@urdu-sa/core";
import { type OutputBatch, createKeywordFinder, freshColumnNames, mergeTables, readKeywords } from "@urdu-sa/datasets";
import { fileSource } from "@urdu-sa/datasets/node";
import { openTables, sourcesOf } from "../input.js";
import { counted, note } from "../terminal.js";
import { type OutputFlags, rowWriter } from "./rows.js";

interface CandidateFlags extends OutputFlags {
  readonly keyword?: string[];
  readonly keywords?: string;
  readonly variants: boolean;
}

export async function keepCandidates(files: string[], flags: CandidateFlags): Promise<void> {
  if (!flags.keyword && !flags.keywords) throw new OptionError("Give --keyword WORD or --keywords FILE.");
  const write = await rowWriter(flags.output, [...files, flags.keywords]);
  const listed = flags.keywords ? await readKeywords(await fileSource(flags.keywords)) : [];
  const typed = (flags.keyword ?? []).map((keyword) => ({ keyword }));
  const find = await createKeywordFinder([...listed, ...typed], { variants: flags.variants });
  const tables = await openTables(await sourcesOf(files), flags);
  const merged = mergeTables(tables);
  const fields = listed.some(({ label }) => label) ? (["keyword", "label"] as const) : (["keyword"] as const);
  const added = freshColumnNames(["keywords", "suggested"].slice(0, fields.length), merged.columns);
  let [read, kept] = [0, 0];

  async function* candidates(): AsyncGenerator<OutputBatch> {
    for await (const batch of merged.batches) {
      const rows = batch.texts.map(find).flatMap((found, at) => {
        const cells = fields.map((field) => [...new Set(found.flatMap((entry) => entry[field] ?? []))].join("|"));
        return found.length > 0 ? [[...batch.rows[at], ...cells]] : [];
      });
      read += batch.rows.length;
      kept += rows.length;
      yield { columns: [...batch.columns, ...added], rows };
    }
  }

  await write(candidates(), tables);
  for (const table of tables) table.notes.forEach((line) => note(line));
  note(`Kept ${kept} of ${counted(read, "row")}.`);
}
