// Every timing takes a newly loaded model, so that none profits from words that an earlier one met.
import { readFileSync } from "node:fs";
import { type Model, loadModel } from "@urdu-sa/sentiment";

const { file, texts, warmUp } = JSON.parse(readFileSync(0, "utf8")) as {
  file: string;
  texts: string[];
  warmUp: string[];
};
const load = (): Promise<Model> => loadModel<Model>(readFileSync(file));

async function rate(model: Model, batch: string[]): Promise<number> {
  const start = performance.now();
  await model.predict(batch);
  return (1000 * batch.length) / (performance.now() - start);
}

const start = performance.now();
const first = await load();
const loadMs = performance.now() - start;
const freshRate = await rate(first, texts.slice(0, 2000));
await rate(await load(), warmUp);
const warmRates: number[] = [];
for (let run = 0; run < 5; run++) warmRates.push(await rate(await load(), texts));
console.log(JSON.stringify({ loadMs, freshRate, warmRates }));
