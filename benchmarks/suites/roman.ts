// `npm run bench -- roman [transliteration|repairs|languages]`: the Roman Urdu tools, on data that they never saw.
import { readFileSync } from "node:fs";
import { createRandom } from "@urdu-sa/core";
import { isWord, loadRomanTools, loadTransliterator, normalize, tokenize } from "@urdu-sa/urdu-text";
import { corpusPath, readCorpus } from "../corpora.js";
import { mean, percent, printTable } from "../table.js";

const linesOf = (...path: string[]): string[] =>
  readFileSync(corpusPath(...path), "utf8")
    .trimEnd()
    .split(/\r?\n/);
const wordsOf = (text: string): string[] =>
  tokenize(text).flatMap((token) => (isWord(token) ? token.text.toLowerCase() : []));
const share = (hits: readonly boolean[]): string => percent(mean(hits.map(Number)));

function wordEdits(actual: readonly string[], written: readonly string[]): number {
  let row = [0, ...written.map((_, at) => at + 1)];
  for (const word of actual) {
    const next = [row[0] + 1];
    written.forEach((other, at) =>
      next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(word !== other))),
    );
    row = next;
  }
  return row[written.length];
}

/** One minus the word error rate, so a word too many, or two words joined, count against it. */
function wordAccuracy(actual: readonly string[], written: readonly string[]): { cases: number; right: string } {
  const words = actual.map(wordsOf);
  const edits = words.reduce((sum, line, at) => sum + wordEdits(line, wordsOf(written[at])), 0);
  return { cases: words.flat().length, right: percent(1 - edits / words.flat().length) };
}

async function transliteration(): Promise<void> {
  const { toUrdu, toRoman } = await loadTransliterator();
  const [urdu, roman] = ["native", "roman"].map((side) => linesOf("dakshina", `ur.romanized.rejoined.dev.${side}.txt`));
  const pairs = linesOf("dakshina", "ur.translit.sampled.dev.tsv").map((line) => line.split("\t"));
  const attested = new Map<string, string[]>();
  for (const [word, spelling] of pairs) attested.set(word, [...(attested.get(word) ?? []), spelling]);
  const read = pairs.map(([word, spelling]) => toUrdu(spelling) === normalize(word));
  const written = Array.from(attested, ([word, spellings]) => spellings.includes(toRoman(word)));
  printTable("Transliteration on Dakshina's development data, against normalised Urdu (%)", [
    { task: "To Urdu, words in sentences", ...wordAccuracy(urdu, roman.map(toUrdu)), target: 85 },
    { task: "To Urdu, unseen single words", cases: read.length, right: share(read), target: 55 },
    { task: "To Roman, unseen single words, any attested spelling", cases: written.length, right: share(written) },
    { task: "To Roman, words in sentences, the one writer's spelling", ...wordAccuracy(roman, urdu.map(toRoman)) },
  ]);
}

async function repairs(): Promise<void> {
  const { correct, repairSpaces, standardize } = await loadRomanTools();
  const random = createRandom(1);
  const texts = readCorpus("rusad", "test").map((row) => wordsOf(row.text));
  const words = texts.flat();
  const long = random.shuffle(words.filter((word) => word.length >= 5)).slice(0, 5000);
  const inside = (word: string): number => 2 + random.below(word.length - 3);
  const neighbours = random.shuffle(texts.flatMap((text) => text.slice(1).map((word, at) => [text[at], word])));
  const slips: Record<string, (word: string, at: number) => string> = {
    "Two letters swapped": (word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
    "A letter dropped": (word, at) => word.slice(0, at) + word.slice(at + 1),
    "A letter stretched": (word, at) => word.slice(0, at) + word[at].repeat(3) + word.slice(at),
  };
  const cut = (word: string, at: number): string[] => [word.slice(0, at), word.slice(at)];
  const kept = texts.map((text) => text.length - wordEdits(text, repairSpaces(text)));
  printTable("Made-up faults mended, in the test part of rusad (%)", [
    ...Object.entries(slips).map(([fault, slip]) => ({
      fault,
      mended: share(long.map((word) => standardize(correct(slip(word, inside(word)))) === standardize(word))),
    })),
    {
      fault: "A space lost",
      mended: share(neighbours.slice(0, 5000).map((pair) => repairSpaces([pair.join("")]).join() === pair.join())),
    },
    {
      fault: "A stray space",
      mended: share(long.map((word) => repairSpaces(cut(word, inside(word))).join() === word)),
    },
  ]);
  printTable("Words changed in that text as it was typed, real faults included (%)", [
    { tool: "Correction", changed: share(words.map((word) => correct(word) !== word)) },
    { tool: "Space repair", changed: percent(1 - kept.reduce((sum, count) => sum + count) / words.length) },
    { tool: "Standard spelling", changed: share(words.map((word) => standardize(word) !== word)) },
  ]);
}

/** MultiSenti's authors marked the language of each tweet, though not of each word. */
async function languages(): Promise<void> {
  const tools = await loadRomanTools();
  const unseen = new Set(readCorpus("multisenti", "test").map((row) => row.text));
  const rows = ["X_train.tsv", "X_test.tsv"].flatMap((file) => linesOf("raw", "multisenti", file));
  const tweets = rows.map((line) => line.split("\t")).filter(([text]) => unseen.has(text));
  printTable(
    "Languages in the test part of multisenti (%)",
    ["Roman Urdu", "Mixed", "English"].map((marked) => {
      const tags = tweets.filter(([, language]) => language === marked).map(([text]) => tools.languages(wordsOf(text)));
      const english = tags.map((tweet) => tweet.map((tag) => tag === "english"));
      const mostly = english.map((tweet) => 2 * tweet.filter(Boolean).length > tweet.length);
      return {
        marked,
        tweets: tags.length,
        "words called English": share(english.flat()),
        "tweets mostly English": share(mostly),
      };
    }),
  );
}

export async function run(args: string[]): Promise<void> {
  const parts = { transliteration, repairs, languages };
  const unknown = args.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(", ")}.`);
  for (const [name, part] of Object.entries(parts)) if (args.length === 0 || args.includes(name)) await part();
}
