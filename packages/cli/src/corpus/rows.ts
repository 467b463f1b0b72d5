import type { OutputBatch, Table } from "@urdu-sa/datasets";
import type { TableFlags } from "../arguments.js";
import { defaultFormat, requestedFormat, writeOutput } from "../table-output.js";
import { checkOutput } from "../output.js";

export interface OutputFlags extends TableFlags {
  readonly output?: string;
}

type Writer = (batches: AsyncIterable<OutputBatch> | OutputBatch, tables?: readonly Table[]) => Promise<void>;

/** Refuses a bad output before any work, and gives the function that writes it. */
export async function rowWriter(output: string | undefined, inputs: readonly (string | undefined)[]): Promise<Writer> {
  const requested = requestedFormat({ output });
  await checkOutput(output, inputs);
  return (given, tables = []) => {
    const usual = defaultFormat({ output }, tables);
    async function* batches(): AsyncGenerator<OutputBatch> {
      yield* "rows" in given ? [given] : given;
    }
    return writeOutput(batches(), { format: requested ?? (usual === "table" ? "csv" : usual), output, added: 0 });
  };
}
