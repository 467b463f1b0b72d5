// Counts each Roman word as Urdu or as English without labelled text: dictionaries fix the clear words, and expectation
// maximisation over the tagger's own Markov model shares out the rest.
import { createSpellingCorrector } from "../../src/roman/correction.js";
import { englishShares, evidenceFor } from "../../src/roman/languages.js";
import { createLetterModel } from "../../src/roman/letter-model.js";
import { type RomanLexicon, createWordOdds } from "../../src/roman/lexicon.js";
import { favoursJoining } from "../../src/roman/spaces.js";
import { isRomanWord, shortenRuns } from "../../src/roman/words.js";
import { trainLetters } from "./kneser-ney.js";
import { type Attestation, type Run, dataWords, englishDictionary, listedWords, tally } from "./sources.js";

const ROUNDS = 4;
const LETTER_COUNTS = [1, 1, 2, 3, 8];
/** A word seen less often is as likely a slip, unless a dictionary has it. */
const RAREST_WORD = 3;
const COMMON_WORD = 500;
/** How many occurrences a word's spelling is worth as evidence of its language. */
const SPELLING_WEIGHT = 2;
const CERTAIN = 1e6;
/** A misspelling is rarer than the right spelling by at least this factor. */
const SLIP_RATIO = 20;

/** For each word, how many of its occurrences are English. */
function countEnglish(
  runs: readonly Run[],
  firstOdds: ReadonlyMap<string, number>,
  homographs: ReadonlySet<string>,
): Map<string, number> {
  const counts = tally(runs.flat());
  let odds = firstOdds;
  let english = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    english = new Map();
    for (const run of runs) {
      const shares = englishShares(run.map((word) => evidenceFor(odds.get(word) as number, homographs.has(word))));
      run.forEach((word, at) => english.set(word, (english.get(word) ?? 0) + shares[at]));
    }
    const englishTotal = [...english.values()].reduce((sum, count) => sum + count);
    const urduTotal = [...counts.values()].reduce((sum, count) => sum + count) - englishTotal;
    odds = new Map(
      Array.from(firstOdds, ([word, first]) => {
        const inEnglish = (english.get(word) as number) + (SPELLING_WEIGHT * first) / (1 + first);
        const inUrdu = (counts.get(word) as number) + SPELLING_WEIGHT - inEnglish;
        const isFixed = first === CERTAIN || first === 1 / CERTAIN;
        return [word, isFixed ? first : (inEnglish / englishTotal) * (urduTotal / Math.max(inUrdu, 1 / CERTAIN))];
      }),
    );
  }
  return english;
}

/** Neighbours that the corpora write apart too often for a stray space to explain it. */
function pairsKeptApart(runs: readonly Run[], lexicon: RomanLexicon): string[] {
  const odds = createWordOdds(lexicon);
  const pairs = runs.flatMap((run) =>
    run.flatMap((word, at) => (at > 0 && favoursJoining(odds, run[at - 1], word) ? `${run[at - 1]} ${word}` : [])),
  );
  const isMeant = (pair: string, count: number): boolean =>
    3 * count > odds.count(pair.replace(" ", "")) || pair.split(" ").every((word) => odds.count(word) >= COMMON_WORD);
  const apart = [...tally(pairs)].filter(([pair, count]) => count >= 2 && isMeant(pair, count));
  return apart.map(([pair]) => pair).sort();
}

export function trainLexicon(allRuns: readonly Run[], dakshina: readonly Attestation[]): RomanLexicon {
  const runs = allRuns.map((run) => run.map((word) => shortenRuns(word, 2)).filter(isRomanWord));
  const counts = tally(runs.flat());
  const common = new Set([...englishDictionary([10, 20, 35]), ...dataWords("english-informal")]);
  const anyEnglish = new Set([...common, ...englishDictionary([40, 50])]);
  const homographs = new Set(dataWords("english-homographs"));
  const listed = new Set(listedWords().flatMap(([, ...spellings]) => spellings));
  const attested = new Set([...dakshina.map(({ roman }) => roman), ...listed].filter((word) => !anyEnglish.has(word)));
  const seen = (words: Iterable<string>): string[] => [...words].filter((word) => counts.has(word));

  const englishLetters = trainLetters([...common], LETTER_COUNTS);
  const [englishCost, urduCost] = [englishLetters, trainLetters(seen(attested), LETTER_COUNTS)].map(createLetterModel);
  const firstOdds = (word: string): number => {
    if (homographs.has(word)) return 1;
    if (common.has(word) || (anyEnglish.has(word) && word.length > 5)) return CERTAIN;
    if (listed.has(word) && attested.has(word)) return 1 / CERTAIN;
    return Math.exp(Math.max(-8, Math.min(8, urduCost(word) - englishCost(word))));
  };
  const english = countEnglish(runs, new Map(Array.from(counts.keys(), (word) => [word, firstOdds(word)])), homographs);
  const inEnglish = (word: string): number => Math.round(english.get(word) ?? 1);
  const inUrdu = (word: string): number => (counts.get(word) ?? 1) - inEnglish(word);

  const frequent = [...counts].filter(([, count]) => count >= RAREST_WORD).map(([word]) => word);
  const words = [...new Set([...frequent, ...common, ...seen(anyEnglish), ...seen(attested)])].sort();
  const counted = (kept: readonly string[]): Pick<RomanLexicon, "words" | "urduCounts" | "englishCounts"> => ({
    words: kept,
    urduCounts: Uint32Array.from(kept, inUrdu),
    englishCounts: Uint32Array.from(kept, inEnglish),
  });
  const rest = {
    urduLetters: trainLetters(
      words.filter((word) => inUrdu(word) > inEnglish(word)),
      LETTER_COUNTS,
    ),
    englishLetters,
    keptApart: [],
    negators: dataWords("roman-negators"),
  };
  // English has one right spelling, so a popular slip (`delivry`) must not count as a word.
  const isDoubtful = (word: string): boolean => inEnglish(word) > inUrdu(word) && !anyEnglish.has(word);
  const correct = createSpellingCorrector({ ...rest, ...counted(words.filter((word) => !isDoubtful(word))) });
  const isSlip = (word: string): boolean => isDoubtful(word) && inEnglish(correct(word)) > SLIP_RATIO * inEnglish(word);
  const lexicon = { ...rest, ...counted(words.filter((word) => !isSlip(word))) };
  return { ...lexicon, keptApart: pairsKeptApart(runs, lexicon) };
}
