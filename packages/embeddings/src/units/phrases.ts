// Khushhal et al. 2025, "Cword2vec": a compound is a unit of its own, beside its words. Once a vocabulary lists its
// phrases they are found by look-up, so a saved model needs no tagger and answers the same for ever.
import { indexOf } from "../vectors/word-vectors.js";
import { PhraseTree } from "./phrase-tree.js";
import { PHRASE_JOINER } from "./words.js";

/** Four words, and the و between each two. */
const MAX_PHRASE_WORDS = 7;

/** Takes a vocabulary's ids, where any other number is a gap, and puts each listed phrase after its first word. */
export type PhraseInserter = (ids: ArrayLike<number>) => ArrayLike<number>;

export function createPhraseInserter(vocabulary: readonly string[]): PhraseInserter {
  const tree = new PhraseTree(vocabulary.length);
  const phraseAt: number[] = [];
  vocabulary.forEach((unit, id) => {
    if (!unit.includes(PHRASE_JOINER)) return;
    const words = unit.split(PHRASE_JOINER).map((word) => indexOf(vocabulary).get(word) ?? -1);
    if (words.includes(-1) || words.length > MAX_PHRASE_WORDS) return;
    const node = words.reduce((parent, word) => tree.add(parent, word));
    while (phraseAt.length < tree.size - tree.roots) phraseAt.push(-1);
    phraseAt[node - tree.roots] = id;
  });
  if (phraseAt.length === 0) return (ids) => ids;

  return (ids) => {
    const units: number[] = [];
    for (let start = 0; start < ids.length; start++) {
      units.push(ids[start]);
      if (ids[start] >= tree.roots) continue;
      for (let node = ids[start], at = start + 1; at < ids.length && (node = tree.find(node, ids[at])); at++) {
        if (phraseAt[node - tree.roots] >= 0) units.push(phraseAt[node - tree.roots]);
      }
    }
    return units;
  };
}
