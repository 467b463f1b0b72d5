// Learns the two lists behind word-aware normalising from how the corpora spell their words.
import { HEH_WINDOWS, NON_JOINING, SONORANTS, STOPS, hehContext } from "../../src/speller.js";
import { type Counts, Tally } from "./corpus.js";

const LEAST_GAIN = 1.5;
const CLOSED_COMPOUNDS = 1500;

/** A decision list: each wider window adds the patterns that mend what the narrower ones get wrong. */
export function learnHehPatterns(words: Tally): string[] {
  const commonest = new Map<string, string>();
  for (const [word] of words.ranked().reverse()) commonest.set(word.replaceAll("ھ", "ہ"), word);
  const cases = [...commonest.values()].flatMap((word) =>
    [...word.matchAll(new RegExp(`(?<=[${STOPS}]|.[${SONORANTS}])[ہھ]`, "g"))].map((match) => ({
      padded: `_${word}_`,
      at: match.index + 1,
      right: match[0],
      guess: "ہ",
      weight: Math.sqrt(words.of(word)),
    })),
  );
  const patterns: string[] = [];
  for (const window of HEH_WINDOWS) {
    const gains = new Tally();
    for (const { padded, at, right, guess, weight } of cases) {
      const context = hehContext(padded, at, window);
      for (const heh of context && "ہھ")
        gains.add(context.replace("[ہ]", `[${heh}]`), weight * (+(heh === right) - +(guess === right)));
    }
    for (const [pattern, gain] of gains.ranked()) if (gain >= LEAST_GAIN) patterns.push(pattern);
    for (const example of cases) {
      const context = hehContext(example.padded, example.at, window);
      for (const heh of "ہھ") if (gains.of(context.replace("[ہ]", `[${heh}]`)) >= LEAST_GAIN) example.guess = heh;
    }
  }
  return [...new Set(patterns)];
}

/** Words that could be read as two, but are mostly typed as one. Those that some people do type as two come first. */
export function learnClosedCompounds({ words, pairs }: Counts): string[] {
  const closed = new Tally();
  for (const [word, count] of words) {
    for (let cut = 2; cut <= word.length - 2 && count >= 3; cut++) {
      const [left, right] = [word.slice(0, cut), word.slice(cut)];
      const apart = pairs.of(`${left} ${right}`);
      // After a letter that does not join, a missing space is more often a slip than a spelling.
      const visible = !NON_JOINING.includes(word[cut - 1]);
      const halves = Math.min(words.of(left), words.of(right));
      if (visible ? count < 1.2 * apart : count < Math.max(15, 4 * apart)) continue;
      if (apart > 0) closed.add(word, (visible ? 8 : 1) * Math.sqrt(apart * count));
      else if (visible && halves >= 3 && right.length > 2) closed.add(word, Math.sqrt(count));
    }
  }
  return closed
    .ranked()
    .slice(0, CLOSED_COMPOUNDS)
    .map(([word]) => word)
    .sort();
}
