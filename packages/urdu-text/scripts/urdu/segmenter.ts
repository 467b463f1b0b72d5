// Teaches the segmenter to undo spacing slips that are put into clean text.
import { type Random, createRandom } from "@urdu-sa/core";
import type { CrfWeights } from "../../src/crf.js";
import { createGapReader } from "../../src/segmenter/features.js";
import { CAPACITY } from "../../src/segmenter/lattice.js";
import { NON_JOINING } from "../../src/speller.js";
import { OPTIONAL_BREAK, buildLexicon } from "./cleaning.js";
import { createCrfTrainer } from "./crf.js";

/** How often a writer drops a space, or adds one, after a letter that joins and after one that does not. */
interface Writer {
  readonly drops: readonly [number, number];
  readonly adds: readonly [number, number];
}

const CAREFUL: Writer = { drops: [0, 0], adds: [0, 0] };
const BY_SHAPE: Writer = { drops: [0, 1], adds: [0, 0] };
const WRITERS: readonly Writer[] = [
  ...[CAREFUL, CAREFUL, CAREFUL, BY_SHAPE, BY_SHAPE, BY_SHAPE, BY_SHAPE],
  { drops: [0.02, 0.15], adds: [0.003, 0.015] },
  { drops: [0.05, 0.6], adds: [0.005, 0.02] },
  { drops: [0, 0], adds: [0.02, 0.08] },
  { drops: [1, 1], adds: [0, 0] },
];

const FOLDS = 6;
const EPOCHS = 2;

function corrupt(run: string, { drops, adds }: Writer, random: Random): { typed: string; breaks: number[] } {
  const breaks = [1];
  let typed = run[0];
  // ں has no joining form in Urdu fonts, but some writers always space it.
  const nonJoining = random.next() < 0.5 ? NON_JOINING : NON_JOINING.replace("ں", "");
  for (let at = 1; at < run.length; at++) {
    const shape = +nonJoining.includes(run[at - 1]);
    const gap = run[at] === " " || run[at] === OPTIONAL_BREAK ? run[at++] : "";
    // A careful writer's ہوگا is a spelling to be left alone; where spaces are dropped, it is two words.
    const isBreak = gap === " " || (gap === OPTIONAL_BREAK && drops[1] === 1);
    const spaced = isBreak ? random.next() >= drops[shape] : gap === "" && random.next() < adds[shape];
    typed += spaced ? ` ${run[at]}` : run[at];
    breaks.push(+isBreak);
  }
  return { typed, breaks };
}

export function trainSegmenter(runs: readonly string[], seed: number): CrfWeights {
  const random = createRandom(seed);
  const foldOf = (run: number): number => Math.floor((run * FOLDS) / runs.length);
  // Each run is read with a lexicon made without its part of the corpora, so that unknown words are as common as in use.
  const readers = Array.from({ length: FOLDS }, (_, fold) =>
    createGapReader(buildLexicon(runs.filter((_, run) => foldOf(run) !== fold))),
  );
  const trainer = createCrfTrainer({ labels: 2, slotBits: 20, rate: 0.07, dropout: 0.1, random: random.next });
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const run of random.shuffle([...runs.keys()])) {
      const { typed, breaks } = corrupt(runs[run], WRITERS[random.below(WRITERS.length)], random);
      if (typed.length <= CAPACITY) trainer.learn(readers[foldOf(run)](typed), breaks);
    }
  }
  return trainer.finish();
}
