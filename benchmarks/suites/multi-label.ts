// Several emotions a text, on `urdu-emotions`. `test` (the default) scores the test part beside scikit-learn, and
// `folds` cross-validates on the training part, which is the one to tune by. Predicting is timed on the second half
// of the test texts, after the first.
import { type MultiLabelExample, compare, evaluateMultiLabel, train } from "@urdu-sa/sentiment";
import { corpusPath, readCorpus } from "../corpora.js";
import { runPeer } from "../python.js";
import { percent, printTable, times } from "../table.js";

const CORPUS = "urdu-emotions";
const RECIPES = ["fast", "svm"];

interface Result {
  readonly system: string;
  readonly macroF1: number;
  readonly microF1: number;
  readonly trainSeconds: number;
  readonly predictSeconds: number;
}

function rowsOf(part: "train" | "test"): MultiLabelExample[] {
  return readCorpus(CORPUS, part).map(({ text, label }) => ({ text, label: label === "none" ? [] : label.split("|") }));
}

async function ours(recipe: string): Promise<Result> {
  const [training, test] = [rowsOf("train"), rowsOf("test")];
  const start = performance.now();
  const model = await train(training, { multiLabel: true, recipe });
  const trained = performance.now();
  const texts = test.map(({ text }) => text);
  const half = texts.length >> 1;
  await model.predict(texts.slice(0, half));
  const warmed = performance.now();
  await model.predict(texts.slice(half));
  const predictSeconds = (performance.now() - warmed) / 1000;
  const { macroF1, report } = await evaluateMultiLabel(model, test);
  return { system: recipe, macroF1, microF1: report.micro.f1, trainSeconds: (trained - start) / 1000, predictSeconds };
}

async function onTestPart(): Promise<void> {
  const results: Result[] = [];
  for (const recipe of RECIPES) results.push(await ours(recipe));
  const peers = runPeer<Result>("multi-label", [corpusPath(CORPUS)]);
  const best = peers.reduce((a, b) => (b.macroF1 > a.macroF1 ? b : a));
  printTable(
    `${CORPUS}, test part (published macro-F1: 56.1; speeds against ${best.system})`,
    [...results, ...peers].map(({ system, macroF1, microF1, trainSeconds, predictSeconds }) => ({
      system,
      "macro-F1": percent(macroF1),
      "micro-F1": percent(microF1),
      training: times(best.trainSeconds / trainSeconds),
      predicting: times(best.predictSeconds / predictSeconds),
    })),
  );
}

async function onFolds(): Promise<void> {
  const { systems } = await compare(rowsOf("train"), { recipes: RECIPES, multiLabel: true });
  printTable(
    `${CORPUS}, five folds of the training part`,
    systems.map(({ name, macroF1: { estimate, low, high } }) => ({
      recipe: name,
      "macro-F1": percent(estimate),
      "95% interval": `${percent(low)} to ${percent(high)}`,
    })),
  );
}

export async function run([part = "test"]: string[]): Promise<void> {
  if (part !== "test" && part !== "folds") throw new Error(`The parts are test and folds, but "${part}" was given.`);
  await (part === "test" ? onTestPart() : onFolds());
}
