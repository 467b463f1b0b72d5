// Each classic learner against scikit-learn and ml.js: the same matrix, one thread on both sides.
//
//   npm run bench -- learners [text|tier|mljs]... [--corpus NAME] [--only PATTERN] [--cpu]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as ml from "@urdu-sa/classifiers-ml";
import { type Learner, type Matrix, range, rowOf, subset, toDense } from "@urdu-sa/core";
import { type Task, textTask, tierTask } from "../learners/matrices.js";
import { REPEATS, type Runs, cpuClock, repeat, runLearner, wallClock } from "../learners/timing.js";
import { runPeer } from "../python.js";
import { mean, percent, printTable, times } from "../table.js";

interface Settings {
  readonly only: string;
  readonly cpu: boolean;
}

/** The names are the keys of `ESTIMATORS` in peers/learners.py. */
type Contests = Record<string, Learner<Matrix>>;

const ON_BOTH: Contests = {
  logisticRegression: ml.logisticRegression(),
  "logisticRegression, c 10": ml.logisticRegression({ c: 10 }),
  decisionTree: ml.decisionTree(),
  randomForest: ml.randomForest(),
};

const ON_TEXT: Contests = {
  multinomialBayes: ml.multinomialBayes({ alpha: 0.3 }),
  complementBayes: ml.complementBayes({ alpha: 0.3 }),
  bernoulliBayes: ml.bernoulliBayes(),
  linearSvm: ml.linearSvm({ c: 0.2 }),
  ...ON_BOTH,
  "gradientBoosting, 3 rounds": ml.gradientBoosting({ rounds: 3 }),
  "smote, Bayes": ml.smote({ learner: ml.multinomialBayes({ alpha: 0.3 }) }),
  "calibrated Bayes": ml.calibrated({ learner: ml.complementBayes({ alpha: 0.3 }), method: "isotonic" }),
};

const ON_TIER: Contests = {
  gaussianBayes: ml.gaussianBayes(),
  ...ON_BOTH,
  gradientBoosting: ml.gradientBoosting(),
  kernelSvm: ml.kernelSvm(),
};

const hasExactAnswer = (name: string): boolean => /^(\w+Bayes|logistic)/.test(name);

function runScikitLearn(names: string[], { train, test }: Task, cpu: boolean): Runs[] {
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-learners-"));
  try {
    for (const [part, { inputs }] of Object.entries({ train, test })) {
      for (const [name, array] of Object.entries(inputs)) {
        if (ArrayBuffer.isView(array)) writeFileSync(join(folder, `${part}.${name}`), array as Uint8Array);
      }
    }
    writeFileSync(join(folder, "labels"), train.labels);
    const { type, columns } = train.inputs;
    const job = { names, exact: names.filter(hasExactAnswer), type, columns, cpu, ...REPEATS };
    writeFileSync(join(folder, "job.json"), JSON.stringify(job));
    return runPeer<Runs>("learners", [folder]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compare(ours: Runs, theirs: Runs, { test }: Task): Record<string, string | number> {
  const accuracy = ({ predicted }: Runs): string =>
    percent(
      mean(predicted.map((labels) => mean(Array.from(test.labels, (label, row) => Number(label === labels[row]))))),
    );
  const [own, other] = [Math.min(...ours.seconds), Math.min(...theirs.seconds)];
  const gaps = Array.from(theirs.probabilities ?? [], (value, at) =>
    Math.abs(value - (ours.probabilities?.[at] ?? NaN)),
  );
  return {
    Accuracy: accuracy(ours),
    "Peer's": accuracy(theirs),
    ...(gaps.length > 0 && { "Largest probability gap": gaps.reduce((a, b) => Math.max(a, b)).toExponential(0) }),
    "Training ms": Number((1000 * own).toPrecision(3)),
    "Peer's ms": Number((1000 * other).toPrecision(3)),
    Speed: times(other / own),
  };
}

const shape = ({ train: { inputs } }: Task): string => `${inputs.rows} × ${inputs.columns}`;

async function againstScikitLearn(
  title: string,
  contests: Contests,
  task: Task,
  { only, cpu }: Settings,
): Promise<void> {
  const names = Object.keys(contests).filter((name) => new RegExp(only).test(name));
  const peers = runScikitLearn(names, task, cpu);
  const rows = [];
  for (const [at, name] of names.entries()) {
    rows.push({
      Learner: name,
      ...compare(await runLearner(contests[name], task, cpu ? cpuClock : wallClock), peers[at], task),
    });
  }
  printTable(`Against scikit-learn: ${title}, ${shape(task)}`, rows);
}

function toArrays(matrix: Matrix): number[][] {
  const dense = toDense(matrix);
  return Array.from({ length: dense.rows }, (_, row) => Array.from(rowOf(dense, row)));
}

async function againstMlJs(title: string, whole: Task, { only, cpu }: Settings): Promise<void> {
  const { RIVALS } = await import("../learners/mljs.js");
  const clock = cpu ? cpuClock : wallClock;
  const table = [];
  for (const { name, learner, library, rival, rows = Infinity } of RIVALS) {
    if (!new RegExp(only).test(name)) continue;
    const step = Math.ceil(whole.train.labels.length / rows) || 1;
    const task = {
      ...whole,
      train: subset(
        whole.train,
        range(whole.train.labels.length).filter((row) => row % step === 0),
      ),
    };
    const [inputs, labels] = [toArrays(task.train.inputs), Array.from(task.train.labels)];
    const { seconds, predicted } = await (typeof rival !== "function"
      ? runLearner(rival, task, clock)
      : repeat(clock, async () => {
          const model = rival();
          model.train(inputs, labels);
          return async () => model.predict(toArrays(task.test.inputs));
        }));
    const ours = await runLearner(learner, task, clock);
    table.push({ Learner: name, Peer: library, Matrix: shape(task), ...compare(ours, { seconds, predicted }, task) });
  }
  printTable(`Against ml.js: ${title}`, table);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      corpus: { type: "string", default: "sau18" },
      only: { type: "string", default: "" },
      cpu: { type: "boolean", default: false },
    },
  });
  const { corpus } = values;
  const text = await textTask(corpus);
  const parts: Record<string, () => Promise<void>> = {
    text: () => againstScikitLearn(`n-grams of ${corpus}`, ON_TEXT, text, values),
    tier: async () => againstScikitLearn(`tier inputs of ${corpus}`, ON_TIER, await tierTask(text), values),
    mljs: async () => againstMlJs(`tier inputs of ${corpus}`, await tierTask(text), values),
  };
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
    if (!Object.hasOwn(parts, name))
      throw new Error(`There is no part "${name}". The parts are: ${Object.keys(parts).join(", ")}.`);
    await parts[name]();
  }
}
