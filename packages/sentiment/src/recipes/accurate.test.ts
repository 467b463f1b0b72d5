import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Executor,
  type Texts,
  type TokenRows,
  createRandom,
  defineFeaturizer,
  defineLearner,
  denseMatrix,
  inlineExecutor,
} from "@urdu-sa/core";
import * as v from "valibot";
import { afterAll, expect, test } from "vitest";
import { accurateCost, loadModel, train } from "../index.js";

// Stand-ins for the kinds of @urdu-sa/classifiers-dl, which this package does not depend on. The label is a number's
// remainder by 7, which the encoder knows and no n-gram shows.
let encoded: string[] = [];
const remainders = (texts: Texts) => denseMatrix(texts.map((text) => [Number(text.split(" ")[1]) % 7]));
const encoder = defineFeaturizer({
  kind: "dl/frozen-encoder",
  options: v.object({}),
  accepts: ["text"],
  produces: "dense",
  async fit(texts: Texts, _options, { executor }) {
    const encode = async () => (encoded.push(...texts), remainders(texts));
    return { state: null, outputs: await (executor.remember?.(texts, encode) ?? encode()) };
  },
  transform: () => ({ apply: remainders }),
});
const cnn = defineLearner({
  kind: "dl/cnn",
  accepts: ["tokens"],
  fit: () => null,
  classifier: () => ({ predict: ({ rows }: TokenRows) => denseMatrix(Array(rows).fill([0.8, 0.2])) }),
});
const plugins = [{ kinds: [encoder, cnn] }];

const random = createRandom(1);
const rows = Array.from({ length: 150 }, () => random.below(1e6)).map((number) => ({
  text: `acha ${number}`,
  label: number % 7 < 3 ? "low" : "high",
}));
const options = { recipe: "accurate", plugins, threads: 1 };
const root = mkdtempSync(join(tmpdir(), "urdu-sa-"));
afterAll(() => rmSync(root, { recursive: true }));

function counting(stopAt = Infinity): Executor & { jobs: number } {
  const executor = {
    jobs: 0,
    run: ((job, context) =>
      ++executor.jobs > stopAt
        ? Promise.reject(new Error("Power cut"))
        : inlineExecutor.run(job, context)) as Executor["run"],
  };
  return executor;
}

test("accurate takes in the members that help, says so, and gives the encoder Urdu script", async () => {
  encoded = [];
  const model = await train(rows, options);
  expect(encoded[0]).toMatch(/^اچھا \d+$/);
  expect(model.info.notes).toEqual([
    expect.stringMatching(/^Took in the large encoder, which lowered .* on 150 rows\.$/),
    expect.stringMatching(/^Left out the cnn/),
  ]);
  const loaded = await loadModel(await model.save(), { plugins });
  expect((await loaded.predict(["acha 7000", "acha 7006"])).map(({ label }) => label)).toEqual(["low", "high"]);
});

test("accurate says what to import", () =>
  expect(train(rows, { recipe: "accurate" })).rejects.toThrow(/Install @urdu-sa\/classifiers-dl/));

test("its cost follows the text, the runtime and the encoder that the rows get", () => {
  const cost = (count: number, runtime: "native" | "tfjs" = "native") =>
    accurateCost(Array(count).fill({ text: "x".repeat(100) }), runtime);
  expect(cost(1)).toEqual({ downloadMegabytes: 1120, leastCoreMinutes: 1, coreMinutes: 1 });
  expect(cost(10_001).downloadMegabytes).toBe(480);
  expect(cost(400_000).coreMinutes / cost(100_000).coreMinutes).toBeCloseTo(4, 0);
  expect(cost(10_000).leastCoreMinutes).toBeLessThan(cost(10_000).coreMinutes / 2);
  expect(cost(10_000, "tfjs").coreMinutes).toBeGreaterThan(4 * cost(10_000).coreMinutes);
});

test("an interrupted run goes on from its checkpoints, to the same model", async () => {
  const [whole, FINISHED] = [counting(), 6];
  const expected = await (await train(rows, { ...options, executor: whole })).save();
  const checkpoints = join(root, "jobs");
  const jobsOf = async (on = rows) => {
    const executor = counting();
    const file = await (await train(on, { ...options, checkpoints, executor })).save();
    if (on === rows) expect(Buffer.compare(file, expected)).toBe(0);
    return executor.jobs;
  };
  await expect(train(rows, { ...options, checkpoints, executor: counting(FINISHED) })).rejects.toThrow("Power cut");
  encoded = [];
  // Jobs that ended just before the failure may still be writing. One more file holds the encodings.
  const kept = () => readdirSync(checkpoints).filter((name) => name.endsWith(".job"));
  await expect.poll(kept, { timeout: 20_000 }).toHaveLength(FINISHED + 1);
  expect(await jobsOf()).toBeLessThanOrEqual(whole.jobs - FINISHED);
  expect(await jobsOf()).toBe(0);
  expect(encoded).toEqual([]);
  for (const name of readdirSync(checkpoints)) writeFileSync(join(checkpoints, name), "damaged");
  expect(await jobsOf()).toBeGreaterThan(20);
  expect(encoded).toHaveLength(rows.length);
  expect(
    await jobsOf([{ ...rows[0], label: rows[0].label === "low" ? "high" : "low" }, ...rows.slice(1)]),
  ).toBeGreaterThan(20);
}, 60_000);
