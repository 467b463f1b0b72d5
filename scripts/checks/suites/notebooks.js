import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { root } from "../../workspace.js";
import { bin, emptyFolder, run, tools } from "../commands.js";

const folder = join(root, "examples", "notebooks");
const venv = join(tools, ".venv");

async function installJupyter() {
  await run(["python3", "-m", "venv", venv]);
  await run([join(venv, "bin", "pip"), "install", "--quiet", "nbclient==0.11.0"]);
  // What `deno jupyter --install` writes, kept out of the user's own Jupyter.
  const kernel = join(venv, "share", "jupyter", "kernels", "deno");
  const argv = [bin(tools, "deno"), "jupyter", "--kernel", "--conn", "{connection_file}"];
  mkdirSync(kernel, { recursive: true });
  writeFileSync(join(kernel, "kernel.json"), JSON.stringify({ argv, display_name: "Deno", language: "typescript" }));
}

export default function checkNotebooks() {
  let installed;
  let charts = 0;
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".ipynb"))) {
    it(name, async () => {
      await (installed ??= installJupyter());
      const output = join(emptyFolder(name), name);
      await run([join(venv, "bin", "jupyter"), "execute", name, "--timeout", "300", "--output", output], folder);
      const outputs = JSON.parse(readFileSync(output, "utf8")).cells.flatMap((cell) => cell.outputs ?? []);
      charts += outputs.filter(({ data }) => data?.["image/svg+xml"]).length;
    });
  }
  // Not cell by cell: now and then a cell's last output from Deno does not reach the client.
  it("they draw charts", () => assert.ok(charts > 0));
}
