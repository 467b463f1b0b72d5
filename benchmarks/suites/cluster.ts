// `cluster [speed|sizes] [ROWS]`: two workers against one, and the job sizes that say where more machines stop helping.
// It needs redis-server, and Linux for other processes' CPU time and for taskset.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cnn, bigru, fasttext, onText, plugin } from "@urdu-sa/classifiers-dl";
import { type Cluster, connect } from "@urdu-sa/cluster";
import type { Executor } from "@urdu-sa/core";
import { threeTier } from "@urdu-sa/ensemble-mle";
import { type Recipe, train } from "@urdu-sa/sentiment";
import { type Rig, type Started, createRig } from "../../packages/cluster/integration/rig.js";
import { type Row, readCorpus } from "../corpora.js";
import { printTable } from "../table.js";

const NETWORK_ROWS = 5000;
const EPOCHS = 4;
const PREDICT_COPIES = 20;
const TICKS_A_SECOND = 100;
const MB = 2 ** 20;

const networks = (): Recipe =>
  threeTier({
    committees: [{ members: [bigru, cnn, fasttext].map((network) => onText(network({ epochs: EPOCHS }))) }],
  });

/** A running process's CPU seconds, or those of its children that have ended. */
function cpuSeconds(pid: number | undefined, of: "itself" | "children" = "itself"): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
  const at = of === "itself" ? 11 : 13;
  return (fields[at] + fields[at + 1]) / TICKS_A_SECOND;
}

