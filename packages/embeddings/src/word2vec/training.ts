import { InputError, OptionError, type TokenRows, deriveSeed } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import { type Corpus, TEXT_END, type TextSource, corpusOfRows, readCorpus } from "../units/corpus.js";
import { LEFT_OUT, type Vocabulary, buildVocabulary } from "../units/vocabulary.js";
import type { WordVectors } from "../vectors/word-vectors.js";
import { runEpochs } from "./epochs.js";
import type { Host } from "./host.js";
import { collectVectors, randomizeInputs, startKernel } from "./kernel.js";
import { planLayout } from "./layout.js";
import { type Settings, type WordVectorsOptions, runOptions, subwordSettings } from "./options.js";
import { noiseTable } from "./sampling.js";
import { wordParts } from "./word-parts.js";

/** Below this many words in all epochs, training is over before another thread has started. */
const MIN_THREADED_WORDS = 200_000;

function tooFewWords({ counts }: Corpus, minCount: number): InputError {
  const most = counts.reduce((top, count) => Math.max(top, count), 0);
  if (most === 0) return new InputError("Word vectors need text to learn from, but there are no words.");
  return new InputError(
    `No word occurs ${minCount} times, which is the minimum count; the most frequent one has a count of ${most}. ` +
      "Give more text, or lower the minimum count.",
  );
}

function hasNeighbours({ blocks }: Corpus, { idOfWord }: Vocabulary): boolean {
  for (let block = 0, inText = 0; block < blocks.length; block++) {
    for (const word of blocks.at(block)) {
      if (word === TEXT_END) inText = 0;
      else if (idOfWord[word] !== LEFT_OUT && ++inText === 2) return true;
    }
  }
  return false;
}

async function trainOn(corpus: Corpus, settings: Settings, host: Host): Promise<WordVectors> {
  const { dimensions, minCount, signal } = settings;
  const vocabulary = await buildVocabulary(corpus, { ...settings, size: settings.maxWords }, signal);
  const { words, counts } = vocabulary;
  if (words.length === 0) throw tooFewWords(corpus, minCount);

  if (!hasNeighbours(corpus, vocabulary)) {
    throw new InputError(
      "Word vectors are learnt from words that stand together, but no text has two frequent enough words. Give whole sentences, not a word at a time.",
    );
  }

  const subwords = subwordSettings(settings);
  const parts = wordParts(words, subwords);
  const isSmall = settings.epochs * counts.reduce((sum, count) => sum + count) < MIN_THREADED_WORDS;
  const layout = planLayout(
    parts,
    settings,
    host.startHelpers ? (settings.threads ?? (isSmall ? 1 : host.cores())) : 1,
  );
  const kernel = await startKernel(layout, parts, noiseTable(counts), host);
  try {
    randomizeInputs(kernel, layout, dimensions, deriveSeed(settings.seed, 0));
    await runEpochs(kernel, corpus, vocabulary, settings);
  } finally {
    await kernel.stop();
  }

  const values = collectVectors(kernel, layout, parts, dimensions);
  if (!subwords) return { words, dimensions, values };
  const { minLength, maxLength } = subwords;
  const end = words.length * dimensions;
  return {
    words,
    dimensions,
    values: values.subarray(0, end),
    subwords: { minLength, maxLength, ngrams: parts.ngrams, values: values.subarray(end) },
  };
}

/** Node's readline drops the lines that come before its iterator is made, so that cannot wait for anything. */
function listening(source: TextSource): TextSource {
  const iterator = (source as AsyncIterable<string>)?.[Symbol.asyncIterator]?.();
  return iterator ? { [Symbol.asyncIterator]: () => iterator } : source;
}

const isRows = (source: TextSource | TokenRows): source is TokenRows => (source as TokenRows)?.type === "tokens";

/**
 * Trains word2vec, or with `units: "compounds"` Cword2vec. The texts are read once, so they may be a stream of any
 * size. The same seed gives the same vectors on any number of threads.
 */
export async function trainWordVectors(
  source: TextSource | TokenRows,
  options?: WordVectorsOptions,
): Promise<WordVectors> {
  const settings = parseOptions("trainWordVectors", runOptions, options);
  if (isRows(source) && settings.units !== "words") {
    throw new OptionError(`trainWordVectors: token rows already have their units. Give units to tokenIds instead.`);
  }
  const texts = isRows(source) ? source : listening(source);
  const { host } = await import("#host");
  const blocks = host.createBlockStore();
  try {
    const corpus = isRows(texts) ? corpusOfRows(texts, blocks) : await readCorpus(texts, blocks, settings);
    return await trainOn(corpus, settings, host);
  } finally {
    blocks.close?.();
  }
}
