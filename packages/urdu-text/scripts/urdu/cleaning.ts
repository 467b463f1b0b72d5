// The corpora have spacing slips of their own. Counts of words and pairs tell most of them from real words.
import { COST_STEP, type UrduLexicon, letterByte } from "../../src/lexicon.js";
import { NON_JOINING } from "../../src/speller.js";
import { type Counts, Tally, countWords } from "./corpus.js";

/** Marks a gap that careful writers type both ways, as in ہو گا. */
export const OPTIONAL_BREAK = "|";

const FUNCTION_WORDS = new Set("اور کے سے نے کو کا کی پر میں ہے ہیں".split(" "));

function createMender({ words, pairs }: Counts): (word: string) => string {
  const total = [...words.values()].reduce((sum, count) => sum + count);
  const mended = new Map<string, string>();

  /** How much commoner the word would be as two, cut here. */
  function odds(word: string, cut: number): number {
    const [left, right, count] = [word.slice(0, cut), word.slice(cut), Math.max(1, words.of(word))];
    const rarer = Math.min(words.of(left), words.of(right));
    if (/[ےں]$/.test(left) && right.length > 1 && words.of(left) > 3) return rarer > 0 || right.length > 3 ? 9 : 0;
    if (left.length < 2 || right.length < 2) return 0;
    const apart = pairs.of(`${left} ${right}`) + (count < 10 ? (0.3 * words.of(left) * words.of(right)) / total : 0);
    if (!NON_JOINING.includes(word[cut - 1])) return apart > 30 * count ? 9 : 0;
    const glued = (FUNCTION_WORDS.has(left) && right.length > 3) || (FUNCTION_WORDS.has(right) && left.length > 3);
    if (glued && count <= 5 && rarer > 2 * count) return 9;
    return ((count < 10 && word.length > 5 ? 5 : 1) * apart) / count;
  }

  function mend(word: string): string {
    let result = mended.get(word);
    if (result !== undefined) return result;
    const cuts = Array.from(word.slice(1, 40), (_, at) => ({ cut: at + 1, odds: odds(word, at + 1) }));
    const [best] = cuts.sort((a, b) => b.odds - a.odds);
    const gap = !best ? "" : best.odds >= 4 ? " " : best.odds >= 0.2 && words.of(word) >= 10 ? OPTIONAL_BREAK : "";
    result = gap ? mend(word.slice(0, best.cut)) + gap + mend(word.slice(best.cut)) : word;
    mended.set(word, result);
    return result;
  }
  return mend;
}

/** Runs with their run-on words parted. Those that seem to hold a wrongly split word are left out. */
export function cleanRuns(runs: readonly (readonly string[])[]): string[] {
  const counts = countWords(runs);
  const mend = createMender(counts);
  const isDoubtful = (word: string, at: number, run: readonly string[]): boolean =>
    (word.length === 1 && !"وآء".includes(word)) ||
    (at > 0 && counts.words.of(run[at - 1] + word) > 25 * counts.pairs.of(`${run[at - 1]} ${word}`));
  const isRunOn = (word: string): boolean => word.length > 11 && counts.words.of(word) < 3;
  const mended = runs.filter((run) => !run.some(isDoubtful)).map((run) => run.map(mend).join(" "));
  return [...new Set(mended)].filter((run) => !run.split(/[ |]/).some(isRunOn));
}

/** Words seen once count only where they are too short to be several. */
export function buildLexicon(runs: readonly string[]): UrduLexicon {
  const counts = new Tally();
  for (const run of runs) for (const word of run.split(/[ |]/)) counts.add(word);
  const total = [...counts.values()].reduce((sum, count) => sum + count);
  const words = [...counts.keys()].filter((word) => counts.of(word) > 1 || (word.length > 3 && word.length < 9)).sort();
  return {
    letters: Uint8Array.from(`${words.join(" ")} `, (letter) =>
      letter === " " ? 0 : letterByte(letter.charCodeAt(0)),
    ),
    costs: Uint8Array.from(words, (word) => Math.round(Math.log(total / (counts.of(word) - 0.6)) / COST_STEP)),
  };
}
