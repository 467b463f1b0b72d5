import { type Copies, checkCorpus } from "@urdu-sa/datasets";
import type { LabelFlags } from "../arguments.js";
import { readLabelled, readTexts } from "../input.js";
import { counted, note, print, printJson } from "../terminal.js";
import { type OutputFlags, rowWriter } from "./rows.js";

interface CheckFlags extends LabelFlags, OutputFlags {
  readonly test?: string;
  readonly json?: boolean;
}

const MOST_SHOWN = 10;
const LONGEST_SHOWN = 80;

function findings(title: string, texts: readonly Copies[]): string {
  const lines = texts.slice(0, MOST_SHOWN).map(({ text, rows, labels }) => {
    const where = rows.slice(0, MOST_SHOWN).join(", ") + (rows.length > MOST_SHOWN ? ", …" : "");
    const start = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
    return `  row ${where} (${labels.join(", ")}): ${start.replace(/\s+/g, " ")}`;
  });
  const more = texts.length > MOST_SHOWN ? [`  and ${texts.length - MOST_SHOWN} more, which --json lists`] : [];
  return [`${title}: ${counted(texts.length, "text")}`, ...lines, ...more].join("\n");
}

export async function check(file: string, flags: CheckFlags): Promise<void> {
  const write = flags.output === undefined ? undefined : await rowWriter(flags.output, [file, flags.test]);
  const { rows, numbers } = await readLabelled(file, flags);
  const found = checkCorpus(rows, flags.test === undefined ? [] : await readTexts([flags.test], flags));
  const [duplicates, conflicts, overlap] = [found.duplicates, found.conflicts, found.overlap].map((texts) =>
    texts.map(({ text, rows, labels }) => ({ text, rows: rows.map((row) => numbers[row]), labels })),
  );
  const clean = found.clean.map((row) => [rows[row].text, [rows[row].label].flat().join("|") || "none"]);
  await write?.({ columns: ["text", "label"], rows: clean });
  if (write) note(`Wrote ${counted(clean.length, "row")} to ${flags.output}.`);
  if (flags.json) return printJson({ rows: rows.length, clean: clean.length, duplicates, conflicts, overlap });
  await print(`${counted(rows.length, "row")}, of which ${clean.length} would be kept`);
  await print(findings("Duplicated", duplicates));
  await print(findings("With conflicting labels", conflicts));
  if (flags.test !== undefined) await print(findings(`Also in ${flags.test}`, overlap));
}
