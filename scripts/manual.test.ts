// The manual's links and imports, which nothing else would notice going stale.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "./workspace.js";

const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: root, encoding: "utf8" }).trim().split("\n");
const read = (path) => readFileSync(join(root, path), "utf8");
const prose = (path) => read(path).replace(/^```.*?^```/gms, "");
const anchorOf = ([, heading]) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

test.each(pages)("the links of %s lead somewhere", (page) => {
  for (const [, path, anchor] of prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(join(root, target)), target).toBe(true);
    if (anchor) expect([...prose(target).matchAll(/^#+ (.+)/gm)].map(anchorOf), target).toContain(anchor);
  }
});

test.each(pages)("the imports of %s exist", async (page) => {
  for (const [, names, name, entry = "index"] of read(page).matchAll(
    /import \{([^}]*)\} from "@urdu-sa\/([\w-]+)(?:\/(\w+))?"/g,
  )) {
    const module = await import(pathToFileURL(join(root, "packages", name, "dist", `${entry}.js`)).href);
    const values = names.split(",").map((one) => one.trim().split(" ")[0]);
    expect(
      values.filter((value) => value && value !== "type" && !(value in module)),
      name,
    ).toEqual([]);
  }
});
