// npm run check -- [SUITE...]: tries the project from outside, the way users install and run it.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { describe } from "node:test";
import { tools } from "./commands.js";
import { tarballs } from "./installs.js";

const known = readdirSync(join(tools, "suites")).map((file) => parse(file).name);
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!asked.every((name) => known.includes(name))) {
  console.error(`The suites are ${known.join(", ")}, but this asks for ${asked.join(", ")}.`);
  process.exit(2);
}

const [lock, stamp] = [join(tools, "package-lock.json"), join(tools, "node_modules", ".package-lock.json")];
if (!existsSync(stamp) || statSync(stamp).mtimeMs < statSync(lock).mtimeMs)
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: tools, stdio: "inherit" });

// Packing writes the builds again, so nothing may be reading them.
await tarballs();

const suites = await Promise.all(asked.map(async (name) => [name, (await import(`./suites/${name}.js`)).default]));
describe("checks", { concurrency: 2 }, () => {
  for (const [name, suite] of suites) describe(name, { concurrency: 1 }, suite);
});
