// The checks that every learner passes. They throw on failure, so they run under any test runner:
//
//   for (const { name, run } of conformanceChecks(myLearner(), sampleRows("dense"), [myPlugin])) test(name, run);
import {
  type Classifier,
  type DenseMatrix,
  type Input,
  type InputType,
  type Learner,
  type Matrix,
  type Plugin,
  type Saved,
  type SparseMatrix,
  type Texts,
  type TokenRows,
  type TrainingSet,
  argmaxRows,
  createCatalog,
  createRandom,
  decodeModelFile,
  denseMatrix,
  encodeModelFile,
  foldSplit,
  linearClassifier,
  plugin as corePlugin,
  range,
  rowOf,
  stratifiedFolds,
  subset,
  takeRows,
  toSparse,
} from "./index.js";

/** One check of a learner, to hand to a test runner. `run` throws if it fails. */
export interface ConformanceCheck {
  readonly name: string;
  readonly run: () => Promise<void>;
}

interface Samples {
  text: Texts;
  sparse: SparseMatrix;
  dense: DenseMatrix;
  tokens: TokenRows;
}

const WORDS = "اچھا zabardast عمدہ خراب bekar برا دکان kal وقت فون hai یہ cheez اور".split(" ");

/** Easy rows of three classes: each has words of its class among words that all share. */
export function sampleRows<T extends InputType>(type: T, rows = 90, seed = 1): TrainingSet<Samples[T]> {
  const random = createRandom(seed);
  const labels = range(rows).map((row) => row % 3);
  const ids = Array.from(labels, (label) =>
    Array.from({ length: 4 + random.below(5) }, (_, at) =>
      at % 2 ? 9 + random.below(5) : 3 * label + random.below(3),
    ),
  );
  const offsets = new Int32Array(rows + 1);
  ids.forEach((row, at) => (offsets[at + 1] = offsets[at] + row.length));
  const dense = denseMatrix(ids.map((row) => WORDS.map((_, word) => row.filter((id) => id === word).length)));
  const samples: Samples = {
    text: ids.map((row) => row.map((id) => WORDS[id]).join(" ")),
    sparse: toSparse(dense),
    dense,
    tokens: { type: "tokens", rows, vocabulary: WORDS, offsets, ids: Int32Array.from(ids.flat()) },
  };
  return { inputs: samples[type], labels, classes: 3 };
}

function demand(condition: boolean, fault: string): void {
  if (!condition) throw new Error(fault);
}

function demandClose(a: ArrayLike<number>, b: ArrayLike<number>, tolerance: number, what: string): void {
  demand(a.length === b.length, `${what}: ${a.length} values against ${b.length}.`);
  for (let at = 0; at < a.length; at++)
    demand(Math.abs(a[at] - b[at]) <= tolerance, `${what}: ${a[at]} against ${b[at]}.`);
}

function demandProbabilities(answers: DenseMatrix, { labels, classes }: TrainingSet<Input>): void {
  demandClose([answers.rows, answers.columns], [labels.length, classes], 0, "The shape is wrong");
  for (let row = 0; row < answers.rows; row++) {
    const values = rowOf(answers, row);
    const sum = values.reduce((total, value) => total + value);
    demand(
      Math.abs(sum - 1) < 1e-6 && Math.min(...values) >= 0,
      `Row ${row} is not probabilities: ${values.join(", ")}.`,
    );
  }
}

/** `plugins` supply the kinds that the learner uses, beyond those of this package. */
export function conformanceChecks<I extends Input>(
  learner: Learner<I>,
  data: TrainingSet<I>,
  plugins: readonly Plugin[],
): ConformanceCheck[] {
  const catalog = createCatalog([corePlugin, ...plugins]);
  const rows = range(data.labels.length);
  const seed = 7;
  let alive: Classifier<I>[] = [];
  const keep = (classifier: Classifier<I>): Classifier<I> => (alive.push(classifier), classifier);
  const fit = async (from = learner, on = data): Promise<Classifier<I>> => keep(await from.fit(on, { seed }));
  const answers = async (classifier: Classifier<I>): Promise<DenseMatrix> => classifier.predict(data.inputs);

  const checks: Record<string, () => Promise<void>> = {
    "probabilities sum to 1": async () => demandProbabilities(await answers(await fit()), data),
    async "it learns its training rows"() {
      const right = argmaxRows(await answers(await fit())).filter((label, row) => label === data.labels[row]).length;
      demand(right > rows.length * (1 / data.classes + 0.2), `Only ${right} of ${rows.length} rows are right.`);
    },
    async "the same seed gives the same model, from its description too"() {
      const twin = catalog.learner<I>(structuredClone(learner.description));
      demandClose(
        encodeModelFile((await fit()).save()),
        encodeModelFile((await fit(twin)).save()),
        0,
        "The files differ",
      );
    },
    async "saving and loading change nothing"() {
      const classifier = await fit();
      const file = encodeModelFile(classifier.save());
      const loaded = keep(catalog.classifier<I>(decodeModelFile(file) as Saved));
      demandClose((await answers(classifier)).values, (await answers(loaded)).values, 0, "The answers differ");
      demandClose(file, encodeModelFile(loaded.save()), 0, "The files differ");
    },
    async "a batch equals its rows one by one"() {
      const classifier = await fit();
      const batch = await answers(classifier);
      for (const row of rows.subarray(0, 20)) {
        const alone = await classifier.predict(takeRows(data.inputs, Int32Array.of(row)));
        demandClose(alone.values, rowOf(batch, row), 1e-5, `Row ${row} differs`);
      }
      const none = await classifier.predict(takeRows(data.inputs, new Int32Array()));
      demand(none.rows === 0, "An empty batch has answers.");
    },
    async "inputs are not mutated"() {
      const weighted = { ...data, weights: Float64Array.from(rows, (row) => 1 + (row % 2)), groups: rows.slice() };
      const before = encodeModelFile(weighted);
      await answers(await fit(learner, weighted));
      demandClose(before, encodeModelFile(weighted), 0, "The training set changed");
    },
    async "a class may have no rows"() {
      const others = rows.filter((row) => data.labels[row] !== 1);
      demandProbabilities(await answers(await fit(learner, subset(data, others))), data);
    },
    async "the weights that it offers give its answers"() {
      const classifier = await fit();
      if (!classifier.linear) return;
      const expected = linearClassifier(classifier.linear).predict(data.inputs as Matrix);
      demandClose((await answers(classifier)).values, expected.values, 1e-4, "The answers differ");
    },
  };

  const { crossFit } = learner;
  if (crossFit) {
    checks["a fold's held-out answers do not depend on its labels"] = async () => {
      const folds = stratifiedFolds(data, 3, seed);
      const heldOut = async (labels: Int32Array): Promise<Float64Array> => {
        const result = await crossFit({ ...data, labels }, folds, { seed });
        keep(result.classifier);
        demandProbabilities(result.heldOut, data);
        return takeRows(result.heldOut, foldSplit(folds, 0).test).values;
      };
      const changed = data.labels.map((label, row) => (folds.assignment[row] === 0 ? 0 : label));
      demandClose(await heldOut(data.labels), await heldOut(changed), 1e-6, "The answers differ");
    };
  }

  return Object.entries(checks).map(([name, check]) => ({
    name,
    run: () =>
      check().finally(() => {
        for (const classifier of alive) classifier.dispose();
        alive = [];
      }),
  }));
}
