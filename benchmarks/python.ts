// Runs the Python peers, in a virtual environment that is made on first use. `URDU_SA_PYTHON` names another Python.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function interpreter(requirements: string): string {
  if (process.env.URDU_SA_PYTHON) return process.env.URDU_SA_PYTHON;
  const python = here(".venv/bin/python");
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", here(".venv")], { stdio: "inherit" });
  execFileSync(python, ["-m", "pip", "install", "-q", "-r", requirements], { stdio: ["ignore", 2, 2] });
  return python;
}

/** Runs `peers/NAME.py`, which needs `peers/NAME.txt`, and returns the JSON lines that it prints. */
export function runPeer<T>(name: string, args: readonly string[]): T[] {
  // These two pin OpenBLAS to an older kernel, which would slow the peer.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const output = execFileSync(interpreter(here(`peers/${name}.txt`)), [here(`peers/${name}.py`), ...args], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "inherit"],
  });
  return output
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line) as T);
}
