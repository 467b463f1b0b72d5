import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { root } from "../workspace.js";

export const tools = join(root, "scripts", "checks");

// An outside app must not see the checkout's programs, or the settings of the `npm run` that started this.
const outside = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(package|lifecycle)|npm_config_local|INIT_CWD)/.test(name),
);
const ENV = {
  ...Object.fromEntries(outside),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  npm_config_audit: "false",
  npm_config_fund: "false",
  DENO_NO_UPDATE_CHECK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
};

/** A program of one of the folders that hold a node_modules. */
export const bin = (folder, name) => join(folder, "node_modules", ".bin", name);

function start([program, ...args], cwd, env) {
  const child = spawn(program, args, { cwd, env: { ...ENV, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const said = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (said[stream] += text));
  const ended = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
  const failure = () => new Error(`${[program, ...args].join(" ")} failed in ${cwd}:\n${said.stdout}${said.stderr}`);
  return { child, said, ended, failure };
}

/** Gives the standard output, and throws with all that was said if the command fails. */
export async function run(command, cwd = root, env = {}) {
  const { said, ended, failure } = start(command, cwd, env);
  if ((await ended) !== 0) throw failure();
  return said.stdout;
}

/** Starts a server for the length of a test, and gives the address that it prints. */
export function serve(test, command, cwd, env = {}) {
  const { child, said, ended, failure } = start(command, cwd, env);
  test.after(() => child.kill());
  return new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(stripVTControlCharacters(said.stdout));
      if (address) resolve(address[0]);
    });
    ended.then(() => reject(failure()), reject);
  });
}

const scratch = mkdtempSync(join(tmpdir(), "urdu-sa-check-"));
process.on("exit", (status) => {
  if (status === 0) rmSync(scratch, { recursive: true, force: true });
  else console.error(`The folders of this run are kept in ${scratch}`);
});

/** An empty folder outside the checkout. */
export function emptyFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}
