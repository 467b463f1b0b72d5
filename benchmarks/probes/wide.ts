// One feature, in every shape at N and then at 10N, so that the process's peak memory can be read after each.
import { readFileSync } from "node:fs";
import { timeOnce } from "../wide/feature.js";
import { FEATURES } from "../wide/features.js";
import { type Pools, createSupply } from "../wide/shapes.js";

const { at, pools, cpu } = JSON.parse(readFileSync(0, "utf8")) as { at: number; pools: Pools; cpu: boolean };
const [feature, supply] = [FEATURES[at], createSupply(pools)];

function clock(): number {
  const { user, system } = process.cpuUsage();
  return cpu ? (user + system) / 1e6 : performance.now() / 1000;
}

await timeOnce(feature, "Urdu", 1, supply, clock);
await timeOnce(feature, feature.shapes[1] ?? "Urdu", 1, supply, clock);
const passes = [];
for (const scale of [1, 10]) {
  const seconds = [];
  for (const shape of feature.shapes) seconds.push(await timeOnce(feature, shape, scale, supply, clock));
  passes.push({ seconds, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 });
}
console.log(JSON.stringify(passes));
