// The training text: the tagged corpus, and the training parts of the corpora in Urdu script.
import { readFileSync } from "node:fs";
import { corpusPath, readCorpus } from "../../../../benchmarks/corpora.js";

const CORPORA = ["sau18", "urdu-products", "urdu-tweets", "indic-sentiment", "urdu-emotions", "urdu-news", "fake-news"];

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

export function readTexts(): string[] {
  const tagged = readTagged("Training_data.txt").map(({ words }) => words.join(" "));
  return [...new Set([...tagged, ...CORPORA.flatMap((name) => readCorpus(name, "train").map((row) => row.text))])];
}

/** Stretches of Urdu words with nothing else between them. */
export function urduRuns(tokens: readonly { text: string; kind: string }[]): string[][] {
  const runs: string[][] = [[]];
  for (const { text, kind } of tokens) {
    if (kind === "urdu") runs[runs.length - 1].push(text);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

export class Tally extends Map<string, number> {
  add(key: string, count = 1): void {
    this.set(key, this.of(key) + count);
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }

  /** From the commonest down. */
  ranked(): [string, number][] {
    return [...this].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  }
}

export interface Counts {
  readonly words: Tally;
  /** Keyed by two neighbours with a space between. */
  readonly pairs: Tally;
}

export function countWords(runs: readonly (readonly string[])[]): Counts {
  const counts = { words: new Tally(), pairs: new Tally() };
  for (const run of runs) {
    run.forEach((word, at) => {
      counts.words.add(word);
      if (at > 0) counts.pairs.add(`${run[at - 1]} ${word}`);
    });
  }
  return counts;
}
