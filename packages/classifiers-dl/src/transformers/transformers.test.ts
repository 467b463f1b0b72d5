import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs-core";
import {
  type Progress,
  createCatalog,
  createRandom,
  inlineExecutor,
  pipeline,
  plugin as core,
  rowOf,
} from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { BACKENDS, largestGap, useBackend } from "../fixtures/backends.js";
import { ann, defineEncoder, fineTuned, frozenEncoder, plugin } from "../index.js";
import { openFiles } from "../node/encoder-files.js";
import { createDifferentiator } from "../training/gradients.js";
import { createWeights } from "../training/weights.js";
import { FAMILIES, type Family, tinyFiles } from "./fixtures/tiny-encoder.js";
import { frozenLayers } from "./frozen-layers.js";
import { encoderLayers } from "./layers.js";
import { openPretrained } from "./pretrained.js";
import { createCutter } from "./windows.js";

const root = mkdtempSync(join(tmpdir(), "urdu-sa-"));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(family: Family, changes: Record<string, string> = {}) {
  const folder = mkdtempSync(join(root, family));
  for (const [name, content] of Object.entries({ ...tinyFiles(family), ...changes }))
    writeFileSync(join(folder, name), content);
  return folder;
}

const weights = "model.safetensors";
const model = folderOf("bert");
const frozen = (options = {}) => frozenEncoder({ model, weights, window: 16, ...options });
const tuning = { model, window: 16, layers: 1, epochs: 6, batchSize: 12, learningRate: 0.05, dropout: 0 };
const joined = (states: readonly Float32Array[]) => states.flatMap((values) => [...values]);

describe.each(BACKENDS)("on %s", (backend) => {
  test.each(Object.keys(FAMILIES) as Family[])("%s has Python's hidden states and gradient", async (family) => {
    const kernels = await useBackend(backend);
    const { ids, states, queryGradient } = FAMILIES[family];
    const base = openPretrained(await openFiles({ model: folderOf(family), weights }, {}));
    const windows = ids.map((ids, row) => ({ ids, row, share: 1 }));
    expect(largestGap(joined(await frozenLayers(kernels, base, 2).encode(windows)), states)).toBeLessThan(1e-4);

    const embedded = Float32Array.from(joined(await frozenLayers(kernels, base, 0).encode(windows)));
    const { parameters, apply } = encoderLayers(base, 0, 2);
    const tables = createWeights(kernels, parameters, ({ initial }) => initial(createRandom(0)));
    const factors = tf.reshape(tf.cos(tf.range(0, 80)), [10, 8]);
    const { gradients } = createDifferentiator(kernels, tables, () => {})(
      (pass) => tf.sum(tf.mul(apply(kernels.upload(embedded, [10, 8]), Int32Array.of(0, 7, 10), pass), factors)),
      createRandom(0),
      0,
    );
    expect(Math.max(...queryGradient)).toBeGreaterThan(0.01);
    expect(largestGap((await gradients[0].values.data()).subarray(0, 64), queryGradient)).toBeLessThan(1e-4);
  });
});

