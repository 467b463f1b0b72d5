// `npm run models -- sentiment|emotion|topic` rebuilds a bundled model's weights from the corpora's training parts.
import { writeFileSync } from "node:fs";
import { readCorpus } from "../benchmarks/corpora.js";
import { emotionPlan } from "./emotion.js";
import { SEED, fitModel } from "./fit.js";
import { sentimentPlan } from "./sentiment.js";
import { topicPlan } from "./topic.js";

const PLANS = new Map(Object.entries({ sentiment: sentimentPlan, emotion: emotionPlan, topic: topicPlan }));

const [name = ""] = process.argv.slice(2);
const makePlan = PLANS.get(name);

if (makePlan) {
  const plan = await makePlan((corpus) => readCorpus(corpus, "train"), SEED);
  const bytes = await (await fitModel(plan, SEED)).save();
  const file = `packages/${name}/assets/${name}.bin`;
  writeFileSync(new URL(`../${file}`, import.meta.url), bytes);
  for (const source of new Set(plan.rows.map((row) => row.source))) {
    console.log(`${source}: ${plan.rows.filter((row) => row.source === source).length} rows`);
  }
  console.log(`Wrote ${file}: ${bytes.length} bytes.`);
} else {
  console.error(`There is no model "${name}". The models are: ${[...PLANS.keys()].join(", ")}.`);
  process.exitCode = 2;
}
