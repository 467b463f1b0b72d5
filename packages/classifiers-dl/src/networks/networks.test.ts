import * as tf from "@tensorflow/tfjs-core";
import {
  InputError,
  ModelFileError,
  OptionError,
  TrainingError,
  argmaxRows,
  createCatalog,
  createRandom,
  denseMatrix,
  pipeline,
  range,
  rowOf,
  takeRows,
  toSparse,
} from "@urdu-sa/core";
import { conformanceChecks, sampleRows } from "@urdu-sa/core/conformance";
import { plugin as embeddings, tokenIds } from "@urdu-sa/embeddings";
import { beforeEach, describe, expect, test } from "vitest";
import { largestGap, tokenRows, useBackend } from "../fixtures/backends.js";
import {
  ann,
  bigru,
  bilstm,
  cLstm,
  cnn,
  cnnLstm,
  fasttext,
  lstm,
  onText,
  plugin,
  rnn,
  trainingHistory,
} from "../index.js";

const TINY = {
  dimensions: 6,
  epochs: 3,
  batchSize: 15,
  learningRate: 0.05,
  dropout: 0.1,
  wordDropout: 0.05,
  embeddingDropout: 0.05,
};
const LEARNERS = {
  cnn: cnn({ ...TINY, filters: 7, hidden: 6 }),
  bigru: bigru({ ...TINY, units: 5 }),
  fasttext: fasttext({ ...TINY, hidden: 6 }),
  "cnn-lstm": cnnLstm({ ...TINY, filters: 3, units: 5 }),
  rnn: rnn({ ...TINY, units: 5 }),
  lstm: lstm({ ...TINY, units: 5 }),
  ann: ann(TINY),
  bilstm: bilstm({ ...TINY, units: [5, 3], pooling: ["attention"] }),
  "c-lstm": cLstm({ ...TINY, units: 5, filters: 9 }),
};
const tokens = sampleRows("tokens");
const accuracy = async (classifier, { inputs, labels }) =>
  argmaxRows(await classifier.predict(inputs)).filter((label, row) => label === labels[row]).length / labels.length;

await useBackend("wasm");
beforeEach(() => useBackend("wasm"));

async function withoutLeaks(work) {
  const held = () => [tf.memory().numTensors, tf.backend().numDataIds()];
  const before = held();
  await work();
  expect(held()).toEqual(before);
}

describe.each(Object.entries(LEARNERS))("%s", (name, learner) => {
  for (const check of conformanceChecks(learner, tokens, [plugin])) test(check.name, () => withoutLeaks(check.run));

  test.each(["sparse", "dense"])("it learns from %s rows", async (type) => {
    const classifier = await learner.fit(sampleRows(type, 300));
    expect(await accuracy(classifier, sampleRows(type, 60, 2))).toBeGreaterThan(0.7);
  });

  test("it is a recipe with an epochs option", () => {
    expect(plugin.recipes[name]().description.options.learner).toMatchObject({
      kind: `dl/${name}`,
      options: { epochs: expect.any(Number) },
    });
  });
});

describe.each([
  ["text", onText(LEARNERS.cnn)],
  ["sparse", LEARNERS.ann],
  ["dense", LEARNERS.rnn],
])("on %s rows", (type, learner) => {
  for (const check of conformanceChecks(learner, sampleRows(type), [plugin, embeddings]))
    test(check.name, () => withoutLeaks(check.run));
});

