import { memoize } from "../memo.js";
import { NgramModel } from "./ngram-model.js";
import type { TransliterationModel } from "./noisy-channel.js";
import { createPairSearch } from "./pair-search.js";
import { LONGEST_WORD, squeezeRepeats } from "./words.js";

/** Spells a normalised Urdu word in Roman letters: as it is listed, as people usually do, or else as the pair model finds likeliest. */
export function createRomanizer(model: TransliterationModel): (word: string) => string {
  const search = createPairSearch(new NgramModel(model.pairs.writing), model.pairs.urdu, model.pairs.roman);
  const usual = new Map<string, string>();
  model.usualSpellings.forEach((roman, at) => roman && usual.set(model.vocabulary[at], roman));
  for (const [urdu, standard] of model.listed.toReversed()) usual.set(urdu, standard);
  return memoize((given) => {
    const word = squeezeRepeats(given);
    return word.length > LONGEST_WORD ? given : (usual.get(word) ?? search(word).at(0)?.word ?? given);
  });
}
