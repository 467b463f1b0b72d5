// Listed phrases in a trie of their words, so that a long list costs a text no more than a short one.

interface Branch {
  /** The phrases that end here. */
  readonly phrases: number[];
  readonly next: Map<string, Branch>;
}

const newBranch = (): Branch => ({ phrases: [], next: new Map() });

/** Gives a function that finds which phrases some words hold, as places in the list: by start, then by length. */
export function createPhraseFinder(phrases: readonly (readonly string[])[]): (words: readonly string[]) => Set<number> {
  const root = newBranch();
  phrases.forEach((phrase, at) => {
    const end = phrase.reduce(
      ({ next }, word) => next.get(word) ?? (next.set(word, newBranch()).get(word) as Branch),
      root,
    );
    end.phrases.push(at);
  });
  return (words) => {
    const found = new Set<number>();
    for (let start = 0; start < words.length; start++) {
      for (let at = start, branch = root.next.get(words[at]); branch; branch = branch.next.get(words[++at])) {
        for (const phrase of branch.phrases) found.add(phrase);
      }
    }
    return found;
  };
}
