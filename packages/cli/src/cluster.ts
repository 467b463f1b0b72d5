import type { Cluster } from "@urdu-sa/cluster";
import { Option } from "commander";
import { STOPS } from "./output.js";
import { loadPlugins } from "./recipes.js";
import { clearStatus } from "./terminal.js";

export interface ClusterFlags {
  readonly redis?: string;
}

// It has no parser, as the message for a value that a parser refuses would print the password.
export const redisOption = (purpose = "spread the work over the workers of this Redis"): Option =>
  new Option("--redis <url>", `${purpose}; env reads the URL from REDIS_URL`);

export const urlOf = (redis: string): string | undefined => (redis === "env" ? undefined : redis);

/** Gives `work` the cluster that `--redis` names, if any, and removes the run's data from Redis even on Ctrl-C. */
export async function withCluster<T>({ redis }: ClusterFlags, work: (cluster?: Cluster) => Promise<T>): Promise<T> {
  if (redis === undefined) return work();
  const { connect } = await import("@urdu-sa/cluster");
  const cluster = await connect({ url: urlOf(redis), plugins: await loadPlugins() });
  let stoppedBy: NodeJS.Signals | undefined;

  async function leave(): Promise<void> {
    await cluster.close();
    for (const signal of STOPS) process.off(signal, stop);
    if (!stoppedBy) return;
    clearStatus();
    process.kill(process.pid, stoppedBy);
  }
  function stop(signal: NodeJS.Signals): void {
    stoppedBy = signal;
    void leave();
  }

  for (const signal of STOPS) process.on(signal, stop);
  try {
    return await work(cluster);
  } finally {
    await leave();
  }
}
