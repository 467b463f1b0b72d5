import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = (path: string): string => fileURLToPath(new URL(`on-demand/${path}`, import.meta.url));

/** Installs the packages of on-demand/ if need be, and returns a path for `createRequire`. */
export function installOnDemand(): string {
  const [list, stamp] = [here("package.json"), here("node_modules/.package-lock.json")];
  if (!existsSync(stamp) || statSync(stamp).mtimeMs < statSync(list).mtimeMs) {
    const command = "npm install --ignore-scripts --no-package-lock --no-audit --no-fund";
    execSync(command, { cwd: here(""), stdio: ["ignore", 2, 2] });
  }
  return list;
}
