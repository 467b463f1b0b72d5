// Installs and builds whatever is missing or out of date. It needs only Node and npm, and writes to standard error.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { packages, readManifest, root } from "./workspace.js";

const NOT_SOURCE = /^(node_modules|dist|\..*)$|\.(test\.ts|md)$/;

function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return Math.max(0, ...names.map((name) => lastChange(join(path, name))));
}

function step(name, { sources, outputs, message, command }) {
  const stamp = join(root, "node_modules", `.${name}-stamp`);
  const changed = String(Math.max(...sources.map((source) => lastChange(join(root, source)))));
  const present = [stamp, ...outputs].every((path) => existsSync(path));
  if (present && readFileSync(stamp, "utf8") === changed) return;

  console.error(message);
  const PATH = join(root, "node_modules", ".bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    env,
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (status !== 0) {
    console.error(`${stdout}${stderr}\nThis failed: ${command}`);
    process.exit(1);
  }
  writeFileSync(stamp, changed);
}

const { packageManager } = readManifest(root);

step("install", {
  sources: ["pnpm-lock.yaml"],
  outputs: [],
  message: "Installing dependencies…",
  command: `npx --yes ${packageManager} install --frozen-lockfile --prod=false --ignore-scripts --config.confirm-modules-purge=false`,
});
step("build", {
  sources: ["packages", "scripts/package-build.ts", "pnpm-lock.yaml", "tsconfig.base.json"],
  outputs: packages.map(({ folder }) => join(folder, "dist")),
  message: "Building…",
  command: "turbo run build --output-logs=errors-only --concurrency=100% --continue",
});
