// Scores the transliterator on data held out of its own training files, for choosing its settings.
// The words are a twentieth of Dakshina's training lexicon. The sentences are a twentieth of the tagged training file,
// spelt by drawing from that lexicon; a word that it lacks stays in Urdu script and is not scored.
import { createRandom } from "@urdu-sa/core";
import { type TransliterationModel, createUrduDecoder } from "../../src/roman/noisy-channel.js";
import { createRomanizer } from "../../src/roman/romanizer.js";
import { type Attestation, type Run, dakshinaLexicon, listedWords, taggedRuns, urduRuns } from "./sources.js";
import { trainTransliteration } from "./transliteration.js";

const SHARE = 20;

function spellingsOf(lexicon: readonly Attestation[]): Map<string, string[]> {
  const spellings = new Map<string, string[]>();
  for (const { urdu, roman, count } of lexicon) {
    spellings.set(urdu, [...(spellings.get(urdu) ?? []), ...new Array<string>(count).fill(roman)]);
  }
  return spellings;
}

function score(model: TransliterationModel, words: readonly Attestation[], sentences: readonly Run[]): object {
  const [decode, romanize] = [createUrduDecoder(model), createRomanizer(model)];
  const random = createRandom(2);
  const share = (hits: readonly boolean[]): string => ((100 * hits.filter(Boolean).length) / hits.length).toFixed(1);
  const inSentences = sentences.flatMap((run) => {
    const typed = run.map((word) => spellings.get(word)?.[random.below(spellings.get(word)?.length ?? 0)] ?? word);
    return decode(typed).flatMap((word, at) => (typed[at] === run[at] ? [] : word === run[at]));
  });
  return {
    words: share(words.map(({ urdu, roman }) => decode([roman])[0] === urdu)),
    sentences: share(inSentences),
    toRoman: share([...spellingsOf(words)].map(([urdu, attested]) => attested.includes(romanize(urdu)))),
  };
}

const lexicon = dakshinaLexicon();
const spellings = spellingsOf(lexicon);
const held = new Set(
  createRandom(1)
    .shuffle([...spellings.keys()])
    .slice(0, spellings.size / SHARE),
);
const tagged = taggedRuns();
const sentences = tagged.splice(0, tagged.length / SHARE);
const training = lexicon.filter(({ urdu }) => !held.has(urdu));
const words = lexicon.filter(({ urdu }) => held.has(urdu));
const model = trainTransliteration(training, [...tagged, ...urduRuns()], listedWords());
const trials = [{}, ...process.argv.slice(2).map((weights) => JSON.parse(weights) as object)];
console.table(
  trials.map((trial) => {
    const weights = { ...model.weights, ...trial };
    return { ...weights, ...score({ ...model, weights }, words, sentences) };
  }),
);
