// Telling phrases (after Monroe, Colaresi and Quinn 2008): the log-odds of a phrase in one class's texts against the
// other classes', divided by its standard error, so that a phrase must be both typical and common.

/** A text's tokens in order. Punctuation among them ends a phrase. */
export type Tokenize = (text: string) => readonly string[];

export interface Phrase {
  readonly text: string;
  /** The share of the class's texts that hold it. */
  readonly share: number;
}

interface Candidate extends Phrase {
  readonly words: readonly string[];
  readonly logOdds: number;
  readonly strength: number;
}

const LONGEST = 3;
const SHOWN = 12;
const LEAST_LOG_ODDS = Math.log(2.5);
const LEAST_STRENGTH = 1.64;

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
    const repeats = chosen.some((other) => contains(one, other) && one.logOdds < other.logOdds + 0.7);
    const overlaps = chosen.filter((other) => other.words.some((word) => one.words.includes(word))).length;
    if (!repeats && overlaps < 2) chosen.push(one);
  }
  return chosen
    .slice(0, SHOWN)
    .sort((a, b) => b.share - a.share)
    .map(({ text, share }) => ({ text, share }));
}

/** For each class's texts, the phrases that set it apart from the others. */
export function tellingPhrases(classes: readonly (readonly string[])[], tokenize: Tokenize): Phrase[][] {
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
  return common.map((phrases, at) => {
    const size = classes[at].length;
    const candidates = [...phrases].map(([text, inside]) => {
      const outside = (everywhere.get(text) as number) - inside;
      const cells = [inside, size - inside, outside, all.length - size - outside].map((cell) => cell + 0.5);
      const logOdds = Math.log((cells[0] * cells[3]) / (cells[1] * cells[2]));
      const strength = logOdds / Math.sqrt(cells.reduce((variance, cell) => variance + 1 / cell, 0));
      return { text, words: text.split(" "), share: inside / size, logOdds, strength };
    });
    return choose(
      candidates.filter(({ logOdds, strength }) => logOdds >= LEAST_LOG_ODDS && strength >= LEAST_STRENGTH),
    );
  });
}
