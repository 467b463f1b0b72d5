// Lets the training scripts import source files that use `?raw`, which the build and the tests already understand.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export function load(url, context, next) {
  if (!new URL(url).searchParams.has("raw")) return next(url, context);
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), "utf8"))};`;
  return { format: "module", source, shortCircuit: true };
}
