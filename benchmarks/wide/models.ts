import { plugin as networks } from "@urdu-sa/classifiers-dl";
import * as emotion from "@urdu-sa/emotion";
import * as sentiment from "@urdu-sa/sentiment";
import * as topic from "@urdu-sa/topic";
import { type Call, type Feature, labelsOf, textsOf } from "./feature.js";
import { CLASSES, CORPORA, type Row, SCRIPTS, TEXTS } from "./shapes.js";

const ALONE = { pretrained: false, threads: 1 };
const NETWORK = { ...ALONE, recipe: "cnn", epochs: 1, plugins: [networks] };

const inTurn =
  (call: (text: string) => Promise<unknown>) =>
  (rows: Row[]): Call =>
  async () => {
    for (const { text } of rows) await call(text);
  };

const inBatch =
  (call: (texts: string[]) => Promise<unknown>) =>
  (rows: Row[]): Call => {
    const texts = textsOf(rows);
    return () => call(texts);
  };

/** With many labels a row takes its neighbours' too, as a label with fewer rows than folds is trained another way. */
function withSeveralLabels(rows: Row[]): sentiment.MultiLabelExample[] {
  const labels = labelsOf(rows);
  const taken = Math.ceil(new Set(labels).size / 16);
  return rows.map(({ text }, at) => ({
    text,
    label: [...labels.slice(at, at + taken), ...(text.length > 60 ? ["long"] : [])],
  }));
}

export const MODELS: Feature[] = [
  { name: "`analyze`, a text a call", size: 2000, shapes: SCRIPTS, prepare: inTurn(sentiment.analyze) },
  {
    name: "`analyzeMany`",
    size: 4000,
    shapes: [...TEXTS, "long texts"],
    prepare: inBatch(sentiment.analyzeMany),
    command: "predict in.csv -o out.csv",
  },
  {
    name: "emotion",
    size: 3000,
    shapes: SCRIPTS,
    prepare: inBatch(emotion.analyzeMany),
    command: "predict in.csv -o out.csv --model emotion",
  },
  {
    name: "topic",
    size: 2000,
    shapes: SCRIPTS,
    prepare: inBatch(topic.analyzeMany),
    command: "predict in.csv -o out.csv --model topic",
  },
  {
    name: "`explain` and `votes`",
    size: 50,
    shapes: TEXTS,
    prepare: inTurn(async (text) => {
      const model = await sentiment.loadBundled();
      return [await model.explain(text), await model.votes(text)];
    }),
    command: "predict in.csv -o out.csv --explain",
  },
  {
    name: "`evaluate`",
    size: 2000,
    shapes: SCRIPTS,
    prepare: (rows) => async () => sentiment.evaluate(await sentiment.loadBundled(), rows),
    command: "evaluate in.csv",
  },
  {
    name: "`train`, `fast`",
    size: 500,
    shapes: [...CORPORA, ...TEXTS.slice(2)],
    prepare: (rows) => () => sentiment.train(rows, ALONE),
    command: "train in.csv -o out.model --no-pretrained",
  },
  {
    name: "`save` and `loadModel`",
    size: 300,
    shapes: CLASSES,
    async prepare(rows) {
      const model = await sentiment.train(rows, ALONE);
      return async () => sentiment.loadModel(await model.save());
    },
  },
  {
    name: "`compare`, two recipes, five folds",
    size: 100,
    shapes: SCRIPTS,
    prepare: (rows) => () => sentiment.compare(rows, { ...ALONE, recipes: ["fast", "svm"] }),
    command: "compare in.csv --recipe fast --recipe svm --no-pretrained",
  },
  {
    name: "several labels: train, then evaluate",
    size: 100,
    shapes: [...SCRIPTS, "10 to 100 classes"],
    prepare: (rows) => async () => {
      const examples = withSeveralLabels(rows);
      return sentiment.evaluateMultiLabel(await sentiment.train(examples, { ...ALONE, multiLabel: true }), examples);
    },
  },
  {
    name: "`cnn`: one epoch, then predict",
    size: 60,
    shapes: [...SCRIPTS, "one huge text"],
    prepare: (rows) => async () => {
      const model = await sentiment.train(rows, NETWORK);
      await model.predict(textsOf(rows));
      model.dispose();
    },
    command: "train in.csv -o out.model --recipe cnn --epochs 1",
  },
];
