// Many-to-many letter alignment by expectation maximisation (Jiampojamarn et al. 2007). An Urdu letter is written as
// up to two Roman letters, and a Roman letter or two may stand for nothing, as short vowels do.

export interface WordPair {
  readonly urdu: string;
  readonly roman: string;
}

const ROUNDS = 5;
/** Vowels and consonants stay in separate pairs, which keeps the pairs few and so their n-grams well attested. */
const DIGRAPH = /^(?:[aeiouyw]{2}|[^aeiou]h|([^aeiou])\1|ck|ts|ks|ti)$/;
const VOWELS = /^[aeiouy]+$/;

/** The steps that can spell a word pair, as triples of origin, end and letter pair, in order of origin. */
function lattice({ urdu, roman }: WordPair, pairId: (pair: string) => number): Int32Array {
  const steps: number[] = [];
  const width = roman.length + 1;
  for (let u = 0; u <= urdu.length; u++) {
    const diagonal = (u * roman.length) / urdu.length;
    for (let r = Math.max(0, Math.ceil(diagonal - 3)); r <= Math.min(roman.length, diagonal + 3); r++) {
      for (let taken = 0; taken <= 2 && r + taken <= roman.length; taken++) {
        const letters = roman.slice(r, r + taken);
        if (taken === 2 && !DIGRAPH.test(letters)) continue;
        const from = u * width + r;
        if (u < urdu.length) steps.push(from, from + width + taken, pairId(`${urdu[u]}:${letters}`));
        if (taken === 1 || VOWELS.test(letters)) steps.push(from, from + taken, pairId(`:${letters}`));
      }
    }
  }
  return Int32Array.from(steps);
}

function addExpectedCounts(steps: Int32Array, end: number, odds: Float64Array, counts: Float64Array): void {
  const forward = new Float64Array(end + 1);
  const backward = new Float64Array(end + 1);
  forward[0] = backward[end] = 1;
  for (let at = 0; at < steps.length; at += 3) forward[steps[at + 1]] += forward[steps[at]] * odds[steps[at + 2]];
  if (forward[end] === 0) return;
  for (let at = steps.length - 3; at >= 0; at -= 3) {
    const onward = odds[steps[at + 2]] * backward[steps[at + 1]];
    backward[steps[at]] += onward;
    counts[steps[at + 2]] += (forward[steps[at]] * onward) / forward[end];
  }
}

function bestPath(steps: Int32Array, end: number, odds: Float64Array): number[] {
  const best = new Float64Array(end + 1);
  const arrival = new Int32Array(end + 1);
  best[0] = 1;
  for (let at = 0; at < steps.length; at += 3) {
    const score = best[steps[at]] * odds[steps[at + 2]];
    if (score <= best[steps[at + 1]]) continue;
    best[steps[at + 1]] = score;
    arrival[steps[at + 1]] = at;
  }
  const path: number[] = [];
  for (let node = end; node > 0 && best[end] > 0; node = steps[arrival[node]]) path.unshift(steps[arrival[node] + 2]);
  return path;
}

/** The search takes one step that reads nothing at a time, so neighbours with the same empty side become one pair. */
function mergeSilent(pairs: readonly string[]): string[] {
  const merged: string[] = [];
  for (const pair of pairs) {
    const last = merged.at(-1) ?? "";
    if (last.startsWith(":") && pair.startsWith(":")) merged[merged.length - 1] += pair.slice(1);
    else if (last.endsWith(":") && pair.endsWith(":")) merged[merged.length - 1] = last.slice(0, -1) + pair;
    else merged.push(pair);
  }
  return merged;
}

/** Each word pair as letter pairs written `urdu:roman`, or as none where it cannot be aligned. */
export function align(words: readonly WordPair[]): string[][] {
  const ids = new Map<string, number>();
  const pairId = (pair: string): number => ids.get(pair) ?? ids.set(pair, ids.size).size - 1;
  const lattices = words.map((word) => lattice(word, pairId));
  const ends = words.map(({ urdu, roman }) => (urdu.length + 1) * (roman.length + 1) - 1);
  let odds = new Float64Array(ids.size).fill(0.1);
  for (let round = 0; round < ROUNDS; round++) {
    const counts = new Float64Array(ids.size);
    lattices.forEach((steps, at) => addExpectedCounts(steps, ends[at], odds, counts));
    const total = counts.reduce((sum, count) => sum + count);
    odds = counts.map((count) => count / total);
  }
  const names = [...ids.keys()];
  return lattices.map((steps, at) => mergeSilent(bestPath(steps, ends[at], odds).map((id) => names[id])));
}
