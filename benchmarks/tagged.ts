import { readFileSync } from "node:fs";
import { corpusPath } from "./corpora.js";

export interface TaggedSentence {
  readonly words: readonly string[];
  readonly tags: readonly string[];
}

/** Lines of a word and its tag. Junk lines are skipped, and sentences end at their final marks. */
export function readTagged(file: string): TaggedSentence[] {
  const sentences = [{ words: [] as string[], tags: [] as string[] }];
  for (const line of readFileSync(corpusPath("pos", file), "utf8").split("\n")) {
    const [, word, tag] = /^(\S+)\s+([A-Z]+)$/.exec(line.trim()) ?? [];
    if (!tag) continue;
    sentences[sentences.length - 1].words.push(word);
    sentences[sentences.length - 1].tags.push(tag);
    if (/^[۔؟!]+$/.test(word)) sentences.push({ words: [], tags: [] });
  }
  return sentences.filter(({ words }) => words.length > 0);
}
