// Rebuilds the trained parts for Urdu script from the corpora. The same corpora give the same bytes.
import { writeFileSync } from "node:fs";
import joinedAffixes from "../data/urdu-joined-affixes.txt?raw";
import morphology from "../data/urdu-morphology.txt?raw";
import { createTokenizer } from "../src/tokenize.js";
import { sectionsOf, wordsOf } from "../src/word-lists.js";
import { writeAsset } from "./trained-part.js";
import { buildLexicon, cleanRuns } from "./urdu/cleaning.js";
import { countWords, readTexts, urduRuns } from "./urdu/corpus.js";
import { readTagged } from "../../../benchmarks/tagged.js";
import { learnNames } from "./urdu/names.js";
import { trainSegmenter } from "./urdu/segmenter.js";
import { learnClosedCompounds, learnHehPatterns } from "./urdu/spelling.js";
import { trainTagger } from "./urdu/tagger.js";

const SEED = 1;

function writeList(name: string, about: string, words: readonly string[]): void {
  const lines = words.join(" ").replace(/(.{60,}?) /g, "$1\n");
  writeFileSync(`data/${name}.txt`, `# ${about}\n# Learnt from the corpora by scripts/train.ts.\n\n${lines}\n`);
  console.log(`data/${name}.txt: ${words.length} entries`);
}

// A text with an Arabic heh cannot say which Urdu heh it means.
const texts = readTexts().filter((text) => !/[هﻩ-ﻬ]/.test(text));
const tokenize = createTokenizer({ heh: [], joined: wordsOf(joinedAffixes) });
const typedRuns = texts.flatMap((text) => urduRuns(tokenize(text)));
const counts = countWords(typedRuns);
const heh = learnHehPatterns(counts.words);
const joined = learnClosedCompounds(counts);
writeList(
  "urdu-heh",
  "What an Arabic heh becomes among these letters. _ is a word's edge, and the widest pattern wins.",
  heh,
);
writeList(
  "urdu-closed-compounds",
  "Words that are mostly written in one piece, so a non-joiner inside them is dropped.",
  joined,
);

const runs = cleanRuns(typedRuns);
const lexicon = buildLexicon(runs);
writeAsset("urdu-lexicon", lexicon);

const tagged = readTagged("Training_data.txt");
const names = learnNames(tagged, { spelling: { heh, joined }, lexicon, rules: sectionsOf(morphology) });
writeList("urdu-names", "Names that the stemmer's rules would otherwise cut.", names);
writeAsset("urdu-tagger", trainTagger(tagged, SEED));
writeAsset("urdu-segmenter", trainSegmenter(runs, SEED));
