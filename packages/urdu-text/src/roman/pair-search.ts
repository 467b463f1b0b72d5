// Joint-sequence transliteration (Bisani and Ney 2008): a word and its spelling in the other script are one sequence
// of letter pairs under an n-gram model. A beam search finds the likeliest sequences that read as the given word.
import { BOUNDARY, type NgramModel } from "./ngram-model.js";

const BEAM_SIZE = 24;
const BEAM_WIDTH = 10;
/** Leaving the vocabulary costs this much during the search only, so that real words stay in the beam. */
const STRAYING_COST = 4;
const STRAYED = -1;

export interface Spelling {
  readonly word: string;
  /** The joint cost of the two spellings, summed over their alignments. */
  readonly cost: number;
}

interface Path extends Spelling {
  readonly state: number;
  /** The node of the vocabulary's trie that `word` leads to. */
  readonly prefix: number;
  readonly rank: number;
}

/** Follows letters through a trie of the words, from node 0. */
function prefixWalker(words: readonly string[]): (node: number, letters: string) => number {
  const edges = new Map<number, number>();
  // Latin and Arabic letters differ in their low byte, and the keys stay small integers.
  const edge = (node: number, word: string, at: number): number => (node << 8) | (word.charCodeAt(at) & 255);
  for (const word of words) {
    for (let at = 0, node = 0; at < word.length; at++) {
      const key = edge(node, word, at);
      node = edges.get(key) ?? edges.size + 1;
      edges.set(key, node);
    }
  }
  return (node, letters) => {
    for (let at = 0; at < letters.length && node !== STRAYED; at++)
      node = edges.get(edge(node, letters, at)) ?? STRAYED;
    return node;
  };
}

class Beam {
  /** Best first. Of equals, the earlier stays ahead. */
  readonly #paths: Path[] = [];
  /** A new path must rank better than this to survive. */
  limit = Infinity;

  add(path: Path): void {
    const paths = this.#paths;
    let at = Math.min(paths.length, BEAM_SIZE - 1);
    for (; at > 0 && paths[at - 1].rank > path.rank; at--) paths[at] = paths[at - 1];
    paths[at] = path;
    this.limit = Math.min(paths[0].rank + BEAM_WIDTH, paths.length < BEAM_SIZE ? Infinity : paths[BEAM_SIZE - 1].rank);
  }

  best(): Path[] {
    return this.#paths.filter((path) => path.rank <= this.limit);
  }
}

function sumAlignments(endings: readonly Spelling[]): Spelling[] {
  const costs = new Map<string, number>();
  for (const { word, cost } of endings) {
    const other = costs.get(word) ?? Infinity;
    if (word) costs.set(word, Math.min(cost, other) - Math.log1p(Math.exp(-Math.abs(cost - other))));
  }
  return Array.from(costs, ([word, cost]) => ({ word, cost })).sort((a, b) => a.cost - b.cost);
}

/** Pair `p` reads `sources[p]` and writes `targets[p]`; either may be empty. The search gives the best spelling first. */
export function createPairSearch(
  model: NgramModel,
  sources: readonly string[],
  targets: readonly string[],
  vocabulary: readonly string[] = [],
): (word: string) => Spelling[] {
  const pairsReading = new Map<string, number[]>(sources.map((source) => [source, []]));
  sources.forEach((source, pair) => pair !== BOUNDARY && pairsReading.get(source)?.push(pair));
  const longest = Math.max(...sources.map((source) => source.length));
  const walk = prefixWalker(vocabulary);

  function extend(paths: readonly Path[], letters: string, beam: Beam): void {
    const pairs = pairsReading.get(letters);
    if (!pairs) return;
    for (const path of paths) {
      if (path.rank >= beam.limit) return;
      model.stepEach(path.state, pairs);
      for (let at = 0; at < pairs.length; at++) {
        const pair = pairs[at];
        const step = model.costOf(pair);
        if (path.rank + step >= beam.limit) continue;
        const prefix = walk(path.prefix, targets[pair]);
        const cost = path.cost + step;
        const rank = prefix === STRAYED ? cost + STRAYING_COST : cost;
        if (rank < beam.limit)
          beam.add({ word: path.word + targets[pair], cost, state: model.stateAfter(pair), prefix, rank });
      }
    }
  }

  return (word) => {
    const beams = Array.from({ length: word.length + 1 }, () => new Beam());
    beams[0].add({ word: "", cost: 0, state: model.start, prefix: 0, rank: 0 });
    let paths: Path[] = [];
    beams.forEach((beam, at) => {
      extend(beam.best(), "", beam);
      paths = beam.best();
      const last = Math.min(word.length, at + longest);
      for (let end = at + 1; end <= last; end++) extend(paths, word.slice(at, end), beams[end]);
    });
    return sumAlignments(
      paths.map((path) => ({ word: path.word, cost: path.cost + model.step(path.state, BOUNDARY) })),
    );
  };
}
