import type { Progress } from "@urdu-sa/core";
import { type Source, type Table, type TextBatch, mergeTables } from "@urdu-sa/datasets";
import type { TableFlags } from "../arguments.js";
import { openTables, sourceName, sourcesOf } from "../input.js";
import { counted } from "../terminal.js";

/** What `predict` labels. */
export interface Input {
  readonly name: string;
  readonly tables: readonly Table[];
  readonly columns: readonly string[];
  readonly batches: AsyncIterable<TextBatch>;
  readonly piped: boolean;
  readonly progress: (rowsDone: number) => Progress;
}

const sum = (values: readonly (number | undefined)[]): number =>
  values.reduce<number>((total, value) => total + (value ?? NaN), 0);

export function typedInput(texts: readonly string[]): Input {
  const columns = ["text"];
  async function* batches(): AsyncGenerator<TextBatch> {
    yield { columns, rows: texts.map((text) => [text]), texts };
  }
  const progress = (done: number): Progress => ({ stage: "Labelling", done, total: texts.length });
  return { name: "the given texts", tables: [], columns, batches: batches(), piped: false, progress };
}

export async function fileInput(files: readonly string[], flags: TableFlags): Promise<Input> {
  const sources = await sourcesOf(files);
  const bytesRead = sources.map(() => 0);
  const metered = sources.map((source, at): Source => ({
    ...source,
    async *open() {
      let read = 0;
      for await (const chunk of source.open()) {
        bytesRead[at] = read += chunk.length;
        yield chunk;
      }
    },
  }));
  const tables = await openTables(metered, flags);
  const rows = sum(tables.map((table) => table.height));
  const bytes = sum(sources.map((source) => source.size));
  const progress = (done: number): Progress => {
    if (rows > 0) return { stage: "Labelling", done, total: rows };
    if (bytes > 0) return { stage: "Labelling", done: sum(bytesRead), total: bytes };
    return { stage: `Labelled ${counted(done, "row")}`, done, total: 0 };
  };
  return { name: sourceName(files), tables, ...mergeTables(tables), piped: Number.isNaN(bytes), progress };
}
