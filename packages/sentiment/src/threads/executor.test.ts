// Threads run the built worker, so these tests need a build.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { complementBayes, logisticRegression, multinomialBayes } from "@urdu-sa/classifiers-ml";
import { InputError, encodeModelFile, range, zeros } from "@urdu-sa/core";
import { sampleRows } from "@urdu-sa/core/conformance";
import { bagging, threeTier } from "@urdu-sa/ensemble-mle";
import { afterAll, expect, test } from "vitest";
import { createExecutor } from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "urdu-sa-threads-"));
const here = fileURLToPath(new URL("../..", import.meta.url));
const require = createRequire(import.meta.url);
const core = pathToFileURL(require.resolve("@urdu-sa/core").replace(".cjs", ".js"));

// The probe does what the job's seed says, and remembers where it ran and what it was given.
const module = pathToFileURL(join(folder, "probe.mjs")).href;
writeFileSync(
  new URL(module),
  `import { threadId } from "node:worker_threads";
  import { InputError, defineLearner } from "${core}";
  export const probe = defineLearner({
    kind: "probe",
    accepts: ["dense", "text"],
    fit({ inputs }, _, { seed, onProgress }) {
      for (const done of [1, 2, 3]) onProgress?.({ stage: "probing", done, total: 3 });
      if (seed === 1) throw new InputError("no good", { cause: "why" });
      for (const until = Date.now() + ({ 2: 60000, 3: 110 }[seed] ?? 0); Date.now() < until; );
      return { threadId, first: inputs[0] };
    },
    classifier: () => ({ predict: () => undefined }),
  });
  export const plugin = { kinds: [probe], module: import.meta.url };`,
);
const { probe, plugin } = await import(module);
const executor = createExecutor({ threads: 2, plugins: [plugin] });
afterAll(async () => {
  await executor.close();
  rmSync(folder, { recursive: true });
});

const rows = { train: range(2), test: range(0) };
const jobOn = (inputs, seed = 0) => ({ learner: probe(), data: { inputs, labels: range(2), classes: 2 }, rows, seed });
const [small, large] = [zeros(2, 3), zeros(2, 200_000)];
const onThread = async (result) => (await result).classifier.state.threadId !== 0;

test("the same seed gives the same bytes inline and on threads", async () => {
  const sample = sampleRows("dense", 600);
  const wide = zeros(600, 420);
  wide.values.forEach((_, at) => (wide.values[at] = sample.inputs.values[Math.floor(at / 30)]));
  const data = { ...sample, inputs: wide };
  const members = [multinomialBayes(), complementBayes(), bagging({ learner: multinomialBayes(), bags: 2 })];
  const learner = threeTier({ committees: [{ members, combiner: logisticRegression() }], folds: 3 });
  const bytes = async (context) =>
    Buffer.from(encodeModelFile((await learner.fit(data, { seed: 5, ...context })).save()));
  expect((await bytes({ executor })).equals(await bytes({}))).toBe(true);
});

test("large jobs go to threads, and small ones only once their like has been slow", async () => {
  expect(await onThread(executor.run(jobOn(large)))).toBe(true);
  expect(await onThread(executor.run(jobOn(small)))).toBe(false);
  const slow = [3, 0].map((seed) => onThread(executor.run(jobOn(small, seed))));
  expect(await Promise.all(slow)).toEqual([false, true]);
});

test.each([
  ["one thread", { threads: 1, plugins: [plugin] }],
  ["a plugin without a module", { threads: 2, plugins: [{ kinds: plugin.kinds }] }],
])("%s runs inline", async (_, options) =>
  expect(await onThread(createExecutor(options).run(jobOn(large)))).toBe(false),
);

test("texts arrive whole", async () => {
  const texts = ["\ufeffاچھا \ud800\n😀", "x".repeat(100_000)];
  const result = await executor.run(jobOn(texts));
  expect([await onThread(result), result.classifier.state.first]).toEqual([true, texts[0]]);
});

test("progress arrives before the result, and errors keep their type and cause", async () => {
  const steps = [];
  await executor.run(jobOn(large), { onProgress: ({ done }) => steps.push(done) });
  expect(steps).toEqual([1, 2, 3]);
  const error = await executor.run(jobOn(large, 1)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ message: "no good", cause: "why" });
});

test("a signal stops jobs that never yield, and leaves the others running", async () => {
  const stop = new AbortController();
  const context = { signal: stop.signal, onProgress: () => stop.abort("enough") };
  const stuck = Array.from({ length: 12 }, () => executor.run(jobOn(large, 2), context).catch((reason) => reason));
  expect(await onThread(executor.run(jobOn(large)))).toBe(true);
  expect(new Set(await Promise.all(stuck))).toEqual(new Set(["enough"]));
});

test("executors share threads, which outlast one that is closed", async () => {
  const threadsOf = async () => {
    const own = createExecutor({ threads: 3, plugins: [plugin] });
    const results = await Promise.all([3, 3, 3].map((seed) => own.run(jobOn(large, seed))));
    await own.close();
    return new Set(results.map(({ classifier }) => classifier.state.threadId));
  };
  expect(await threadsOf()).toEqual(await threadsOf());
});

test("closing ends running jobs and refuses new ones", async () => {
  const own = createExecutor({ threads: 2, plugins: [plugin] });
  await expect(own.run(jobOn(large, 2), { onProgress: () => void own.close() })).rejects.toThrow("closed");
  await expect(own.run(jobOn(small))).rejects.toThrow("closed");
  expect(() => createExecutor({ threads: 0 })).toThrow("threads must be >=1, but is 0");
});

const USE = `const { probe, plugin } = await import("${module}");
  const inputs = { type: "dense", rows: 2, columns: 200000, values: new Float64Array(400000) };
  const job = { learner: probe(), data: { inputs, labels: Int32Array.of(0, 1), classes: 2 }, seed: 0 };
  const rows = { train: job.data.labels, test: new Int32Array() };
  const result = await createExecutor({ threads: 2, plugins: [plugin] }).run({ ...job, rows }, { onProgress() {} });
  console.log(result.classifier.state.threadId > 0 ? "thread" : "inline");`;
const ESM = `import { createExecutor } from "@urdu-sa/sentiment"; ${USE}`;
const CJS = `const { createExecutor } = require("@urdu-sa/sentiment"); (async () => { ${USE} })();`;
const node = async (...args) =>
  (await promisify(execFile)(process.execPath, args, { cwd: here, timeout: 30_000 })).stdout;

test.each([
  ["module", ESM],
  ["commonjs", CJS],
])("as %s, threads work and the process ends without close()", async (type, code) => {
  expect(await node(`--input-type=${type}`, "-e", code)).toBe("thread\n");
});

test("bundled into one file, jobs run inline", async () => {
  const { build } = createRequire(require.resolve("tsup"))("esbuild");
  const outfile = join(folder, "bundle.mjs");
  const stdin = { contents: ESM, resolveDir: here };
  await build({
    stdin,
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    external: [module],
    logLevel: "silent",
  });
  expect(await node(outfile)).toBe("inline\n");
});
