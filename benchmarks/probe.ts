// Runs a file of probes/ in a fresh Node process with no loader, as a user's own program would run.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Returns the compiled probe's path. */
export function compileProbe(name: string): string {
  const outfile = here(`node_modules/.cache/${name}.mjs`);
  const options = { outfile, bundle: true, packages: "external", platform: "node", format: "esm" } as const;
  buildSync({ entryPoints: [here(`probes/${name}.ts`)], logLevel: "error", ...options });
  return outfile;
}

/** Arguments for `sh`. A child inherits its parent's peak memory, so a small shell stands between. */
export const underShell = (...command: string[]): string[] => ["-c", '"$@"; exit $?', "sh", ...command];

/** The probe reads `input` as JSON from standard input, and prints its result as JSON. */
export function runProbe<T>(name: string, input: unknown): T {
  const options = { input: JSON.stringify(input), encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  return JSON.parse(execFileSync("sh", underShell(process.execPath, compileProbe(name)), options)) as T;
}
