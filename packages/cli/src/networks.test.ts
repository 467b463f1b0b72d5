// These need the networks' plugin beside the front door, and only the command line has both.
import { createRequire } from "node:module";
import { cnn, fasttext, lstm, onText, plugin, rnn } from "@urdu-sa/classifiers-dl";
import { sampleRows } from "@urdu-sa/core/conformance";
import { stacking, voting } from "@urdu-sa/ensemble-mle";
import { evaluate, loadModel, train } from "@urdu-sa/sentiment";
import { expect, test, vi } from "vitest";

const requireAsNetworks = createRequire(createRequire(import.meta.url).resolve("@urdu-sa/classifiers-dl"));
const tf = requireAsNetworks("@tensorflow/tfjs-core");
const gradients = vi.spyOn(tf.engine(), "gradients");

const { inputs, labels } = sampleRows("text", 120);
const rows = inputs.map((text, row) => ({ text, label: "abc"[labels[row]] }));
const tiny = { dimensions: 6, epochs: 3, batchSize: 30, learningRate: 0.05, wordDropout: 0, embeddingDropout: 0.1 };
const members = [cnn({ ...tiny, filters: 8, hidden: [] }), lstm({ ...tiny, units: 4 }), fasttext(tiny)].map(onText);

async function trained(recipe, threads) {
  gradients.mockClear();
  const model = await train(rows, { recipe, plugins: [plugin], threads, seed: 1 });
  return { model, bytes: Buffer.from(await model.save()), stepsHere: gradients.mock.calls.length };
}

test.each([
  ["vote", voting({ members, folds: false })],
  ["stack", stacking({ members, folds: 2, guard: false, top: rnn({ ...tiny, units: 4 }) })],
])("a %s of networks trains on the threads, to the same file as inline, and loads", async (_, recipe) => {
  const [pooled, inline] = [await trained(recipe, 2), await trained(recipe, 1)];
  expect([pooled.stepsHere, inline.stepsHere > 0]).toEqual([0, true]);
  expect(pooled.bytes.equals(inline.bytes)).toBe(true);
  const loaded = await loadModel(pooled.bytes, { plugins: [plugin] });
  expect(await loaded.predict(inputs)).toEqual(await inline.model.predict(inputs));
  expect((await evaluate(loaded, rows)).accuracy).toBeGreaterThan(0.8);
});

test("on a back end that the app chose, every member trains on the calling thread", async () => {
  requireAsNetworks("@tensorflow/tfjs-backend-cpu");
  await tf.setBackend("cpu");
  const { model, stepsHere } = await trained(voting({ members: [members[0], members[2]], folds: false }), 2);
  expect(stepsHere).toBe(2 * tiny.epochs * (rows.length / tiny.batchSize));
  expect(tf.getBackend()).toBe("cpu");
  expect((await evaluate(model, rows)).accuracy).toBeGreaterThan(0.8);
});