describe("on WebAssembly", () => {
  beforeAll(() => useBackend("wasm"));

  describe("fineTuned", () => {
    for (const { name, run } of conformanceChecks(fineTuned(tuning), sampleRows("text", 48), [plugin])) test(name, run);

    test("saves only what it trained, and frees its tensors", async () => {
      const before = tf.memory().numTensors;
      const classifier = await fineTuned({ ...tuning, epochs: 1 }).fit(sampleRows("text", 12));
      await classifier.predict(["", "bekar ".repeat(100)]);
      const { tops, base } = classifier.state as { tops: object[]; base: object };
      expect(Object.keys(tops[0]).filter((name) => !/^(encoder\.layer\.1|2)\./.test(name))).toEqual([]);
      expect(base).toEqual({ model, weights, checksum: expect.stringMatching(/^[0-9a-f]{64}$/) });
      classifier.dispose();
      expect(tf.memory().numTensors).toBe(before);
    });

    test("trains all layers, and no more", async () => {
      const data = sampleRows("text", 12);
      expect((await fineTuned({ ...tuning, epochs: 1, layers: "all" }).fit(data)).state).toMatchObject({ layers: 2 });
      await expect(fineTuned({ ...tuning, layers: 3 }).fit(data)).rejects.toThrow(/at most 2 .*but is 3/);
    });
  });

  test("a frozen vector is the mean hidden state at unit length, whatever else is in the batch", async () => {
    const { outputs } = await frozen().fit(["kal", "bekar فون hai", "kal"]);
    const states = FAMILIES.bert.states.slice(56);
    const mean = states.slice(0, 8).map((value, c) => value + states[8 + c] + states[16 + c]);
    const expected = mean.map((value) => value / Math.hypot(...mean));
    for (const row of [0, 2]) expect(largestGap(rowOf(outputs, row), expected)).toBeLessThan(1e-4);
  });

  test("it averages the top layers", async () => {
    const base = openPretrained(await openFiles({ model, weights }, {}));
    const [kernels, windows] = [await useBackend("wasm"), [{ ids: [2, 11, 3], row: 0, share: 1 }]];
    const sum = new Float64Array(8);
    for (const count of [1, 2])
      joined(await frozenLayers(kernels, base, count).encode(windows)).forEach((value, at) => (sum[at % 8] += value));
    const { outputs } = await frozen({ layers: 2 }).fit(["kal"]);
    const expected = sum.map((value) => value / Math.hypot(...sum));
    expect(largestGap(outputs.values, expected)).toBeLessThan(1e-4);
  });

  test("a featurizer encodes a text once, and takes what a checkpoint kept", async () => {
    const chunks: string[][] = [];
    const remember = ({ chunk }, compute) => (chunks.push(chunk), compute());
    const [features, executor] = [frozen(), { ...inlineExecutor, remember }];
    await features.fit(["kal", "hai"], { executor });
    const { transform, outputs } = await features.fit(["bekar", "kal", "bekar"], { executor });
    expect(chunks).toEqual([["kal", "hai"], ["bekar"]]);
    expect(await transform.apply(["bekar", "kal", "bekar"])).toEqual(outputs);

    const kept = { ...inlineExecutor, remember: async () => new Float32Array(8).fill(3) };
    expect([...(await frozen().fit(["kal"], { executor: kept })).outputs.values]).toEqual(Array(8).fill(3));
  });

  test("equal encoders are opened once, and freed with the last of them", async () => {
    const [before, options] = [tf.memory().numTensors, { model: folderOf("bert") }];
    const first = await frozen(options).fit(["kal"]);
    const open = tf.memory().numTensors;
    const second = await frozen(options).fit(["hai"]);
    expect(tf.memory().numTensors).toBe(open);
    first.transform.dispose();
    first.transform.dispose();
    expect(await second.transform.apply(["kal"])).toEqual(first.outputs);
    expect(await second.transform.apply(["hai"])).toEqual(second.outputs);
    second.transform.dispose();
    expect([open > before, tf.memory().numTensors]).toEqual([true, before]);
  });

  test("a long text is read whole, in windows", async () => {
    const windows = await createCutter(await openFiles({ model, weights }, {}), 5)(["kal kal hai hai", ""]);
    expect(windows).toEqual([
      { ids: [2, 11, 11, 3], row: 0, share: 0.5 },
      { ids: [2, 14, 14, 3], row: 0, share: 0.5 },
      { ids: [2, 3], row: 1, share: 1 },
    ]);
  });

  test("a saved model refuses a base that has changed, and works once it is restored", async () => {
    const folder = folderOf("bert");
    const trained = await pipeline(frozen({ model: folder }), ann({ epochs: 1 })).fit(sampleRows("text", 12));
    const expected = await trained.predict(["bekar"]);
    const saved = trained.save();
    trained.dispose();
    const loaded = createCatalog([core, plugin]).classifier(saved);
    writeFileSync(join(folder, "tokenizer_config.json"), "{ }");
    await expect(loaded.predict(["bekar"])).rejects.toThrow(/checksum/);
    writeFileSync(join(folder, "tokenizer_config.json"), "{}");
    expect(await loaded.predict(["bekar"])).toEqual(expected);
  });

  test.each([
    [{ model: join(root, "none") }, /lacks config.json/],
    [{ model: folderOf("bert", { "config.json": '{"model_type":"gpt2"}' }) }, /bert or .* but is gpt2/],
    [{ model: folderOf("bert", { "config.json": "{" }) }, /not valid JSON/],
    [{ model: folderOf("bert", { [weights]: "<html></html>" }) }, /not a safetensors file/],
    [{ runtime: "native" }, /npm install onnxruntime-node/],
    [{ layers: 3 }, /at most 2 .*but is 3/],
    [{ layers: 2, weights: "onnx/model.onnx" }, /at most 1 for an ONNX file/],
    [{ window: 19 }, /at most 18/],
    [{ weights: "onnx/model.onnx" }, /npm install @huggingface\/transformers/],
  ])("refuses what it cannot read (%#)", (options, message) =>
    expect(frozen(options).fit(["kal"])).rejects.toThrow(message),
  );

  describe("from a hub", () => {
    afterEach(() => (vi.unstubAllEnvs(), vi.restoreAllMocks()));

    test("files are announced, cached whole and pinned to a commit", async () => {
      const [sha, files, cache] = ["a".repeat(40), tinyFiles("bert"), join(root, "cache")];
      let cutShort = true;
      const server = createServer(({ url = "", method }, response) => {
        const name = url.split(`/org/tiny/resolve/${sha}/`)[1];
        let body = Buffer.from(name ? files[name] : JSON.stringify({ sha }));
        if (cutShort && name === weights && method === "GET") body = body.subarray(0, 9);
        response.writeHead(200, { "Content-Length": body.length, Connection: "close" }).end(body);
      });
      await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
      vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
      vi.stubEnv("HF_HUB_CACHE", cache);
      vi.stubEnv("HF_TOKEN", "");
      const announce = vi.spyOn(console, "error").mockImplementation(() => {});
      const features = frozen({ model: "org/tiny" });
      await expect(features.fit(["kal"])).rejects.toThrow(/9 of the \d+ bytes.*hf download org\/tiny/);
      expect(readdirSync(join(cache, "models--org--tiny", "snapshots", sha))).toHaveLength(3);

      cutShort = false;
      const seen: Progress[] = [];
      const { transform, outputs } = await features.fit(["kal"], { onProgress: (progress) => seen.push(progress) });
      const [stage, total] = ["Downloading org/tiny/model.safetensors (0.0 MB)", files[weights].length];
      expect(announce).toHaveBeenLastCalledWith(stage);
      expect(seen).toContainEqual({ stage, done: total, total });
      expect(transform.state).toMatchObject({ base: { model: "org/tiny", revision: sha } });

      await new Promise((resolve) => server.close(resolve));
      expect((await features.fit(["kal"])).outputs).toEqual(outputs);
    });
  });
});

test("an app's pipeline sees each text once, shortest first", async () => {
  const extractor = vi.fn(async (texts: string[]) => ({ tolist: () => texts.map((text) => [text.length, 1]) }));
  const { outputs } = await defineEncoder("mine", extractor)().fit(["ccc", "a", "ccc"]);
  expect([...outputs.values]).toEqual([3, 1, 1, 1, 3, 1]);
  expect(extractor.mock.calls.map(([texts]) => texts)).toEqual([["a", "ccc"]]);
});
