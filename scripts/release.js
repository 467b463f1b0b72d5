// Turns the pending changesets into the next version. The packages share it, so they share one changelog too.
import { execSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.js";

const PLAN = "node_modules/.release-plan.json";
const npm = (script) => execSync(`npm run --silent ${script}`, { cwd: root, stdio: "inherit" });
const read = (path) => readFileSync(join(root, path), "utf8");

if (!readdirSync(join(root, ".changeset")).some((file) => file.endsWith(".md"))) {
  console.error("There is nothing to release. Record a change with `npm run changeset`.");
  process.exit(1);
}

npm(`changeset -- status --output ${PLAN}`);
const { changesets, releases } = JSON.parse(read(PLAN));
const next = releases.find(({ name }) => name === "@urdu-sa/sentiment");
const notes = changesets.map(({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}`).join("\n");
const changelog = read("CHANGELOG.md").replace(/^## /m, () => `## ${next.newVersion}\n\n${notes}\n\n## `);
npm("changeset -- version");
writeFileSync(join(root, "CHANGELOG.md"), changelog);
npm("sync");
