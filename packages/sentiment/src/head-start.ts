// The bundled model as a member of a user's ensemble. It never answers for a row that it was trained on.
import {
  type Classifier,
  type DenseMatrix,
  type Learner,
  type Texts,
  type TrainingSet,
  argmaxRows,
  defineLearner,
  zeros,
} from "@urdu-sa/core";
import { loadAsset, once } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { inFingerprint } from "./fingerprint.js";
import { openParts } from "./model-file.js";
import type { ModelParts } from "./model.js";
import { type Text, checkText } from "./texts.js";

const POLARITIES = ["negative", "neutral", "positive"] as const;
type Polarity = (typeof POLARITIES)[number];

/** Any two sets of comments share a few short ones, such as "very nice". Shared sentences mean a shared source. */
const LEAST_WORDS = 6;
const MOST_OVERLAP = 0.01;

const bundledParts = once(async () => {
  // Imported late, as the built-in kinds include this file's.
  const { catalogWith } = await import("./built-in.js");
  return openParts(await loadAsset(import("#assets/sentiment")), catalogWith([])) as ModelParts;
});

interface State {
  readonly classifier: Classifier<Texts>;
  /** The bundled model's column for each of the user's classes. */
  readonly columns: readonly number[];
}

async function stateFor(polarities: readonly Polarity[]): Promise<State> {
  const { classifier, labels } = await bundledParts();
  return { classifier, columns: polarities.map((polarity) => labels.indexOf(polarity)) };
}

/** Rows marked in `abstain` get even odds. */
async function answers(
  { classifier, columns }: State,
  texts: Texts,
  abstain: readonly boolean[] = [],
): Promise<DenseMatrix> {
  const all = await classifier.predict(texts);
  const chosen = zeros(texts.length, columns.length);
  for (let row = 0, at = 0; row < texts.length; row++) {
    let total = 0;
    for (const column of columns) total += all.values[row * all.columns + column];
    const even = abstain[row] || total === 0;
    for (const column of columns)
      chosen.values[at++] = even ? 1 / columns.length : all.values[row * all.columns + column] / total;
  }
  return chosen;
}

export const bundledMember = defineLearner({
  kind: "bundled-sentiment",
  options: v.strictObject({ polarities: v.array(v.picklist(POLARITIES)) }),
  accepts: ["text"],
  fit: (_data: TrainingSet<Texts>, { polarities }) => stateFor(polarities),
  async crossFit({ inputs }, _folds, { polarities }) {
    const state = await stateFor(polarities);
    return { state, heldOut: await answers(state, inputs, inFingerprint((await bundledParts()).fingerprint, inputs)) };
  },
  classifier: (state) => ({ predict: (texts) => answers(state, texts), prepare: state.classifier.prepare }),
});

/** Whether a head start would inflate a score on these texts. */
export async function bundledKnowsAny(texts: readonly Text[]): Promise<boolean> {
  return inFingerprint((await bundledParts()).fingerprint, texts.map(checkText)).includes(true);
}

export interface HeadStart {
  readonly member?: Learner<Texts>;
  readonly fingerprint?: Int32Array;
  /** The bundled model's accuracy on the rows that are new to it. */
  readonly accuracy?: number;
  readonly note?: string;
}

function polarityOf(label: string): Polarity | undefined {
  const name = label.trim().toLowerCase();
  return POLARITIES.find((polarity) => name === polarity || name === polarity.slice(0, 3));
}

/** Offers the bundled model when the labels are polarities and the rows are not from its own corpora. */
export async function planHeadStart(labels: readonly string[], data: TrainingSet<Texts>): Promise<HeadStart> {
  const polarities = labels.flatMap((label) => polarityOf(label) ?? []);
  if (new Set(polarities).size < labels.length) return {};
  const { fingerprint } = await bundledParts();
  const texts = data.inputs;
  const known = inFingerprint(fingerprint, texts);
  const overlap = known.filter(Boolean).length;
  const sentences = texts.filter((text, row) => known[row] && text.split(" ", LEAST_WORDS).length === LEAST_WORDS);
  if (sentences.length > MOST_OVERLAP * texts.length || 2 * overlap > texts.length) {
    return { note: `The bundled model was left out: it was trained on ${overlap} of these ${texts.length} texts.` };
  }
  const chosen = argmaxRows(await answers(await stateFor(polarities), texts));
  const right = chosen.filter((label, row) => !known[row] && label === data.labels[row]).length;
  return {
    member: bundledMember({ polarities }),
    fingerprint,
    accuracy: right / (texts.length - overlap),
    note: "The bundled model is a member, as the labels are polarities.",
  };
}
