import { SENTIMENT_CORPORA } from "../benchmarks/corpora.js";
import { twoCommittees } from "./committees.js";
import type { Plan } from "./fit.js";
import { withoutHeldBack } from "./held-back.js";
import { withCopies } from "./other-script.js";
import { type CorpusReader, type Row, rowsOf } from "./rows.js";
import { readLexicon, readNames } from "./word-lists.js";
import { writtenRows } from "./written.js";

const POLARITY_LEXICON = "../../packages/embeddings/data/polarity.txt";
const IN_URDU_SCRIPT = ["sau18", "urdu-products", "urdu-tweets", "indic-sentiment"];

/** Small corpora count for more, and noisy or overlapping ones for less. */
const WEIGHTS: Record<string, number> = {
  "urdu-tweets": 4,
  "indic-sentiment": 3,
  "uci-roman": 0.8,
  rusad: 0.6,
};

export async function sentimentPlan(read: CorpusReader, seed: number): Promise<Plan> {
  const rowsIn = (names: string[]): Row[] => names.flatMap((name) => rowsOf(read, name, WEIGHTS[name] ?? 1));
  const rows = [
    ...(await withCopies(rowsIn(IN_URDU_SCRIPT), 0.3)),
    ...rowsIn(SENTIMENT_CORPORA.filter((name) => !IN_URDU_SCRIPT.includes(name))),
    ...writtenRows("sentiment/sentences.txt", 0.5, seed),
    ...(await withCopies(writtenRows("sentiment/everyday.txt", 0.75, seed), 0.7, 1)),
  ];
  return {
    rows: withoutHeldBack(rows, SENTIMENT_CORPORA),
    features: {
      ...{ characters: [2, 5], sounds: true, negation: 0, contrast: 0.4, minCount: 2 },
      ...{ repeats: "once", style: "length", weights: { characters: 0.4, classes: 2, style: 0.1 } },
      classes: await readLexicon(POLARITY_LEXICON),
      mask: readNames(),
    },
    // Neutral is the label that the corpora disagree on most, so it counts a little less.
    ensemble: twoCommittees({ c: 0.3, classWeight: [1, 0.85, 1] }),
    columns: 220_000,
    commonWords: 30_000,
  };
}
