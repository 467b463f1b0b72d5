import { createRandom } from "@urdu-sa/core";
import { expect, it } from "vitest";
import { createCrfTrainer } from "../scripts/urdu/crf.js";
import { combine, createDecoder } from "./crf.js";

const sequenceOf = (rows) => ({
  length: rows.length,
  features: (at, hashes) => (hashes.set(rows[at]), rows[at].length),
});

it("finds the path that trying them all finds", () => {
  const random = createRandom(1);
  const labels = 3;
  for (let round = 0; round < 50; round++) {
    const weights = Int8Array.from({ length: 64 + labels }, () => random.below(101) - 50);
    const transitions = Float32Array.from({ length: (labels + 1) * labels }, () => random.next());
    const rows = Array.from({ length: 5 }, () => Array.from({ length: 1 + random.below(7) }, () => random.below(1000)));
    const score = (path) =>
      path.reduce((sum, label, at) => {
        const own = rows[at].reduce((total, hash) => total + weights[(hash % 64) + label] * 0.01, 0);
        return sum + own + transitions[(path[at - 1] ?? labels) * labels + label];
      }, 0);
    const paths = Array.from({ length: labels ** 5 }, (_, path) =>
      [...path.toString(labels).padStart(5, "0")].map(Number),
    );
    const found = createDecoder({ labels, weights, scale: 0.01, transitions })(sequenceOf(rows));
    expect(score([...found])).toBeCloseTo(Math.max(...paths.map(score)), 9);
  }
});

it("learns labels that only the transitions can tell", () => {
  const trainer = createCrfTrainer({ labels: 3, slotBits: 8, rate: 0.5, dropout: 0, random: () => 0.5 });
  const cycleFrom = (first, length) => ({
    sequence: sequenceOf(Array.from({ length }, (_, at) => [combine(9, at === 0 ? first : 7)])),
    gold: Array.from({ length }, (_, at) => (first + at) % 3),
  });
  for (let round = 0; round < 90; round++)
    trainer.learn(cycleFrom(round % 3, 4).sequence, cycleFrom(round % 3, 4).gold);
  const { sequence, gold } = cycleFrom(2, 11);
  expect([...createDecoder(trainer.finish())(sequence)]).toEqual(gold);
});