describe("training", () => {
  test("the defaults learn from a few dozen rows", async () => {
    const classifier = await plugin.recipes.lstm().fit(sampleRows("text", 45));
    expect(await accuracy(classifier, sampleRows("text", 60, 2))).toBeGreaterThan(0.9);
  });

  test("it stops early, and keeps the best epoch's weights", async () => {
    const random = createRandom(1);
    const texts = Array.from(range(240), (row) => [row + 1, 1 + random.below(240)]);
    const noise = { inputs: tokenRows(texts, 241), labels: range(240).map(() => random.below(2)), classes: 2 };
    const options = { dimensions: 8, learningRate: 0.05, patience: 2, subwords: 0 };
    const stopped = await ann({ ...options, epochs: 50 }).fit(noise);
    const { epochs, keptEpoch } = trainingHistory(stopped);
    const losses = epochs.map(({ heldOutLoss }) => heldOutLoss);
    expect(keptEpoch).toBe(1 + losses.indexOf(Math.min(...losses)));
    expect(epochs).toHaveLength(keptEpoch + 2);
    expect(epochs.at(-1).loss).toBeLessThan(epochs[0].loss);
    expect(stopped.state.weights).toEqual((await ann({ ...options, epochs: keptEpoch }).fit(noise)).state.weights);
  });

  test("class weights and row weights move the answer for rows that look alike", async () => {
    const data = {
      inputs: denseMatrix(Array(40).fill([1])),
      labels: range(40).map((row) => Number(row < 10)),
      classes: 2,
    };
    const share = async (options, weights) => {
      const classifier = await ann({ ...TINY, epochs: 60, batchSize: 40, dropout: 0, ...options }).fit({
        ...data,
        weights,
      });
      return (await classifier.predict(data.inputs)).values[1];
    };
    expect(await share({})).toBeCloseTo(0.25, 1);
    expect(await share({ classWeight: "balanced" })).toBeCloseTo(0.5, 1);
    expect(
      await share(
        {},
        Float64Array.from(data.labels, (label) => 1 + 8 * label),
      ),
    ).toBeCloseTo(0.75, 1);
    await expect(share({ classWeight: [0, 0] })).rejects.toThrow("Every row has weight 0");
  });

  test("another seed gives another model, and fits at the same time do not disturb each other", async () => {
    const weights = async (seed) => (await LEARNERS.bigru.fit(tokens, { seed })).state.weights;
    const [first, second] = await Promise.all([weights(1), weights(2)]);
    expect(first).toEqual(await weights(1));
    expect(first).not.toEqual(second);
  });

  test("progress rises to its total", async () => {
    const seen = [];
    await LEARNERS.cnn.fit(tokens, { onProgress: (progress) => seen.push(progress) });
    expect(seen.map(({ done }) => done)).toEqual(Array.from(range(18), (step) => 15 * (step + 1)));
    expect(seen.at(-1)).toEqual({ stage: "cnn", done: 270, total: 270 });
  });

  test("cancelling stops it and frees everything", () =>
    withoutLeaks(async () => {
      const controller = new AbortController();
      const fit = LEARNERS.lstm.fit(tokens, { signal: controller.signal, onProgress: () => controller.abort() });
      await expect(fit).rejects.toMatchObject({ name: "AbortError" });
    }));

  test.each([1, 5])("a loss that turns NaN says what to change, and frees everything (%i steps)", (epochs) =>
    withoutLeaks(async () => {
      const error = await cnn({ ...TINY, epochs, batchSize: 90, learningRate: 1e30 })
        .fit(tokens)
        .catch((thrown) => thrown);
      expect(error).toBeInstanceOf(TrainingError);
      expect(error.message).toMatch(/NaN or infinite.*Lower learningRate \(it is 1e\+30\)/);
    }),
  );
});