/** A worker stands for a machine of one core. Left free, a lone one compiles and collects garbage on a second core. */
function pinToCores(workers: readonly Started[]): void {
  const allowed = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1] ?? "";
  const cores = allowed.split(",").flatMap((span) => {
    const [first, last = first] = span.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
  if (cores.length < workers.length) throw new Error(`${workers.length} workers need as many cores.`);
  workers.forEach(({ child }, at) => execFileSync("taskset", ["-apc", `${cores[at]}`, `${child.pid}`]));
}

async function withWorkers<T>(
  count: number,
  work: (cluster: Cluster, setting: { rig: Rig; url: string; workers: Started[] }) => Promise<T>,
): Promise<T> {
  const rig = createRig();
  try {
    const { url } = await rig.redis();
    const workers = await Promise.all(Array.from({ length: count }, () => rig.worker(url)));
    const cluster = await connect({ url, plugins: [plugin] });
    return await work(cluster, { rig, url, workers }).finally(cluster.close);
  } finally {
    await rig.close();
  }
}

async function speed(rows: readonly Row[]): Promise<void> {
  const options = { recipe: networks(), plugins: [plugin] };
  const local = Buffer.from(await (await train(rows, options)).save());
  const timed = (count: number): Promise<{ seconds: number; others: Record<string, string | number> }> =>
    withWorkers(count, async (executor, { workers }) => {
      pinToCores(workers);
      const pids = [process.pid, ...workers.map(({ child }) => child.pid)];
      const [start, before] = [performance.now(), pids.map((pid) => cpuSeconds(pid))];
      const model = await train(rows, { ...options, executor });
      const seconds = (performance.now() - start) / 1000;
      const [client, ...busy] = pids.map((pid, at) => cpuSeconds(pid) - before[at]);
      const same = local.equals(await model.save()) ? "yes" : "NO";
      return {
        seconds,
        others: {
          "client CPU s": client,
          "workers' CPU s": busy.map((each) => each.toFixed(1)).join(" + "),
          "same file as a local run": same,
        },
      };
    });
  const runs = [await timed(1), await timed(2)];
  printTable(
    `A committee of BiGRU, CNN and fastText on ${rows.length} rows; newly started workers, each held to one core`,
    runs.map(({ seconds, others }, at) => ({
      workers: at + 1,
      seconds,
      "of one worker's time": seconds / runs[0].seconds,
      ...others,
    })),
  );
}

function trainingSizes(name: string, recipe: Recipe, rows: readonly Row[]): Promise<Record<string, string | number>> {
  return withWorkers(1, async (cluster, { rig, url, workers: [{ child }] }) => {
    let [jobs, open, widest, longest, total] = [0, 0, 0, 0, 0];
    const executor: Executor = {
      slots: 1,
      async run(job, context) {
        widest = Math.max(widest, ++open);
        const result = await cluster.run(job, context);
        [jobs, open, longest, total] = [jobs + 1, open - 1, Math.max(longest, result.seconds), total + result.seconds];
        return result;
      },
    };
    const [clientBefore, workerBefore] = [cpuSeconds(process.pid), cpuSeconds(child.pid)];
    (await train(rows, { recipe, plugins: [plugin], executor })).dispose();
    const [client, worker] = [cpuSeconds(process.pid) - clientBefore, cpuSeconds(child.pid) - workerBefore];
    const received = Number(/total_net_input_bytes:(\d+)/.exec(await rig.inspect(url).info("stats"))?.[1]);
    return {
      recipe: name,
      rows: rows.length,
      jobs,
      "most at once": widest,
      "MB through Redis": received / MB,
      "client CPU s": client,
      "workers' CPU s": worker,
      "longest job's share": longest / total,
      // Beyond this many, the longest job or the client's own part takes longer than a thread's share of the jobs.
      "threads that help": Math.max(1, Math.round(Math.min(widest, total / longest, worker / client))),
    };
  });
}

function labellingSizes(
  name: string,
  model: Uint8Array | undefined,
  texts: readonly string[],
): Promise<Record<string, string | number>> {
  return withWorkers(1, async (_, { rig, url, workers: [{ child }] }) => {
    writeFileSync(join(rig.folder, "texts.jsonl"), texts.map((text) => `${JSON.stringify({ text })}\n`).join(""));
    if (model) writeFileSync(join(rig.folder, "model"), model);
    const [clientBefore, workerBefore] = [cpuSeconds(process.pid, "children"), cpuSeconds(child.pid)];
    const run = rig.cli([
      "predict",
      "texts.jsonl",
      "-o",
      "out.csv",
      "--redis",
      url,
      "-m",
      model ? "model" : "sentiment",
    ]);
    let peak = 0;
    const timer = setInterval(() => {
      peak = Math.max(
        peak,
        Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${run.child.pid}/status`, "utf8"))?.[1] ?? 0),
      );
    }, 50);
    run.child.once("exit", () => clearInterval(timer));
    if ((await run.status) !== 0) throw new Error(run.stderr());
    const [client, worker] = [cpuSeconds(process.pid, "children") - clientBefore, cpuSeconds(child.pid) - workerBefore];
    return {
      model: name,
      rows: texts.length,
      "client's peak MB": peak / 1024,
      "Redis's peak MB": Number(/used_memory_peak:(\d+)/.exec(await rig.inspect(url).info("memory"))?.[1]) / MB,
      "client CPU s": client,
      "workers' CPU s": worker,
      "threads that help": Math.max(1, Math.round(worker / client)),
    };
  });
}

async function sizes(all: readonly Row[], few: readonly Row[]): Promise<void> {
  printTable("Training: job sizes", [
    await trainingSizes("fast", "fast", all),
    await trainingSizes("3 networks", networks(), few),
  ]);
  const copies = (count: number): string[] => Array.from({ length: count }, () => all.map(({ text }) => text)).flat();
  const network = await train(few, { recipe: "cnn", epochs: 1, plugins: [plugin] });
  printTable("Labelling a file with `predict --redis`", [
    await labellingSizes("bundled", undefined, copies(PREDICT_COPIES)),
    await labellingSizes("bundled", undefined, copies(4 * PREDICT_COPIES)),
    await labellingSizes("cnn", await network.save(), copies(3)),
  ]);
}

export async function run([part, count]: string[]): Promise<void> {
  if (part !== undefined && part !== "speed" && part !== "sizes") throw new Error("The parts are: speed, sizes.");
  const all = readCorpus("uci-roman", "train");
  const step = Math.max(1, Math.floor(all.length / Number(count ?? NETWORK_ROWS)));
  const few = all.filter((_, at) => at % step === 0);
  if (part !== "sizes") await speed(few);
  if (part !== "speed") await sizes(all, few);
}
