// A Redis on a free loopback port, and workers and clients as processes of their own, for the tests and the benchmark.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";

const BIN = fileURLToPath(new URL("../../cli/dist/bin.js", import.meta.url));

export interface Started {
  readonly child: ChildProcess;
  readonly stdout: () => string;
  readonly stderr: () => string;
  readonly status: Promise<number | null>;
  readonly stop: (signal?: NodeJS.Signals) => Promise<unknown>;
}

export interface Server extends Started {
  readonly port: number;
  readonly url: string;
}

export interface Rig {
  /** Every process starts in it. */
  readonly folder: string;
  redis(args?: readonly string[], port?: number): Promise<Server>;
  cli(args: readonly string[], env?: NodeJS.ProcessEnv): Started;
  /** One thread, ready for jobs. */
  worker(url: string, env?: NodeJS.ProcessEnv): Promise<Started>;
  /** A connection for looking at what Redis holds. */
  inspect(url: string): Redis;
  close(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function until(holds: () => unknown): Promise<void> {
  for (let tries = 0; !(await holds()); tries++) {
    if (tries === 4000) throw new Error(`Waited in vain for ${holds}`);
    await sleep(20);
  }
}

export function createRig(): Rig {
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  const cleanups: (() => unknown)[] = [];
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("REDIS_")));

  function start(command: string, args: readonly string[], env?: NodeJS.ProcessEnv): Started {
    const child = spawn(command, args, { cwd: folder, env: { ...inherited, ...env } });
    let [stdout, stderr] = ["", ""];
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
    const status = once(child, "close").then(([code]) => code as number | null);
    const stop = (signal: NodeJS.Signals = "SIGKILL"): Promise<unknown> => (child.kill(signal), status);
    cleanups.push(stop);
    return { child, stdout: () => stdout, stderr: () => stderr, status, stop };
  }

  async function ready(started: Started, words: string): Promise<Started> {
    const output = (): string => started.stdout() + started.stderr();
    await until(() => output().includes(words) || started.child.exitCode !== null);
    if (!output().includes(words)) throw new Error(`${started.child.spawnfile} did not start: ${output()}`);
    return started;
  }

  const cli: Rig["cli"] = (args, env) => start(process.execPath, [BIN, ...args], env);

  return {
    folder,
    cli,
    async redis(args = [], given) {
      const port = given ?? (await freePort());
      const server = start("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...args]);
      return { ...(await ready(server, "Ready to accept")), port, url: `redis://127.0.0.1:${port}` };
    },
    worker: (url, env) => ready(cli(["worker", "--redis", url, "--threads", "1"], env), "Waiting for jobs"),
    inspect(url) {
      const redis = new Redis(url).on("error", () => undefined);
      cleanups.push(() => redis.disconnect());
      return redis;
    },
    async close() {
      await Promise.allSettled(cleanups.map((cleanup) => cleanup()));
      rmSync(folder, { recursive: true });
    },
  };
}
