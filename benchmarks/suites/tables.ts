// The command line on large files, each run as a whole process: `npm run bench -- tables [predict|train]`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type OutputBatch, writeTable } from "@urdu-sa/datasets";
import { writeFileSafely } from "@urdu-sa/core/node";
import { createRandom } from "@urdu-sa/core";
import { type Cost, runCommand } from "../command.js";
import { type Row, SENTIMENT_CORPORA, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { printTable, times } from "../table.js";

const PRODUCTS = ["Phone", "Fridge", "Lawn suit", "Headphones", "Tea", "Fan", "Shoes"];

/** A shop's export. Each text joins halves of two real texts of one corpus and label, so that hardly any repeats. */
function* exportRows(corpora: readonly Row[][], count: number, labelled: boolean): Generator<OutputBatch> {
  const random = createRandom(1);
  const pick = <T>(items: readonly T[]): T => items[random.below(items.length)];
  const pool = corpora.flatMap((corpus) => corpus.map((row) => ({ ...row, corpus })));
  const columns = ["id", "date", "product", "text", ...(labelled ? ["label"] : [])];
  const rowAt = (at: number): string[] => {
    const { text, label, corpus } = pick(pool);
    let other = pick(corpus);
    while (other.label !== label) other = pick(corpus);
    const [first, second] = [text.split(" "), other.text.split(" ")];
    const joined = [...first.slice(0, (first.length + 1) >> 1), ...second.slice(second.length >> 1)].join(" ");
    const date = `${1 + (at % 28)}/${1 + (at % 12)}/2024`;
    return [String(at).padStart(8, "0"), date, pick(PRODUCTS), joined, label].slice(0, columns.length);
  };
  for (let at = 0; at < count; at += 1000)
    yield { columns, rows: Array.from({ length: 1000 }, (_, row) => rowAt(at + row)) };
}

const readAll = (part: "train" | "test"): Row[][] => SENTIMENT_CORPORA.map((name) => readCorpus(name, part));
const costColumns = (cost: Cost): Record<string, number> => ({
  Seconds: cost.seconds,
  "CPU seconds": cost.cpuSeconds,
  "Peak MB": Math.round(cost.megabytes),
});

async function benchPredict(folder: string): Promise<void> {
  const [training, model, input, output] = ["train.csv", "model.bin", "in.csv", "out.csv"].map((name) =>
    join(folder, name),
  );
  const pooled = readAll("train").flatMap((corpus) => corpus.map(({ text, label }) => [text, label]));
  await writeFileSafely(training, writeTable([{ columns: ["text", "label"], rows: pooled }]));
  runPeer("tables", ["train", training, model]);
  const lines = [];
  for (const rows of [100_000, 1_000_000]) {
    // Neither model has seen the test parts.
    await writeFileSafely(input, writeTable(exportRows(readAll("test"), rows, false)));
    const [peer] = runPeer<Cost>("tables", ["time", model, input, output]);
    lines.push({ Rows: rows, System: "pandas and fastText", ...costColumns(peer), Speed: times(1) });
    for (const flags of [[], ["--threads", "1"]]) {
      const ours = runCommand(["predict", input, "-o", output, ...flags]);
      lines.push({
        Rows: rows,
        System: ["urdu-sa", ...flags].join(" "),
        ...costColumns(ours),
        Speed: times(peer.seconds / ours.seconds),
      });
    }
  }
  printTable("Labelling a CSV file", lines);
}

async function benchTrain(folder: string): Promise<void> {
  const [input, model] = ["in.csv", "out.model"].map((name) => join(folder, name));
  const lines = [];
  let small: Cost | undefined;
  for (const rows of [60_000, 600_000]) {
    await writeFileSafely(input, writeTable(exportRows(readAll("train"), rows, true)));
    const cost = runCommand(["train", input, "-o", model, "--recipe", "fast"]);
    small ??= cost;
    lines.push({
      Rows: rows,
      ...costColumns(cost),
      Time: times(cost.seconds / small.seconds),
      Memory: times(cost.megabytes / small.megabytes),
    });
  }
  printTable("Training fast, on Node's default heap", lines);
}

export async function run(args: string[]): Promise<void> {
  const parts = new Map([
    ["predict", benchPredict],
    ["train", benchTrain],
  ]);
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  try {
    for (const name of args.length > 0 ? args : parts.keys()) {
      const part = parts.get(name);
      if (!part) throw new Error(`There is no part "${name}". The parts are: ${[...parts.keys()].join(", ")}.`);
      await part(folder);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
