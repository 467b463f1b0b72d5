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

/** Paths this far behind the best, in nats, are dropped. */
const BEAM = 10;

/** Viterbi search. */
export function createDecoder({ labels, weights, scale, transitions }: CrfWeights): (sequence: Sequence) => Uint8Array {
  const mask = slotMask(weights.length, labels);
  const hashes = new Int32Array(MAX_FEATURES);
  const scores = new Float64Array(labels + 1);
  const alive = new Uint8Array(labels);
  const next = new Float64Array(labels);

  return ({ length, features }) => {
    const sources = new Uint8Array(length * labels);
    let living = 1;
    let leader = 0;
    alive[0] = labels;
    scores[labels] = 0;
    for (let at = 0; at < length; at++) {
      const count = features(at, hashes);
      for (let feature = 0; feature < count; feature++) hashes[feature] &= mask;
      leader = 0;
      for (let label = 0; label < labels; label++) {
        let sum = 0;
        for (let feature = 0; feature < count; feature++) sum += weights[hashes[feature] + label];
        let best = -Infinity;
        for (let path = 0; path < living; path++) {
          const score = scores[alive[path]] + transitions[alive[path] * labels + label];
          if (score <= best) continue;
          best = score;
          sources[at * labels + label] = alive[path];
        }
        next[label] = best + sum * scale;
        if (next[label] > next[leader]) leader = label;
      }
      living = 0;
      for (let label = 0; label < labels; label++) {
        scores[label] = next[label] - next[leader];
        if (scores[label] > -BEAM) alive[living++] = label;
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
