// Runs the command line as a whole process, and says what it cost.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { underShell } from "./probe.js";

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

const BIN = fileURLToPath(new URL("../packages/cli/dist/bin.js", import.meta.url));
const REPORT_USAGE = `import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export function runCommand(args: readonly string[]): Cost {
  const command = [
    process.execPath,
    "--import",
    `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`,
    BIN,
    ...args,
  ];
  const start = performance.now();
  const { status, output } = spawnSync("sh", underShell(...command), {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    env: { ...process.env, NODE_OPTIONS: undefined },
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`urdu-sa ${args.join(" ")} failed:\n${output[2]}`);
  const usage = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}
