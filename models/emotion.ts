import { twoCommittees } from "./committees.js";
import type { Plan } from "./fit.js";
import { withoutHeldBack } from "./held-back.js";
import { withCopies } from "./other-script.js";
import { type CorpusReader, type Labelled, labelsIn, rowsOf } from "./rows.js";
import { readLexicon, readNames } from "./word-lists.js";
import { writtenRows } from "./written.js";

const FROM_URDU_EMOTIONS: Record<string, string> = {
  anger: "anger",
  disgust: "anger",
  fear: "fear",
  happiness: "happy",
  none: "neutral",
  sadness: "sad",
  surprise: "surprise",
};

/** The rows of `urdu-emotions` that have just one of this model's labels. */
export function withOneEmotion<R extends Labelled>(rows: readonly R[]): R[] {
  return rows.flatMap((row) => {
    const [label, other] = new Set(row.label.split("|").map((name) => FROM_URDU_EMOTIONS[name]));
    return other ? [] : [{ ...row, label }];
  });
}

/** The weights of the Urdu corpus's smallest classes. */
const RARE_IN_URDU: Record<string, number> = { neutral: 2.5, fear: 2, anger: 1.5 };

/** Goes this far from equal rows toward equal emotions, which macro-F1 asks for and accuracy pays for. */
const BALANCE = 0.6;

function weightsByRarity(rows: readonly Labelled[]): number[] {
  const labels = labelsIn(rows);
  const even = rows.length / labels.length;
  return labels.map((label) => (even / rows.filter((row) => row.label === label).length) ** BALANCE);
}

export async function emotionPlan(read: CorpusReader, seed: number): Promise<Plan> {
  const urdu = withOneEmotion(rowsOf(read, "urdu-emotions", 1));
  const rows = withoutHeldBack(
    [
      ...rowsOf(read, "roman-emotions", 1),
      ...(await withCopies(
        urdu.map((row) => ({ ...row, weight: RARE_IN_URDU[row.label] ?? 1 })),
        0.3,
      )),
      ...writtenRows("emotion/sentences.txt", 1.5, seed),
      ...writtenRows("sentiment/sentences.txt", 0.7, seed).filter(({ label }) => label === "neutral"),
    ],
    ["roman-emotions", "urdu-emotions"],
  );
  return {
    rows,
    features: {
      ...{ characters: [2, 5], sounds: true, repeats: "once", negation: 0.5, contrast: 0.7, minCount: 2 },
      classes: await readLexicon("../../packages/embeddings/data/emotions.txt"),
      mask: readNames(),
      weights: { classes: 5 },
    },
    ensemble: twoCommittees({ c: 0.3, classWeight: weightsByRarity(rows) }),
    columns: 100_000,
  };
}
