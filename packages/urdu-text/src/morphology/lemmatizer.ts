// Dictionary forms, as in Universal Dependencies: a verb's infinitive, a noun's singular, an adjective's masculine.
// The tag says which of these a word needs.
import { once } from "@urdu-sa/core/internal";
import { checkWords } from "../argument.js";
import { memoize } from "../memo.js";
import { createNormalizer } from "../normalize.js";
import { type TaggerModel, createTagger, loadTaggerModel } from "../tagger.js";
import { type MorphologyModel, createMorphology, loadMorphologyModel } from "./rules.js";

export interface LemmatizerModel {
  readonly morphology: MorphologyModel;
  readonly tagger: TaggerModel;
}

export const loadLemmatizerModel: () => Promise<LemmatizerModel> = /* @__PURE__ */ once(async () => ({
  morphology: await loadMorphologyModel(),
  tagger: await loadTaggerModel(),
}));

const VERB = /^(?:VB|AUX)/;
const DECLINED = /^(?:JJ|OD|Q|QM|FR|PDM|PRR|PRD|PRP)$/;
/** These follow a bare root, which tells بنا دیا (made) from بنا (became). */
const AFTER_ROOT = /^(?:کر|دے|لے|[دل]ی(?:[اںے]|[نت][ایے])?|(?:سک|چک|رہ)(?:ت?[ایے]|یں))$/;
const REGULAR_VERB = /^(..+?)(?:[نت][ایے]|تیں)$/;

/** Takes a sentence's tokens, and gives a lemma for each. */
export function createLemmatizer(model: LemmatizerModel): (words: readonly string[]) => string[] {
  const normalize = memoize(createNormalizer(model.morphology.spelling));
  const tag = createTagger(model.tagger);
  const { singular, masculine, verbRoot, isRoot, irregular, isWhole } = createMorphology(model.morphology);
  const postpositions = new Set(model.morphology.rules.postpositions.flat());
  const bases = new Set(model.morphology.rules.irregular.map(([lemma]) => lemma));

  const ofVerb = memoize((word) => {
    const root = verbRoot(word)?.root ?? REGULAR_VERB.exec(word)?.[1];
    return root ? `${root}نا` : word;
  });
  const ofNoun = memoize((word) => (isWhole(word) || postpositions.has(word) ? word : (singular(word) ?? word)));
  const ofAdjective = memoize((word) => masculine(word) ?? word);

  function lemmaOf(word: string, tag: string, next = ""): string {
    const listed = irregular(word, tag) ?? (bases.has(word) ? word : undefined);
    if (listed) return listed;
    if (VERB.test(tag)) return AFTER_ROOT.test(next) && isRoot(word) ? `${word}نا` : ofVerb(word);
    return tag === "NN" ? ofNoun(word) : DECLINED.test(tag) ? ofAdjective(word) : word;
  }

  return (typed) => {
    checkWords("lemmatize", typed);
    const words = typed.map(normalize);
    return tag(words).map((tag, at) =>
      tag === "PSP" && postpositions.has(words[at + 1]) ? words[at] : lemmaOf(words[at], tag, words[at + 1]),
    );
  };
}

/** Loads a function that gives each of a sentence's tokens its dictionary form. */
export async function loadLemmatizer(): Promise<(words: readonly string[]) => string[]> {
  return createLemmatizer(await loadLemmatizerModel());
}
