// Space repair by word frequencies (Norvig 2009): an unknown word is cut into known ones where they are likelier than
// it is, and two neighbours are joined where the joined word is far commoner than the pair would be by chance.
import { checkWords } from "../argument.js";
import { memoize } from "../memo.js";
import { type RomanLexicon, type WordOdds, createWordOdds } from "./lexicon.js";
import { isRomanWord, shortenRuns } from "./words.js";

/** How likely a writer is to leave out a given space, and to put one at a given place inside a word. */
const LOST_SPACE = 0.02;
const STRAY_SPACE = 0.01;
const SHORTEST_PIECE = 2;
/** Words that are more often the end of another. The -na and -ni of a verb must not come loose as negators. */
const ENDING = /^(?:n[aeihoy]|na[aey]|[aeiouy].|an[aeiy]|yet|iya|ain)$/;
/** Short pieces turn up inside any word by chance, so only common ones count. */
const leastCount = (piece: string): number => (piece.length === 2 ? 1000 : piece.length === 3 ? 50 : 5);

/** Whether frequencies alone favour joining two neighbours. */
export function favoursJoining({ count, probability, englishOdds }: WordOdds, first: string, second: string): boolean {
  const joined = first + second;
  if (count(joined) < 3 || !isRomanWord(first) || !isRomanWord(second)) return false;
  if (englishOdds(first) > 1 && englishOdds(second) > 1 && englishOdds(joined) < 1) return false;
  return STRAY_SPACE * probability(joined) > probability(first) * probability(second);
}

function split(word: string, { count, probability }: WordOdds): string[] {
  if (!isRomanWord(word) || count(word) > 0 || shortenRuns(word, 2) !== word) return [word];
  const best = [{ pieces: [] as string[], chance: 1 / LOST_SPACE }];
  for (let end = 1; end <= word.length; end++) {
    best[end] = { pieces: [], chance: 0 };
    for (let start = 0; start <= end - SHORTEST_PIECE; start++) {
      const piece = word.slice(start, end);
      if (count(piece) < leastCount(piece) || (start > 0 && ENDING.test(piece))) continue;
      const chance = best[start].chance * LOST_SPACE * probability(piece);
      if (chance > best[end].chance) best[end] = { pieces: [...best[start].pieces, piece], chance };
    }
  }
  const { pieces, chance } = best[word.length];
  return chance > probability(word) ? pieces : [word];
}

/** Restores lost spaces (`bohatacha`) and removes stray ones (`zabar dast`) among lower-case words. */
export function createSpaceRepairer(lexicon: RomanLexicon): (words: readonly string[]) => string[] {
  const odds = createWordOdds(lexicon);
  const keptApart = new Set(lexicon.keptApart);
  const negators = new Set(lexicon.negators);
  const piecesOf = memoize((word) => split(word, odds));
  const joins = (first: string, second: string): boolean =>
    favoursJoining(odds, first, second) &&
    !keptApart.has(`${first} ${second}`) &&
    !negators.has(first) &&
    !negators.has(second);
  return (words) => {
    checkWords("The space repairer", words);
    const joined: string[] = [];
    for (const word of words) {
      if (joined.length > 0 && joins(joined[joined.length - 1], word)) joined[joined.length - 1] += word;
      else joined.push(word);
    }
    return joined.flatMap(piecesOf);
  };
}