describe("inputs", () => {
  test("a long text is read to its end, as the mean of its windows", async () => {
    const classifier = await cnn({ ...TINY, filters: 7, window: 4 }).fit(tokens);
    const of = (texts) => classifier.predict({ ...tokenRows(texts, 0), vocabulary: tokens.inputs.vocabulary });
    const answers = await of([
      [0, 9, 1, 3, 10, 4],
      [0, 9, 1],
      [3, 10, 4],
    ]);
    const mean = rowOf(answers, 1).map((value, c) => (value + rowOf(answers, 2)[c]) / 2);
    expect(largestGap(rowOf(answers, 0), mean)).toBeLessThan(1e-9);
    expect(largestGap(rowOf(answers, 1), mean)).toBeGreaterThan(0.1);
  });

  test("empty texts, unseen words and words like __proto__ are ordinary", async () => {
    const data = {
      inputs: ["__proto__", "constructor", "", "__proto__"],
      labels: Int32Array.of(0, 1, 2, 0),
      classes: 3,
    };
    const classifier = await onText(bigru({ ...TINY, units: 5, epochs: 40, wordDropout: 0 })).fit(data);
    expect([...argmaxRows(await classifier.predict(["constructor", "__proto__", "", "toString"]))]).toEqual([
      1, 0, 2, 2,
    ]);
  });

  test("subwords carry a word's meaning to a new spelling", async () => {
    const words = ["zabardast", "zabardastt", "zbardast", "bakwas", "bakwaas", "bakwass"];
    const classifier = await onText(ann({ ...TINY, epochs: 40 })).fit({
      inputs: words,
      labels: Int32Array.of(0, 0, 0, 1, 1, 1),
      classes: 2,
    });
    expect([...argmaxRows(await classifier.predict(["zaberdast", "bkwas"]))]).toEqual([0, 1]);
  });

  test("in rows sorted by label, the words that a full vocabulary leaves out say nothing of the label", async () => {
    const texts = Array.from(range(400), (row) => [row + 1]);
    const sorted = { inputs: tokenRows(texts, 402), labels: range(400).map((row) => Number(row >= 200)), classes: 2 };
    const options = { ...TINY, batchSize: 400, epochs: 30, vocabulary: 200, subwords: 0, wordDropout: 0, holdOut: 0 };
    const classifier = await ann(options).fit(sorted);
    expect(Math.abs((await classifier.predict(tokenRows([[401]], 402))).values[1] - 0.5)).toBeLessThan(0.15);
  });

  test("rows with another vocabulary get the same answers", async () => {
    const classifier = await LEARNERS.lstm.fit(tokens);
    const { vocabulary, ids } = tokens.inputs;
    const renamed = {
      ...tokens.inputs,
      vocabulary: vocabulary.toReversed(),
      ids: ids.map((id) => vocabulary.length - 1 - id),
    };
    expect(await classifier.predict(renamed)).toEqual(await classifier.predict(tokens.inputs));
  });

  test("the order of a sparse row's entries does not matter", async () => {
    const data = sampleRows("sparse");
    const classifier = await LEARNERS["cnn-lstm"].fit(data);
    const row = takeRows(data.inputs, Int32Array.of(0));
    const reversed = { ...row, indices: row.indices.toReversed(), values: row.values.toReversed() };
    expect(await classifier.predict(reversed)).toEqual(await classifier.predict(row));
    expect((await classifier.predict(toSparse(denseMatrix([Array(row.columns).fill(0)])))).rows).toBe(1);
  });

  test("the scale of sparse values does not matter", async () => {
    const data = sampleRows("sparse");
    const small = { ...data.inputs, values: data.inputs.values.map((value) => value / 1024) };
    const answers = async (inputs) => (await LEARNERS.lstm.fit({ ...data, inputs })).predict(inputs);
    expect(largestGap((await answers(small)).values, (await answers(data.inputs)).values)).toBeLessThan(1e-4);
  });

  const vectors = {
    words: ["good", "bad", "great", "awful"],
    dimensions: 2,
    values: Float32Array.of(1, 0, 0, 1, 0.9, 0, 0, 0.9),
  };
  const pair = { inputs: ["good", "bad"], labels: Int32Array.of(0, 1), classes: 2 };

  test("frozen vectors stay as they are, and cover words that training never saw", async () => {
    const classifier = await onText(lstm({ ...TINY, units: 4, epochs: 30, vectors, freeze: true })).fit(pair);
    expect(classifier.state.classifier.state.weights.embedding.subarray(2).toSorted()).toEqual(
      vectors.values.toSorted(),
    );
    expect([...argmaxRows(await classifier.predict(["awful", "great"]))]).toEqual([1, 0]);
  });

  test("tuned vectors move, and the caller's do not", async () => {
    const before = vectors.values.slice();
    const classifier = await onText(lstm({ ...TINY, units: 4, vectors })).fit(pair);
    expect(classifier.state.classifier.state.weights.embedding.subarray(2).toSorted()).not.toEqual(before.toSorted());
    expect(vectors.values).toEqual(before);
  });

  test("word2vec can be trained on the rows first", async () => {
    const learner = pipeline(
      tokenIds(),
      cnn({ ...TINY, epochs: 8, filters: 7, word2vec: { minCount: 1, subsample: 0 } }),
    );
    expect(await accuracy(await learner.fit(sampleRows("text")), sampleRows("text", 60, 2))).toBeGreaterThan(0.9);
  });
});

