// Trains a CRF by AdaGrad (Duchi et al. 2011) on the exact gradient of each sequence, from forward-backward.
import { type CrfWeights, MAX_FEATURES, type Sequence, slotMask } from "../../src/crf.js";

export interface CrfOptions {
  readonly labels: number;
  readonly slotBits: number;
  readonly rate: number;
  /** Each feature is left out at random with this probability, so that the weaker ones learn too. */
  readonly dropout: number;
  readonly random: () => number;
}

const NEGLIGIBLE = 0.002;
const FIRST_SQUARE = 0.3;

export interface CrfTrainer {
  learn(sequence: Sequence, gold: ArrayLike<number>): void;
  finish(): CrfWeights;
}

export function createCrfTrainer({ labels, slotBits, rate, dropout, random }: CrfOptions): CrfTrainer {
  const size = 2 ** slotBits + labels;
  const mask = slotMask(size, labels);
  // The transitions follow the feature weights.
  const weights = new Float32Array(size + (labels + 1) * labels);
  const squares = new Float32Array(weights.length).fill(FIRST_SQUARE);
  const hashes = new Int32Array(MAX_FEATURES);

  function step(slot: number, gradient: number): void {
    squares[slot] += gradient * gradient;
    weights[slot] -= (rate * gradient) / Math.sqrt(squares[slot]);
  }

  function readSlots({ length, features }: Sequence): number[][] {
    return Array.from({ length }, (_, at) => {
      const slots: number[] = [];
      for (let feature = features(at, hashes) - 1; feature >= 0; feature--) {
        if (random() >= dropout) slots.push(hashes[feature] & mask);
      }
      return slots;
    });
  }

  /** Each label's potential at each position, and the forward probabilities. */
  function forward(slots: number[][], moves: Float32Array): { potentials: Float64Array; alphas: Float64Array } {
    const potentials = new Float64Array(slots.length * labels);
    const alphas = new Float64Array(potentials.length);
    for (let at = 0, row = 0; at < slots.length; at++, row += labels) {
      let total = 0;
      for (let to = 0; to < labels; to++) {
        let score = 0;
        for (const slot of slots[at]) score += weights[slot + to];
        let arriving = at === 0 ? moves[labels * labels + to] : 0;
        for (let from = 0; at > 0 && from < labels; from++)
          arriving += alphas[row - labels + from] * moves[from * labels + to];
        potentials[row + to] = Math.exp(score);
        total += alphas[row + to] = arriving * potentials[row + to];
      }
      for (let to = row; to < row + labels; to++) {
        alphas[to] /= total;
        potentials[to] /= total;
      }
    }
    return { potentials, alphas };
  }

  function learn(sequence: Sequence, gold: ArrayLike<number>): void {
    const slots = readSlots(sequence);
    const moves = weights.subarray(size).map(Math.exp);
    const { potentials, alphas } = forward(slots, moves);
    const moveGradients = new Float64Array(moves.length);
    let betas = new Float64Array(labels).fill(1);
    let earlier = new Float64Array(labels);
    for (let at = slots.length - 1, row = at * labels; at >= 0; at--, row -= labels) {
      earlier.fill(0);
      for (let to = 0; to < labels; to++) {
        const marginal = alphas[row + to] * betas[to];
        const gradient = marginal - +(to === gold[at]);
        if (Math.abs(gradient) > NEGLIGIBLE) for (const slot of slots[at]) step(slot + to, gradient);
        if (at === 0) moveGradients[labels * labels + to] += marginal;
        for (let from = 0; at > 0 && from < labels; from++) {
          const onward = moves[from * labels + to] * potentials[row + to] * betas[to];
          earlier[from] += onward;
          moveGradients[from * labels + to] += alphas[row - labels + from] * onward;
        }
      }
      moveGradients[(at > 0 ? gold[at - 1] : labels) * labels + gold[at]]--;
      [betas, earlier] = [earlier, betas];
    }
    moveGradients.forEach((gradient, move) => step(size + move, gradient));
  }

  function finish(): CrfWeights {
    // Left-out features made the weights this much too large.
    const kept = weights.subarray(0, size).map((weight) => weight * (1 - dropout));
    const scale = kept.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 1e-9) / 127;
    return {
      labels,
      scale,
      weights: Int8Array.from(kept, (weight) => Math.round(weight / scale)),
      transitions: weights.slice(size),
    };
  }

  return { learn, finish };
}
