// Telling phrases: those used far more often, word for word, in one class's texts than in the other classes'. The
// ratio is lowered for its uncertainty and weighed by the phrase's count, so that it must be typical and common.

/** A text's tokens in order. Punctuation among them ends a phrase. */
export type Tokenize = (text: string) => readonly string[];

export interface Language {
  readonly tokenize: Tokenize;
  readonly stopWords: ReadonlySet<string>;
}

/** A telling phrase, and the share of its class's texts that hold it. */
export interface Phrase {
  readonly text: string;
  /** The share of the class's texts that hold it. */
  readonly share: number;
}

interface Candidate extends Phrase {
  readonly words: readonly string[];
  readonly logRatio: number;
  readonly strength: number;
}

const LONGEST = 3;
const SHOWN = 12;
const LEAST_LOG_RATIO = Math.log(1.8);
const PRIOR = 1;

export const plainTokens: Tokenize = (text) =>
  text.match(/\S*(?:@|:\/\/|www\.)\S*|[\p{L}\p{M}\p{N}'’]+|\p{Extended_Pictographic}\p{M}*|\S/gu) ?? [];

// Links, addresses and numbers say nothing of a class, and may name a person.
const isWord = (token: string): boolean => /^[\p{L}\p{Extended_Pictographic}][^\s@/:.\p{N}]{0,30}$/u.test(token);

/** The text's distinct phrases. A phrase grows by a word only while it is `promising`. */
function phrasesIn(words: readonly string[], longest: number, promising: (phrase: string) => boolean): Set<string> {
  const found = new Set<string>();
  for (let start = 0; start < words.length; start++) {
    let phrase = "";
    for (let at = start; at < start + longest && words[at] && (at === start || words[at] !== words[at - 1]); at++) {
      found.add((phrase = at === start ? words[at] : `${phrase} ${words[at]}`));
      if (!promising(phrase)) break;
    }
  }
  return found;
}

/** Built up a word at a time, so that rare phrases, which are nearly all of them, are never counted. */
function commonPhrases(texts: readonly (readonly string[])[]): Map<string, number> {
  const least = Math.max(3, 0.004 * texts.length);
  let common = new Map<string, number>();
  for (let longest = 1; longest <= LONGEST; longest++) {
    const counts = new Map<string, number>();
    for (const words of texts) {
      for (const phrase of phrasesIn(words, longest, (start) => common.has(start)))
        counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    }
    common = new Map([...counts].filter(([, count]) => count >= least));
  }
  return common;
}

const contains = (outer: Phrase, inner: Phrase): boolean =>
  outer !== inner && ` ${outer.text} `.includes(` ${inner.text} `);

/** "waste of money" replaces "waste of"; "zabardast hai" adds nothing to "zabardast". */
function choose(candidates: readonly Candidate[]): Phrase[] {
  const ranked = [...candidates].sort((a, b) => b.strength - a.strength).slice(0, 200);
  const whole = ranked.filter((one) => !ranked.some((other) => contains(other, one) && other.share > 0.7 * one.share));
  const chosen: Candidate[] = [];
  for (const one of whole) {
    const repeats = chosen.some((other) => contains(one, other) && one.logRatio < other.logRatio + 0.7);
    const overlaps = chosen.filter((other) => other.words.some((word) => one.words.includes(word))).length;
    if (!repeats && overlaps < 2) chosen.push(one);
  }
  return chosen
    .slice(0, SHOWN)
    .sort((a, b) => b.share - a.share)
    .map(({ text, share }) => ({ text, share }));
}

// Rates are taken within a script. Otherwise a class that is more often written in Urdu would be told by "ہے".
const scriptOf = (word: string): number => Number(word >= "\u0600" && word < "\u0780");

function wordsByScript(texts: readonly (readonly string[])[]): number[] {
  const counts = [0, 0];
  for (const words of texts) for (const word of words) if (word) counts[scriptOf(word)]++;
  return counts;
}

/** For each class's texts, the phrases that set it apart from the others. */
export function tellingPhrases(classes: readonly (readonly string[])[], { tokenize, stopWords }: Language): Phrase[][] {
  const split = (text: string): string[] => tokenize(text).map((token) => (isWord(token) ? token.toLowerCase() : ""));
  const tokenized = classes.map((texts) => texts.map(split));
  const common = tokenized.map(commonPhrases);
  const everywhere = new Map(common.flatMap((phrases) => [...phrases.keys()].map((phrase) => [phrase, 0])));
  const all = tokenized.flat();
  for (const words of all) {
    for (const phrase of phrasesIn(words, LONGEST, (start) => everywhere.has(start))) {
      const count = everywhere.get(phrase);
      if (count !== undefined) everywhere.set(phrase, count + 1);
    }
  }
  const sizes = tokenized.map(wordsByScript);
  const allSizes = wordsByScript(all);
  return common.map((phrases, at) => {
    const candidates = [...phrases].map(([text, inside]) => {
      const outside = (everywhere.get(text) as number) - inside + PRIOR;
      const own = sizes[at][scriptOf(text)];
      const logRatio = Math.log(inside / own / (outside / (allSizes[scriptOf(text)] - own)));
      const sure = logRatio - 1.3 * Math.sqrt(1 / inside + 1 / outside);
      const words = text.split(" ");
      const strength = sure < LEAST_LOG_RATIO ? 0 : sure * Math.log(inside) ** 2 * words.length ** 0.25;
      return { text, words, share: inside / classes[at].length, logRatio, strength };
    });
    return choose(
      candidates.filter(({ strength, words }) => strength > 0 && !words.every((word) => stopWords.has(word))),
    );
  });
}
