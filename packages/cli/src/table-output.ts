import { extname } from "node:path";
import { OptionError } from "@urdu-sa/core";
import { type OutputBatch, type Table, cellText, writeTable } from "@urdu-sa/datasets";
import type { OutputFormat } from "./arguments.js";
import { createGrid } from "./grid.js";
import { redirection, saveFile } from "./output.js";
import { inert, write } from "./terminal.js";

interface OutputFlags {
  readonly output?: string;
  readonly format?: OutputFormat;
  readonly text?: readonly string[];
}

const EXTENSIONS = new Map<string, OutputFormat>([
  [".csv", "csv"],
  [".tsv", "tsv"],
  [".jsonl", "jsonl"],
  [".ndjson", "jsonl"],
  [".xlsx", "xlsx"],
]);

/** The format that the options ask for, if they do. */
export function requestedFormat({ format, output }: OutputFlags): OutputFormat | undefined {
  const extension = extname(output ?? "").toLowerCase();
  const implied = EXTENSIONS.get(extension);
  if (format && implied && (format === "xlsx") !== (implied === "xlsx")) {
    throw new OptionError(`--format ${format} does not fit the name ${output}, so no program would open it.`);
  }
  if (!format && [".json", ".xls", ".ods", ".html", ".parquet"].includes(extension)) {
    throw new OptionError(`Cannot write ${extension}. Name the output .csv, .tsv, .jsonl or .xlsx, or give --format.`);
  }
  if (format === "xlsx" && !output && process.stdout.isTTY)
    throw new OptionError("A workbook needs a file: add -o OUT.xlsx.");
  return format ?? implied;
}

export function defaultFormat({ output, text }: OutputFlags, tables: readonly Table[]): OutputFormat {
  if (!output && (text || process.stdout.isTTY)) return "table";
  return tables.length > 0 && tables.every((table) => table.format.startsWith("json")) ? "jsonl" : "csv";
}

/** The answers come first, as long texts and right-to-left ones would push them out of line. */
async function* asGrid(batches: AsyncIterable<OutputBatch>, added: number): AsyncGenerator<string> {
  const arrange = (cells: readonly string[]): string[] => [...cells.slice(-added), ...cells.slice(0, -added)];
  let layOut: Awaited<ReturnType<typeof createGrid>> | undefined;
  for await (const { columns, rows } of batches) {
    const lines = rows.map((row) => {
      const cells = arrange(Array.from(row, cellText));
      return [cells[0] || "(no label)", Number(cells[1]).toFixed(2), ...cells.slice(2)];
    });
    if (!layOut) lines.unshift(arrange(columns));
    layOut ??= await createGrid(lines);
    yield `${layOut(lines)}\n`;
  }
}

export async function writeOutput(
  batches: AsyncIterable<OutputBatch>,
  { format, output, sheet, added }: { format: OutputFormat; output?: string; sheet?: string; added: number },
): Promise<void> {
  // A new file, as after `> out.csv`, may well be opened in Excel.
  const byteOrderMark = output !== undefined || redirection()?.size === 0n;
  const pieces = format === "table" ? asGrid(batches, added) : writeTable(batches, { format, sheet, byteOrderMark });
  if (output) return saveFile(output, pieces);
  for await (const piece of pieces) await write(process.stdout.isTTY ? inert(piece as string) : piece);
}
