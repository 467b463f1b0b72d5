// A linear-chain conditional random field (Lafferty et al. 2001) over hashed features, shared by the segmenter and the
// tagger. A feature's weights, one a label, start at its hash's slot in one table of bytes.

export interface CrfWeights {
  readonly labels: number;
  /** A power of two of slots, and `labels` more. */
  readonly weights: Int8Array;
  /** What one step of a weight is worth, in nats. */
  readonly scale: number;
  /** `[from * labels + to]`, in nats. The last row is the start of a sequence. */
  readonly transitions: Float32Array;
}

export const MAX_FEATURES = 48;

export interface Sequence {
  readonly length: number;
  /** Writes the hashes of a position's features, and returns how many there are. */
  readonly features: (at: number, hashes: Int32Array) => number;
}

/** Adds a value to a hash. Trained weights depend on it. */
export function combine(hash: number, value: number): number {
  hash = Math.imul(hash ^ value, 0x2c1b3c6d) + 0x3779b9;
  return hash ^ (hash >>> 15);
}

export const slotMask = (size: number, labels: number): number => size - labels - 1;

/** Paths this far behind the best, and labels this far behind on their features alone, are dropped. In nats. */
const BEAM = 8;

/** Sums each label's weights, four features at a time, and returns the largest sum. */
function sumWeights(weights: Int8Array, hashes: Int32Array, count: number, sums: Int32Array): number {
  const labels = sums.length;
  const mask = slotMask(weights.length, labels);
  for (let label = 0; label < labels; label++) sums[label] = 0;
  let feature = 0;
  for (; feature + 4 <= count; feature += 4) {
    const a = hashes[feature] & mask;
    const b = hashes[feature + 1] & mask;
    const c = hashes[feature + 2] & mask;
    const d = hashes[feature + 3] & mask;
    for (let label = 0; label < labels; label++) {
      sums[label] += weights[a + label] + weights[b + label] + weights[c + label] + weights[d + label];
    }
  }
  for (; feature < count; feature++) {
    const slot = hashes[feature] & mask;
    for (let label = 0; label < labels; label++) sums[label] += weights[slot + label];
  }
  let largest = sums[0];
  for (let label = 1; label < labels; label++) largest = Math.max(largest, sums[label]);
  return largest;
}

/** Viterbi search with a beam. */
export function createDecoder({ labels, weights, scale, transitions }: CrfWeights): (sequence: Sequence) => Uint8Array {
  const hashes = new Int32Array(MAX_FEATURES);
  const sums = new Int32Array(labels);
  const margin = Math.ceil(Math.min(BEAM / scale, 2 ** 20));
  // The paths in the beam: each one's last label, and its score.
  const ends = new Uint8Array(labels);
  const scores = new Float64Array(labels);
  const nextEnds = new Uint8Array(labels);
  const nextScores = new Float64Array(labels);

  return ({ length, features }) => {
    const sources = new Uint8Array(length * labels);
    let paths = 1;
    let leader = 0;
    ends[0] = labels;
    scores[0] = 0;
    for (let at = 0; at < length; at++) {
      const least = sumWeights(weights, hashes, features(at, hashes), sums) - margin;
      let candidates = 0;
      let top = -Infinity;
      for (let label = 0; label < labels; label++) {
        if (sums[label] < least) continue;
        let best = -Infinity;
        for (let path = 0; path < paths; path++) {
          const score = scores[path] + transitions[ends[path] * labels + label];
          if (score <= best) continue;
          best = score;
          sources[at * labels + label] = ends[path];
        }
        best += sums[label] * scale;
        nextEnds[candidates] = label;
        nextScores[candidates++] = best;
        if (best <= top) continue;
        top = best;
        leader = label;
      }
      paths = 0;
      for (let candidate = 0; candidate < candidates; candidate++) {
        if (nextScores[candidate] < top - BEAM) continue;
        ends[paths] = nextEnds[candidate];
        scores[paths++] = nextScores[candidate] - top;
      }
    }
    const path = new Uint8Array(length);
    for (let at = length - 1; at >= 0; at--) {
      path[at] = leader;
      leader = sources[at * labels + leader];
    }
    return path;
  };
}
