// A worker's thread. Jobs run here so that the main thread stays free to tell Redis that the worker is alive.
import { deserialize } from "node:v8";
import type { MessagePort } from "node:worker_threads";
import type { Plugin } from "@urdu-sa/core";
import { type PackedJob, once, serveJob } from "@urdu-sa/core/internal";
import { type Model, type PredictOptions, type Text, loadModel } from "@urdu-sa/sentiment";
import { catalogWith } from "@urdu-sa/sentiment/internal";
import { Tinypool } from "tinypool";
import { faultOf } from "./errors.js";
import { type JobType, encode } from "./protocol.js";
import { createShelf } from "./shelf.js";

export interface Part {
  readonly key: string;
  readonly bytes: Uint8Array;
}

export interface Task {
  readonly type: JobType;
  readonly id: string;
  readonly body: Uint8Array;
  readonly parts: Readonly<Record<string, Part>>;
  readonly progress: MessagePort;
}

// The modules are those that the worker was started with. A job cannot name one.
const modules = Tinypool.workerData as readonly string[];
const loadPlugins = once(() => Promise.all(modules.map(async (module) => (await import(module)).plugin as Plugin)));
const inputs = createShelf<PackedJob["data"]["inputs"]>();
const models = createShelf<Promise<Model>>(
  (model) => void model.then(({ dispose }) => dispose()).catch(() => undefined),
);

async function fit({ body, parts, progress }: Task, plugins: Plugin[]): Promise<unknown> {
  const rows = inputs.hold(parts.inputs.key, () => deserialize(parts.inputs.bytes));
  try {
    const data = { ...deserialize(parts.targets.bytes), inputs: rows.value };
    const job = { ...deserialize(body), learner: deserialize(parts.learner.bytes), data };
    return await serveJob(job, catalogWith(plugins), { onProgress: (report) => progress.postMessage(report) });
  } finally {
    rows.release();
  }
}

async function predict({ body, parts }: Task, plugins: Plugin[]): Promise<unknown> {
  const { texts, options } = deserialize(body) as { texts: Text[]; options?: PredictOptions };
  const model = models.hold(parts.model.key, () => loadModel(deserialize(parts.model.bytes), { plugins }));
  try {
    return await (await model.value).predict(texts, options);
  } finally {
    model.release();
  }
}

/** Lets the worker find a plugin that cannot be loaded before it takes a job. */
export async function prepare(): Promise<void> {
  catalogWith(await loadPlugins());
}

/** Returns the encoded reply. */
export async function serve(task: Task): Promise<Uint8Array> {
  const { id, type, progress } = task;
  try {
    return encode({ id, value: await (type === "fit" ? fit : predict)(task, await loadPlugins()) });
  } catch (error) {
    return encode({ id, fault: faultOf(error) });
  } finally {
    progress.close();
  }
}
