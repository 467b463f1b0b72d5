// Work that several cells have in common: an ensemble's members, and a frozen encoder's vector of each text.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { encoderRuntime, frozenEncoder, plugin as networks } from "@urdu-sa/classifiers-dl";
import {
  type DenseMatrix,
  type Executor,
  type Plugin,
  type Texts,
  defineFeaturizer,
  denseMatrix,
  rowOf,
} from "@urdu-sa/core";
import { packJob, serveJob, unpackResult } from "@urdu-sa/core/internal";
import { catalogWith } from "@urdu-sa/sentiment/internal";
import { cached, charge, hashOf, keep, recall, shelfOf, timed } from "./cache.js";

interface Batch {
  readonly texts: Texts;
  readonly value: DenseMatrix;
  readonly seconds: number;
}

const TEXTS_A_BATCH = 5000;

async function encode(options: object, texts: Texts): Promise<DenseMatrix> {
  const folder = shelfOf("encodings", hashOf([options, await encoderRuntime()]));
  const known = new Map<string, { vector: number[]; seconds: number }>();
  const learn = ({ texts, value, seconds }: Batch): void => {
    const characters = texts.reduce((sum, text) => sum + text.length + 1, 0);
    texts.forEach((text, row) =>
      known.set(text, { vector: [...rowOf(value, row)], seconds: (seconds * (text.length + 1)) / characters }),
    );
  };
  for (const name of readdirSync(folder)) if (!name.startsWith(".")) learn(recall<Batch>(join(folder, name)));
  const distinct = [...new Set(texts)];
  for (const text of distinct) charge(known.get(text)?.seconds ?? 0);
  for (const missing = distinct.filter((text) => !known.has(text)); missing.length > 0;) {
    const texts = missing.splice(0, TEXTS_A_BATCH);
    const batch = { texts, ...(await timed(async () => (await frozenEncoder(options).fit(texts)).outputs)) };
    await keep(join(folder, hashOf(texts)), batch);
    learn(batch);
  }
  return denseMatrix(texts.map((text) => known.get(text)?.vector as number[]));
}

const cachingEncoder = defineFeaturizer({
  kind: frozenEncoder.kind,
  version: frozenEncoder.version,
  options: frozenEncoder.schema,
  accepts: ["text"],
  produces: "dense",
  fit: (_texts: Texts, options) => ({ state: options as object }),
  transform: (options: object) => ({ apply: (texts: Texts) => encode(options, texts) }),
});

export const plugins: Plugin[] = [
  { recipes: networks.recipes, kinds: networks.kinds.map((kind) => (kind === frozenEncoder ? cachingEncoder : kind)) },
];

export const catalog = catalogWith(plugins);

/** Runs jobs one at a time, so that each has its own CPU time, and keeps those of networks. */
export function cachingExecutor(): Executor {
  let last: Promise<unknown> = Promise.resolve();
  return {
    async run(job) {
      const packed = packJob(job);
      const serve = (): ReturnType<typeof serveJob> => serveJob(packed, catalog);
      const turn = last.then(() => (packed.learner.kind.startsWith("dl/") ? cached("jobs", packed, serve) : serve()));
      last = turn;
      return unpackResult(await turn, catalog);
    },
  };
}
