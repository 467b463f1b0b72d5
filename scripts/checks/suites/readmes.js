import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { root } from "../../workspace.js";
import { bin, run } from "../commands.js";
import { fullApp } from "../installs.js";

const readmes = (await run(["git", "ls-files", "README.md", "*/README.md", "CONTRIBUTING.md"]))
  .split("\n")
  .filter(Boolean);

/** Each ts block is a whole program. */
export default function checkReadmes() {
  for (const readme of readmes) {
    [...readFileSync(join(root, readme), "utf8").matchAll(/^```ts\n(.*?)^```/gms)].forEach(([, code], at) => {
      it(`${readme}, block ${at + 1}`, async () => {
        const app = await fullApp();
        const file = `${readme.replaceAll("/", "-")}-${at + 1}.mts`;
        writeFileSync(join(app, file), code);
        await run([bin(root, "tsx"), file], app);
      });
    });
  }
}
