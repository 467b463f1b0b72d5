import type { MessagePort } from "node:worker_threads";
import { type Catalog, MissingPluginError, type Plugin, createCatalog } from "@urdu-sa/core";
import { type PackedJob, type PackedResult, serveJob } from "@urdu-sa/core/internal";
import { BUILT_IN } from "../built-in.js";
import { type SharedRows, createReceiver } from "./shared-rows.js";

export interface Task extends Omit<PackedJob, "data"> {
  readonly data: Omit<PackedJob["data"], "inputs"> & { readonly inputs: SharedRows };
  readonly modules: readonly string[];
  readonly progress?: MessagePort;
}

/** An error loses its class and its name between threads, so the name travels beside it. */
export type Outcome = PackedResult | { readonly error: unknown; readonly name?: string };

const receive = createReceiver();
let catalog: Promise<Catalog> | undefined;

async function loadPlugin(module: string): Promise<Plugin> {
  const { plugin } = (await import(module)) as { plugin?: Plugin };
  if (!plugin) throw new MissingPluginError(`A plugin names the module ${module}, but that does not export "plugin".`);
  return plugin;
}

export default async function serve({ modules, progress, ...job }: Task): Promise<Outcome> {
  try {
    catalog ??= Promise.all(modules.map(loadPlugin)).then((plugins) => createCatalog([...BUILT_IN, ...plugins]));
    const data = { ...job.data, inputs: receive(job.data.inputs) };
    return await serveJob({ ...job, data }, await catalog, { onProgress: progress?.postMessage.bind(progress) });
  } catch (error) {
    return { error, name: (error as Error | undefined)?.name };
  } finally {
    progress?.close();
  }
}
