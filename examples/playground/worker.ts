// All the work happens here, off the page's thread, so that typing stays smooth while a model trains.
import type { Progress } from "@urdu-sa/core";
import type { ExampleOptions, OutputBatch, Source } from "@urdu-sa/datasets";
import { type Explanation, type Model, loadBundled, train } from "@urdu-sa/sentiment";
import { expose } from "comlink";

export type Analysis = Explanation & { readonly votes: Awaited<ReturnType<Model["votes"]>> };

export interface Job {
  readonly file: File;
  readonly options: ExampleOptions;
  readonly model: string;
}

export interface Outcome {
  readonly download: File;
  readonly notes: readonly string[];
  /** The rows of each label. */
  readonly counts: readonly (readonly [string, number])[];
}

type Report = (progress: Progress) => void;

const models = new Map<string, () => Promise<Model>>([
  ["sentiment", loadBundled],
  ["emotion", async () => (await import("@urdu-sa/emotion")).loadBundled()],
  ["topic", async () => (await import("@urdu-sa/topic")).loadBundled()],
]);
let stopper = new AbortController();

const open = (name: string): Promise<Model> => (models.get(name) as () => Promise<Model>)();
const stem = (file: File): string => file.name.replace(/\.[^.]*$/, "");

function sourceOf(file: File, onRead?: (bytes: number) => void): Source {
  const CHUNK = 1 << 16;
  async function* open(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += CHUNK) {
      onRead?.(at);
      yield new Uint8Array(await file.slice(at, at + CHUNK).arrayBuffer());
    }
  }
  return { name: file.name, size: file.size, open };
}

async function analyze(text: string, name: string): Promise<Analysis> {
  const model = await open(name);
  return { ...(await model.explain(text)), votes: await model.votes(text) };
}

async function labelFile({ file, options, model: name }: Job, report: Report): Promise<Outcome> {
  const { signal } = (stopper = new AbortController());
  const { freshColumnNames, mergeTables, openTables, writeTable } = await import("@urdu-sa/datasets");
  const model = await open(name);
  const { textColumn, encoding, sheet } = options;
  let read = 0;
  const tables = await openTables(
    sourceOf(file, (bytes) => (read = bytes)),
    { textColumn, encoding, sheet },
  );
  const counts = new Map<string | null, number>();
  let done = 0;

  async function* labelled(): AsyncGenerator<OutputBatch> {
    for await (const { columns, rows, texts } of mergeTables(tables).batches) {
      signal.throwIfAborted();
      const predictions = await model.predict(texts);
      predictions.forEach(({ label, confidence }, at) => {
        counts.set(label, (counts.get(label) ?? 0) + 1);
        rows[at].push(label ?? "", Number(confidence.toFixed(3)));
      });
      done += rows.length;
      // A workbook is read whole before its first row comes.
      const { height } = tables[0];
      report({ stage: "Labelling", ...(height ? { done, total: height } : { done: read, total: file.size }) });
      yield { columns: [...columns, ...freshColumnNames(["predicted", "confidence"], columns)], rows };
    }
  }

  const format = tables[0].format === "xlsx" ? "xlsx" : "csv";
  const pieces: BlobPart[] = [];
  for await (const piece of writeTable(labelled(), { format })) pieces.push(piece as BlobPart);
  if (done === 0) throw new Error(`${file.name} has no rows.`);
  return {
    download: new File(pieces, `${stem(file)}-labelled.${format}`),
    notes: [
      `Labelled ${done.toLocaleString("en")} rows with the ${name} model.`,
      ...tables.flatMap(({ notes }) => notes),
    ],
    counts: [...counts].map(([label, count]) => [label ?? "nothing to judge", count]),
  };
}

async function trainOnFile({ file, options }: Job, report: Report): Promise<Outcome> {
  const { signal } = (stopper = new AbortController());
  const { checkTypos, readExamples } = await import("@urdu-sa/datasets");
  const { rows, classes, notes } = await readExamples(sourceOf(file), { ...options, multiLabel: false });
  checkTypos(classes);
  const model = await train(rows, { signal, onProgress: (progress) => void report(progress) });
  models.set("trained", async () => model);
  const { heldOutAccuracy: accuracy } = model.info;
  const score = accuracy === undefined ? "" : ` It got ${Math.round(100 * accuracy)}% of held-out rows right.`;
  return {
    download: new File([await model.save()], `${stem(file)}.model`),
    notes: [`Trained on ${model.info.rows.toLocaleString("en")} rows.${score}`, ...notes, ...model.info.notes],
    counts: classes.map(({ label, count }) => [label, count]),
  };
}

const engine = { analyze, labelFile, trainOnFile, stop: (): void => stopper.abort(new Error("Stopped.")) };
export type Engine = typeof engine;
expose(engine);
