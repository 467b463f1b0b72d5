// Trains one system and times its answers. natural's own tokeniser drops Urdu letters, and nlp.js's leaves Urdu
// punctuation stuck to words, so both get one that keeps every script's words, emoji, and the marks ! and ?.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Model, loadModel, train } from "@urdu-sa/sentiment";
import { timed } from "../clock.js";

interface Row {
  readonly text: string;
  readonly label: string;
}

type Predict = (texts: readonly string[]) => Promise<(string | null)[]>;

/** Gives a maker of predictors, so that the timed one has met no word of the warm-up. */
type Train = (rows: readonly Row[]) => Promise<() => Promise<Predict>>;

const { system, peers, rows, texts, warmUp } = JSON.parse(readFileSync(0, "utf8")) as {
  system: string;
  peers: string;
  rows: Row[];
  texts: string[];
  warmUp: string[];
};
const peer = createRequire(peers);
const WARM_UP_MS = 500;

const tokenize = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}|[!?؟]/gu) ?? [];

function fast(): Train {
  return async (rows) => {
    const trained = await train(rows, { pretrained: false });
    return async () => {
      const model = await loadModel<Model>(await trained.save());
      return async (texts) => (await model.predict(texts)).map(({ label }) => label);
    };
  };
}

function natural(kind: string): Train {
  const Classifier = peer("natural/lib/natural/classifiers/index.js")[kind];
  return async (rows) => {
    const classifier = new Classifier({ tokenizeAndStem: tokenize });
    for (const { text, label } of rows) classifier.addDocument(text, label);
    classifier.train();
    return async () => async (texts) => texts.map((text) => classifier.classify(text));
  };
}

function nlpJs(): Train {
  const { containerBootstrap, Tokenizer } = peer("@nlpjs/core");
  const { NluNeural } = peer("@nlpjs/nlu");
  const container = containerBootstrap();
  container.register("tokenizer-ur", Object.assign(new Tokenizer(container), { innerTokenize: tokenize }));
  return async (rows) => {
    const nlu = new NluNeural({ container, locale: "ur", log: false });
    await nlu.train(rows.map(({ text, label }) => ({ utterance: text, intent: label })));
    return async () => {
      // It answers "None" where no class scores above 0. That would always be wrong, so it counts as the largest class.
      const size = (label: string): number => rows.filter((row) => row.label === label).length;
      const [largest] = [...new Set(rows.map(({ label }) => label))].sort((a, b) => size(b) - size(a));
      return async (texts) => {
        const labels: string[] = [];
        for (const text of texts) labels.push((await nlu.process(text)).classifications[0].intent);
        return labels.map((label) => (label === "None" ? largest : label));
      };
    };
  };
}

const SYSTEMS: Record<string, () => Train> = {
  fast,
  "natural Bayes": () => natural("BayesClassifier"),
  "natural logistic": () => natural("LogisticRegressionClassifier"),
  "nlp.js": nlpJs,
};

const trainer = SYSTEMS[system]();
const [predictor, training] = await timed(() => trainer(rows));
const warm = await predictor();
for (let at = 0, end = performance.now() + WARM_UP_MS; at < warmUp.length && performance.now() < end; at += 100)
  await warm(warmUp.slice(at, at + 100));
const predict = await predictor();
const [labels, predicting] = await timed(() => predict(texts));
console.log(JSON.stringify({ labels, training, predicting }));
