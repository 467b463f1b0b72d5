// The spy keeps each row's identity in its answer, and marks the answer if it trained on that row or on a twin of it.
// So a spy at a higher tier can tell which row it is reading, and whether the answer was made honestly.
import { defineLearner, denseMatrix, range, rowOf, zeros } from "@urdu-sa/core";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { audition, bagging, partitionedTiers, stacking, threeTier, voting } from "./index.js";

const ROWS = 600;
const SCALE = 4096;
const LEAKED = 0.25;

function spies(twins: number) {
  const log = { read: [0, 0, 0], leaks: 0, answeredOwn: 0, trainedOn: [[], [], []] };
  const rowsOf = (inputs) => Array.from(range(inputs.rows), (row) => rowOf(inputs, row));
  const idOf = (row) => Math.round(row[0] * SCALE);
  const spy = defineLearner({
    kind: "spy",
    options: v.strictObject({ tier: v.number() }),
    accepts: ["dense"],
    fit({ inputs }, { tier }) {
      for (const row of rowsOf(inputs)) {
        log.read[tier]++;
        if (tier > 0 && row.some((value, at) => at % 3 === 1 && value > 1e-9)) log.leaks++;
      }
      log.trainedOn[tier].push(rowsOf(inputs).map(idOf));
      return { seen: rowsOf(inputs).map((row) => Math.floor(idOf(row) / twins)) };
    },
    classifier: ({ seen }) => ({
      predict(inputs) {
        const known = new Set(seen);
        const answers = zeros(inputs.rows, 3);
        rowsOf(inputs).forEach((row, at) => {
          const mark = known.has(Math.floor(idOf(row) / twins)) ? LEAKED : 0;
          if (mark) log.answeredOwn++;
          answers.values.set([row[0], mark, 1 - row[0] - mark], at * 3);
        });
        return answers;
      },
    }),
  });
  const data = {
    inputs: denseMatrix(Array.from(range(ROWS), (row) => [row / SCALE])),
    labels: range(ROWS).map((row) => Math.floor(row / 4) % 3),
    classes: 3,
    groups: twins > 1 ? range(ROWS).map((row) => Math.floor(row / twins)) : undefined,
  };
  return { log, data, at: (tier) => spy({ tier }) };
}

const committees = (at, count = 3) =>
  Array.from({ length: count }, () => ({ members: [at(0), at(0)], combiner: at(1) }));
const soft = { inputs: "soft", guard: false };
const stack = (at) => stacking({ members: [at(0), at(0)], top: at(1), ...soft });
const PARTITIONS = ["disjoint", "folds", "bootstrap", "random-size"];

const ENSEMBLES = [
  ["threeTier", 2, (at) => threeTier({ committees: committees(at), top: at(2), ...soft })],
  ["threeTier, guarded", 2, (at) => threeTier({ committees: committees(at), top: at(2), inputs: "soft" })],
  ["threeTier, refitted", 2, (at) => threeTier({ committees: committees(at), top: at(2), ...soft, refit: true })],
  [
    "audition",
    2,
    (at) => {
      const candidates = [{ name: "candidate", learner: at(0) }];
      return audition({ members: [at(0)], candidates, combiners: [at(1)], top: at(2), margin: 0, ...soft });
    },
  ],
  ["stacking", 1, stack],
  ["voting", 0, (at) => voting({ members: [at(0), at(0)], weights: "accuracy" })],
  ["stacking in stacking", 2, (at) => stacking({ members: [stack(at)], top: at(2), ...soft, folds: 2 })],
  ...PARTITIONS.flatMap((partition) => [
    [`bagging of stacking, ${partition}`, 1, (at) => bagging({ learner: stack(at), bags: 3, partition })],
    ...["every", "own"].map((answering) => [
      `partitionedTiers, ${partition}, ${answering}`,
      2,
      (at) => partitionedTiers({ committees: committees(at), top: at(2), partition, answering }),
    ]),
  ]),
];

describe.each([1, 4])("with groups of %d rows", (twins) => {
  test.each(ENSEMBLES)("%s: no tier reads an answer for a row that its maker trained on", async (_, top, make) => {
    const { log, data, at } = spies(twins);
    await make(at).fit(data);
    expect(log.read[top]).toBeGreaterThan(0);
    expect(log).toMatchObject({ leaks: 0, answeredOwn: 0 });
  });
});

test("the spy does see a leak", async () => {
  const { log, data, at } = spies(4);
  await stack(at).fit({ ...data, groups: undefined });
  expect(log.leaks).toBeGreaterThan(0);
});

test("Algorithm 1 gives each committee a fifth of the rows, split 80/20 and then 80/20 again", async () => {
  const { log, data, at } = spies(1);
  await partitionedTiers({ committees: committees(at, 5), top: at(2) }).fit(data);
  const [members, combiners, tops] = log.trainedOn;
  const top = tops.find((rows) => rows.length === 24);
  expect(members.map((rows) => rows.length)).toEqual(Array(10).fill(96));
  expect(combiners.flat()).toHaveLength(96);
  expect(new Set([...members.flat(), ...combiners.flat(), ...top]).size).toBe(ROWS);
});
