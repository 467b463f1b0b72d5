import { extname } from "node:path";
import { OptionError } from "@urdu-sa/core";
import { type OutputBatch, type Table, writeTable } from "@urdu-sa/datasets";
import type { TableFlags } from "../arguments.js";
import { checkOutput, saveFile } from "../output.js";
import { inert, write } from "../terminal.js";

export interface OutputFlags extends TableFlags {
  readonly output?: string;
}

type Writer = (batches: AsyncIterable<OutputBatch> | OutputBatch, tables?: readonly Table[]) => Promise<void>;

const FORMATS = ["csv", "tsv", "jsonl", "xlsx"] as const;

/** Refuses a bad output before any work, and gives the function that writes it. */
export async function rowWriter(output: string | undefined, inputs: readonly (string | undefined)[]): Promise<Writer> {
  const extension = extname(output ?? "").toLowerCase();
  const requested = FORMATS.find((format) => extension === `.${format}`);
  if (extension && !requested) throw new OptionError(`Cannot write ${extension}. Use .${FORMATS.join(", .")}.`);
  await checkOutput(output, inputs);
  return async (given, tables = []) => {
    const format = requested ?? (tables[0]?.format.startsWith("json") ? "jsonl" : "csv");
    const pieces = writeTable("rows" in given ? [given] : given, { format, byteOrderMark: output !== undefined });
    if (output) return saveFile(output, pieces);
    for await (const piece of pieces) await write(process.stdout.isTTY ? inert(piece as string) : piece);
  };
}
