// Word and character n-grams as sparse rows: counts or TF-IDF, by vocabulary or by hashing.
import { type SparseMatrix, type Texts, createPacer, defineFeaturizer } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { parseWordLists } from "@urdu-sa/urdu-text/internal";
import cueLists from "../../data/cues.txt?raw";
import emotionLists from "../../data/emotions.txt?raw";
import polarityLists from "../../data/polarity.txt?raw";
import { Columns, type NgramState, rarityOf } from "./columns.js";
import { MatrixBuilder } from "./matrix-builder.js";
import { type Placement, learnBuckets, learnVocabulary, placeByLookUp } from "./placement.js";
import { Scorer } from "./scorer.js";
import { type Cues, type Settings, ngramOptions } from "./settings.js";
import { Tally } from "./tally.js";

const ROWS_A_TURN = 256;
const COMMON_WORDS = 30_000;

type Pacer = () => Promise<void>;

async function inTurns(rows: number, pace: Pacer, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < rows; from += ROWS_A_TURN) {
    if (from > 0) await pace();
    work(from, Math.min(rows, from + ROWS_A_TURN));
  }
}

async function tallyOf(texts: Texts, settings: Settings, pace: Pacer): Promise<Tally> {
  const tally = new Tally(settings, texts.length);
  await inTurns(texts.length, pace, (from, to) => tally.add(texts, from, to));
  return tally;
}

async function matrixOf(
  tally: Tally,
  rows: number,
  placement: Placement,
  state: NgramState,
  pace: Pacer,
): Promise<SparseMatrix> {
  const builder = new MatrixBuilder(tally, placement, state);
  await inTurns(rows, pace, (from, to) => builder.fill(from, to));
  return builder.finish();
}

/** Turns texts into sparse rows of word and character n-grams, as counts or TF-IDF. */
export const ngrams = defineFeaturizer({
  kind: "ngrams",
  options: ngramOptions,
  accepts: ["text"],
  produces: "sparse",
  async fit(texts: Texts, options, { signal }) {
    const pace = createPacer(signal);
    const rows = texts.length;
    const classes = { ...options.classes, ...(options.polarity && parseWordLists(polarityLists)) };
    const cues = parseWordLists(cueLists) as unknown as Cues;
    const settings = {
      ...options,
      classes,
      cues,
      ...(options.emotions && { emotionLists: parseWordLists(emotionLists) }),
    };
    const tally = await tallyOf(texts, settings, pace);
    const counts = new Int32Array(tally.features.size);
    const lastRow = new Int32Array(counts.length).fill(-1);
    await inTurns(rows, pace, (from, to) => tally.countTexts(from, to, counts, lastRow));
    const base: NgramState = {
      ...{ settings, keys: new Int32Array(), rarities: new Uint8Array(), blocks: [] },
      unseenRarity: rarityOf(1, rows),
      commonWords: tally.commonWords(COMMON_WORDS).join(" "),
    };
    const { state, placement } = settings.buckets
      ? learnBuckets(tally, counts, rows, base, settings.buckets)
      : learnVocabulary(tally, counts, rows, base);
    return { state, outputs: await matrixOf(tally, rows, placement, state, pace) };
  },
  transform(state: NgramState) {
    const columns = once(() => new Columns(state));
    return {
      async apply(texts: Texts) {
        const pace = createPacer();
        const tally = await tallyOf(texts, state.settings, pace);
        return matrixOf(tally, texts.length, placeByLookUp(tally, columns()), state, pace);
      },
      fuse: state.settings.norm === "words" ? (model) => new Scorer(state, model) : undefined,
    };
  },
});
