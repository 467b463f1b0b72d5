import { readFileSync } from "node:fs";

const texts = JSON.parse(readFileSync(0, "utf8")) as string[];
const start = performance.now();
const { analyze } = await import("@urdu-sa/sentiment");
await analyze("یہ فون اچھا نہیں ہے");
const firstMs = performance.now() - start;

const laterMs = new Float64Array(texts.length);
for (let at = 0; at < texts.length; at++) {
  const before = performance.now();
  await analyze(texts[at]);
  laterMs[at] = performance.now() - before;
}
laterMs.sort();
console.log(
  JSON.stringify({ firstMs, medianMs: laterMs[texts.length >> 1], slowMs: laterMs[Math.floor(0.99 * texts.length)] }),
);
