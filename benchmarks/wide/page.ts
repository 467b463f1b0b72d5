// What runs in the browser.
import { timeOnce } from "./feature.js";
import { FEATURES } from "./features.js";
import { type Pools, createSupply } from "./shapes.js";

const pools = (await (await fetch("/pools.json")).json()) as Pools;

/** Seconds at N and at 10N. */
export async function timeFeature(at: number): Promise<number[]> {
  const supply = createSupply(pools);
  const seconds = [];
  for (const scale of [1, 1, 10])
    seconds.push(await timeOnce(FEATURES[at], "Urdu", scale, supply, () => performance.now() / 1000));
  return seconds.slice(1);
}
