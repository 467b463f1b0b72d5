// The training text: the tagged corpus, and the training parts of the corpora in Urdu script.
import { readCorpus } from "../../../../benchmarks/corpora.js";
import { readTagged } from "../../../../benchmarks/tagged.js";

const CORPORA = ["sau18", "urdu-products", "urdu-tweets", "indic-sentiment", "urdu-emotions", "urdu-news", "fake-news"];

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