describe("bad calls", () => {
  test.each([
    [() => cnn({ epochs: 0 }), "dl/cnn: epochs must be >=1, but is 0"],
    [() => cnn({ units: 3 }), "there is no option units"],
    [() => lstm({ units: [4, 0] }), "units.1 must be >=1"],
    [() => lstm({ freeze: true }), "freeze needs vectors or word2vec"],
  ])("options are checked: %#", (make, message) => expect(make).toThrow(message));

  test("sizes and inputs that cannot work are refused", async () => {
    await expect(rnn({ stepWidth: 4 }).fit(sampleRows("dense"))).rejects.toThrow(
      "must divide the 14 columns, but is 4",
    );
    await expect(bilstm({ units: [4096, 4096] }).fit(tokens)).rejects.toThrow(/limit is 150000000/);
    await expect(rnn({ word2vec: {} }).fit(sampleRows("dense"))).rejects.toThrow(OptionError);
    const classifier = await LEARNERS.ann.fit(tokens);
    await expect(classifier.predict(sampleRows("dense").inputs)).rejects.toThrow(
      "trained on tokens rows, but was given dense",
    );
    await expect(classifier.predict(tokenRows([[99]], 3))).rejects.toThrow("id 99, but ids run from 0 to 2");
    await expect(classifier.predict({ ...tokenRows([[1]], 3), offsets: Int32Array.of(0, 9) })).rejects.toThrow(
      InputError,
    );
  });

  test("a model whose weights do not fit its layers is refused", () =>
    withoutLeaks(async () => {
      const saved = (await LEARNERS.ann.fit(tokens)).save();
      saved.state.weights["1.bias"] = new Float32Array(1);
      await expect(createCatalog([plugin]).classifier(saved).predict(tokens.inputs)).rejects.toThrow(ModelFileError);
    }));
});

test("disposing during a prediction lets it finish, and frees the weights then", () =>
  withoutLeaks(async () => {
    const classifier = await LEARNERS.bigru.fit(tokens);
    const expected = await classifier.predict(tokens.inputs);
    const answers = classifier.predict(tokens.inputs);
    classifier.dispose();
    expect(await answers).toEqual(expected);
  }));

test("a back end that the app chose is kept, and gives the same model", async () => {
  const learner = cnnLstm({ ...TINY, filters: 3, units: 5, epochs: 1 });
  const classifier = await learner.fit(tokens);
  const expected = await classifier.predict(tokens.inputs);
  await tf.setBackend("cpu");
  expect(largestGap((await classifier.predict(tokens.inputs)).values, expected.values)).toBeLessThan(1e-5);
  await withoutLeaks(async () => {
    const twin = await learner.fit(tokens);
    expect(largestGap((await twin.predict(tokens.inputs)).values, expected.values)).toBeLessThan(1e-3);
    twin.dispose();
  });
  expect(tf.getBackend()).toBe("cpu");
});
