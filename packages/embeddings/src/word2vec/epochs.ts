import { createPacer, createRandom, deriveSeed, range } from "@urdu-sa/core";
import { type Corpus, MAX_BLOCK_LENGTH, TEXT_END } from "../units/corpus.js";
import { createPhraseInserter } from "../units/phrases.js";
import { LEFT_OUT, type Vocabulary } from "../units/vocabulary.js";
import type { Kernel } from "./kernel.js";
import type { Settings } from "./options.js";
import { keepChances } from "./sampling.js";

const LEARNING_RATES = { "skip-gram": 0.025, cbow: 0.05 };
const LAST_RATE_SHARE = 0.004;

/** Reads a block of the corpus as the vocabulary's units. */
function createUnitReader(
  corpus: Corpus,
  { words, idOfWord }: Vocabulary,
  { units }: Settings,
): (block: number) => ArrayLike<number> {
  const insertPhrases = createPhraseInserter(units === "words" ? [] : words);
  const ids = new Int32Array(MAX_BLOCK_LENGTH);
  return (index) => {
    const block = corpus.blocks.at(index);
    for (let at = 0; at < block.length; at++) ids[at] = block[at] === TEXT_END ? TEXT_END : idOfWord[block[at]];
    return insertPhrases(ids.subarray(0, block.length));
  };
}

/** Feeds the corpus to the kernel in rounds. Blocks come in a new order each epoch, as corpora are often sorted. */
export async function runEpochs(
  kernel: Kernel,
  corpus: Corpus,
  vocabulary: Vocabulary,
  settings: Settings,
): Promise<void> {
  const { tokens } = kernel;
  const { epochs, seed, learningRate = LEARNING_RATES[settings.model], onProgress } = settings;
  const readUnits = createUnitReader(corpus, vocabulary, settings);
  const chances = keepChances(vocabulary.counts, settings.subsample);
  const random = createRandom(deriveSeed(seed, 1));
  const pace = createPacer(settings.signal);
  const total = epochs * corpus.blocks.length;
  const rateAt = (done: number): number => learningRate * (1 - ((1 - LAST_RATE_SHARE) * done) / total);
  let filled = 0;
  let trainedUpTo = 0;

  function trainUpTo(done: number): void {
    kernel.trainRound(filled, random.below(2 ** 32), rateAt(trainedUpTo), rateAt(done));
    filled = 0;
    trainedUpTo = done;
  }

  function feed(units: ArrayLike<number>, done: number): void {
    for (let at = 0; at < units.length; at++) {
      const unit = units[at];
      if (unit === LEFT_OUT || (unit !== TEXT_END && chances[unit] < 1 && random.next() >= chances[unit])) continue;
      tokens[filled++] = unit;
      if (filled === tokens.length - 1) trainUpTo(done + at / units.length);
    }
  }

  for (let epoch = 0, done = 0; epoch < epochs; epoch++) {
    for (const block of random.shuffle(range(corpus.blocks.length))) {
      if (done - trainedUpTo < 1) onProgress?.({ stage: "Training word vectors", done, total });
      feed(readUnits(block), done++);
      await pace();
    }
  }
  if (filled > 0) trainUpTo(total);
  onProgress?.({ stage: "Training word vectors", done: total, total });
}
