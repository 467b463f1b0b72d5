import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { logisticRegression } from "@urdu-sa/classifiers-ml";
import {
  type Executor,
  type Texts,
  type TokenRows,
  defineFeaturizer,
  defineLearner,
  denseMatrix,
  inlineExecutor,
} from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { afterAll, describe, expect, test } from "vitest";
import { BUILT_IN } from "../built-in.js";
import { accurateCost, loadModel, train } from "../index.js";
import { singleJob } from "./single-job.js";

// Stand-ins for the kinds of @urdu-sa/classifiers-dl, which this package does not depend on.
let encoded = 0;
const letters = (texts: Texts) =>
  denseMatrix(texts.map((text) => [..."zچعخbبkدق"].map((letter) => text.split(letter).length)));
const encoder = defineFeaturizer({
  kind: "dl/frozen-encoder",
  accepts: ["text"],
  produces: "dense",
  fit: () => ({ state: null }),
  transform: () => ({ apply: (texts: Texts) => ((encoded += texts.length), letters(texts)) }),
});
const networks = ["dl/cnn", "dl/bigru"].map((kind) =>
  defineLearner({
    kind,
    accepts: ["tokens"],
    fit: () => null,
    classifier: () => ({ predict: ({ rows }: TokenRows) => denseMatrix(Array(rows).fill([0.8, 0.1, 0.1])) }),
  }),
);
const plugins = [{ kinds: [encoder, ...networks] }];

const { inputs, labels } = sampleRows("text", 120);
const rows = inputs.map((text, row) => ({ text, label: "abc"[labels[row]] }));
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

test("accurate encodes each text once, and is not misled by members that know nothing", async () => {
  encoded = 0;
  const model = await train(rows, options);
  expect(encoded).toBe(rows.length);
  const loaded = await loadModel(await model.save(), { plugins });
  const answers = await loaded.predict(["zabardast فون اچھا", "bekar hai خراب"]);
  expect(answers.map(({ label }) => label)).toEqual(["a", "b"]);
});

test("accurate says what to import", () =>
  expect(train(rows, { recipe: "accurate" })).rejects.toThrow(/Install @urdu-sa\/classifiers-dl/));

test("its cost grows with the text", () => {
  const minutes = (count: number) => accurateCost(Array(count).fill({ text: "x".repeat(100) })).coreMinutes;
  expect(minutes(1)).toBe(1);
  expect(minutes(1_000_000) / minutes(100_000)).toBeCloseTo(10, 1);
});

test("an interrupted run goes on from its checkpoints, to the same model", async () => {
  const whole = counting();
  const expected = await (await train(rows, { ...options, executor: whole })).save();
  const checkpoints = join(root, "jobs");
  const jobsOf = async (on = rows) => {
    const executor = counting();
    const file = await (await train(on, { ...options, checkpoints, executor })).save();
    if (on === rows) expect(Buffer.compare(file, expected)).toBe(0);
    return executor.jobs;
  };
  await expect(train(rows, { ...options, checkpoints, executor: counting(whole.jobs - 1) })).rejects.toThrow(
    "Power cut",
  );
  // Jobs that ended just before the failure may still be writing.
  const kept = () => readdirSync(checkpoints).filter((name) => name.endsWith(".job"));
  await expect.poll(kept, { timeout: 20_000 }).toHaveLength(whole.jobs - 1);
  encoded = 0;
  expect(await jobsOf()).toBe(1);
  expect(encoded).toBe(0);
  writeFileSync(join(checkpoints, kept()[0]), "damaged");
  expect(await jobsOf()).toBe(1);
  expect(await jobsOf([{ ...rows[0], label: "b" }, ...rows.slice(1)])).toBeGreaterThanOrEqual(15);
});

describe("singleJob", () => {
  const learner = singleJob({ features: encoder(), learner: logisticRegression() });
  for (const { name, run } of conformanceChecks(learner, sampleRows("text"), [...BUILT_IN, ...plugins]))
    test(name, run);
});
