// node installed.js scoped|all-in-one import|require
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { trial } from "./trial.js";

const [install, loader] = process.argv.slice(2);
const load = loader === "import" ? (name) => import(name) : createRequire(import.meta.url);
const libraries = {};
for (const [, key, name] of readFileSync(`${install}.js`, "utf8").matchAll(/as (\w+) from "(.+)"/g))
  libraries[key] = await load(name);

let threads = 0;
process.on("worker", () => threads++);
async function train(...given) {
  const before = threads;
  const model = await libraries.sentiment.train(...given);
  if (given[1].threads && threads === before) throw new Error("Training started no thread.");
  return model;
}
console.log(JSON.stringify(await trial({ ...libraries, sentiment: { ...libraries.sentiment, train } })));
