// Every public feature at N and 10N rows: `npm run bench -- wide [library] [browser] [command] [--cpu] [WORD...]`.
// Words choose features by name. `--cpu` counts CPU time in Node. Every timing goes to standard error.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom } from "@urdu-sa/core";
import { runCommand } from "../command.js";
import { readCorpus } from "../corpora.js";
import { runProbe } from "../probe.js";
import { median, printTable, times } from "../table.js";
import { openBrowser } from "../wide/browser.js";
import type { Feature } from "../wide/feature.js";
import { FEATURES } from "../wide/features.js";
import { fileOf } from "../wide/files.js";
import { type Pools, type Row, createSupply } from "../wide/shapes.js";

/** One feature in one shape or place. Each pair is at N and at 10N. */
interface Timing {
  readonly name: string;
  readonly seconds: readonly number[];
  readonly megabytes?: readonly number[];
}

const PLACES = ["library", "browser", "command"];
const RATES = ["Urdu", "Roman", "Chromium", "command"];
const POOL = 20_000;
/** A shorter time counts as this, since one pause to collect garbage would decide its ratio. */
const LEAST_SECONDS = 0.01;

function readPools(): Pools {
  const pool = (...corpora: string[]): Row[] => {
    const rows = corpora.flatMap((name) => [...readCorpus(name, "train"), ...readCorpus(name, "test")]);
    return createRandom(0).shuffle(rows).slice(0, POOL);
  };
  return { urdu: pool("sau18", "urdu-products", "urdu-tweets"), roman: pool("rusa19", "multisenti", "daraz") };
}

function inLibrary(at: number, pools: Pools, cpu: boolean): Timing[] {
  const passes = runProbe<{ seconds: number[]; megabytes: number }[]>("wide", { at, pools, cpu });
  return FEATURES[at].shapes.map((name, shape) => ({
    name,
    seconds: passes.map(({ seconds }) => seconds[shape]),
    megabytes: passes.map(({ megabytes }) => megabytes),
  }));
}

async function asCommand({ command, size }: Feature, pools: Pools, folder: string, cpu: boolean): Promise<Timing[]> {
  if (!command) return [];
  const format = /\bin\.(\w+)/.exec(command)?.[1] as "csv";
  const args = command.split(" ").map((word) => (/^(in|out)\./.test(word) ? join(folder, word) : word));
  const costs = [];
  for (const scale of [1, 10]) {
    writeFileSync(join(folder, `in.${format}`), await fileOf(createSupply(pools).urdu(size * scale), format));
    costs.push(runCommand(args));
  }
  const seconds = costs.map((cost) => (cpu ? cost.cpuSeconds : cost.seconds));
  return [{ name: "command", seconds, megabytes: costs.map(({ megabytes }) => megabytes) }];
}

const slowing = ({ seconds: [small, large] }: Timing): number => large / Math.max(small, LEAST_SECONDS);

function summary({ name, size }: Feature, timings: readonly Timing[]): Record<string, string | number> {
  const rate = (column: string): string | number => {
    const timing = timings.find((one) => one.name === column);
    return timing ? Number(((10 * size) / timing.seconds[1]).toPrecision(2)) : "";
  };
  const memories = timings.flatMap(({ megabytes }) => (megabytes ? [megabytes] : []));
  const steepest = timings.reduce((a, b) => (slowing(b) > slowing(a) ? b : a));
  return {
    feature: name,
    "10N": (10 * size).toLocaleString("en"),
    ...Object.fromEntries(RATES.map((column) => [column, rate(column).toLocaleString("en")])),
    "time at 10N": times(slowing(steepest)),
    "steepest in": steepest.name,
    ...(memories.length > 0 && {
      "memory at 10N": times(Math.max(...memories.map(([small, large]) => large / small))),
      "peak MB": Math.max(...memories.flat()).toFixed(0),
    }),
  };
}

function startUp(cpu: boolean): Record<string, string>[] {
  return [["--version"], ["predict", "--text", "bohat acha hai"]].map((args) => {
    const costs = Array.from({ length: 5 }, () => runCommand(args));
    const seconds = median(costs.map((cost) => (cpu ? cost.cpuSeconds : cost.seconds)));
    return { command: `\`${args.slice(0, 2).join(" ")}\``, ms: (1000 * seconds).toFixed(0) };
  });
}

export async function run(args: string[]): Promise<void> {
  const cpu = args.includes("--cpu");
  const words = args.filter((word) => !word.startsWith("--") && !PLACES.includes(word));
  const asked = (place: string): boolean => args.includes(place) || !args.some((word) => PLACES.includes(word));
  const pools = readPools();
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  const browser = asked("browser") ? await openBrowser(pools) : undefined;
  const summaries = [];
  try {
    for (const [at, feature] of FEATURES.entries()) {
      if (words.length > 0 && !words.some((word) => feature.name.includes(word))) continue;
      const timings = [
        ...(asked("library") ? inLibrary(at, pools, cpu) : []),
        ...(browser ? [{ name: "Chromium", seconds: await browser.time(at) }] : []),
        ...(asked("command") ? await asCommand(feature, pools, folder, cpu) : []),
      ];
      if (timings.length > 0) summaries.push(summary(feature, timings));
      const each = timings.map(
        ({ name, seconds }) => `${name} ${seconds.map((time) => Math.round(1000 * time)).join("/")}`,
      );
      console.error(`${feature.name}, ms at N/10N: ${each.join("; ")}`);
    }
  } finally {
    await browser?.close();
    rmSync(folder, { recursive: true });
  }
  printTable("Rows a second, and growth from N to 10N", summaries);
  if (asked("command") && words.length === 0) printTable("The command line, from start to exit", startUp(cpu));
}
