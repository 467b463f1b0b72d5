// npm run saved-models -- [--replace PREFIX...]
// Saves each case that has no file yet. `--replace` makes again those whose names start with a prefix, or all of them.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { brotliCompressSync } from "node:zlib";
import { decodeModelFile, encodeModelFile } from "@urdu-sa/core";
import { FAMILIES, type Family, tinyFiles } from "../packages/classifiers-dl/src/transformers/fixtures/tiny-encoder.js";
import { CASES } from "./cases.js";
import { withSmallHelperModels } from "./helper-models.js";
import { BUNDLED, FOLDER, answersOf, answersPath, isSaved, modelPath, openModel } from "./store.js";

const { values, positionals } = parseArgs({ options: { replace: { type: "boolean" } }, allowPositionals: true });
const prefixes = values.replace && positionals.length === 0 ? [""] : positionals;
const isWanted = (name: string): boolean =>
  !isSaved(name) || (values.replace === true && prefixes.some((prefix) => name.startsWith(prefix)));
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(6)) : value;

process.chdir(FOLDER);
for (const family of Object.keys(FAMILIES).filter((family) => !existsSync(family)) as Family[]) {
  mkdirSync(family);
  for (const [file, content] of Object.entries(tinyFiles(family))) writeFileSync(`${family}/${file}`, content);
}

for (const name of [...CASES.keys(), ...BUNDLED.keys()].filter(isWanted)) {
  console.log(name);
  const saved = await CASES.get(name)?.();
  if (saved)
    writeFileSync(modelPath(name), brotliCompressSync(encodeModelFile(withSmallHelperModels(decodeModelFile(saved)))));
  writeFileSync(answersPath(name), `${JSON.stringify(await answersOf(await openModel(name)), rounded)}\n`);
}
