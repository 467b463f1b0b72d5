// Rebuilds every trained part of the package from the corpora. The same corpora give the same bytes.
import { writeFileSync } from "node:fs";
import { createTokenizer } from "../src/tokenize.js";
import { countWords, readTexts, urduRuns } from "./urdu/corpus.js";
import { learnClosedCompounds, learnHehPatterns } from "./urdu/spelling.js";

function writeList(name: string, about: string, words: readonly string[]): void {
  const lines = words.join(" ").replace(/(.{60,}?) /g, "$1\n");
  writeFileSync(`data/${name}.txt`, `# ${about}\n# Learnt from the corpora by scripts/train.ts.\n\n${lines}\n`);
}

// A text with an Arabic heh cannot say which Urdu heh it means.
const texts = readTexts().filter((text) => !/[هﻩ-ﻬ]/.test(text));
const tokenize = createTokenizer({ heh: [], joined: [] });
const runs = texts.flatMap((text) => urduRuns(tokenize(text)));
const counts = countWords(runs);
writeList(
  "urdu-heh",
  "What an Arabic heh becomes among these letters. _ is a word's edge, and the widest pattern wins.",
  learnHehPatterns(counts.words),
);
writeList(
  "urdu-closed-compounds",
  "Words that are mostly written in one piece, so a non-joiner inside them is dropped.",
  learnClosedCompounds(counts),
);
