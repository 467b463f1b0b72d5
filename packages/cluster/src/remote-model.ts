import { Readable } from "node:stream";
import { InputError } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import type { Model, MultiLabelModel, PredictOptions, Text } from "@urdu-sa/sentiment";
import type { Run } from "./run.js";

const BATCH_TEXTS = 2000;
const BATCH_CHARACTERS = 500_000;
/** One being labelled and one waiting, so that no worker idles while a reply travels. */
const BATCHES_A_SLOT = 2;

/** Where each batch starts and ends. */
export function* batchesOf(texts: readonly Text[]): Generator<[from: number, to: number]> {
  for (let from = 0, to = 0; from < texts.length; from = to) {
    for (let size = 0; to < texts.length && to - from < BATCH_TEXTS && size < BATCH_CHARACTERS; to++) {
      const text = texts[to];
      if (typeof text === "string") size += text.length;
    }
    yield [from, to];
  }
}

export function remoteModel<M extends Model | MultiLabelModel>(model: M, run: Run): M {
  const file = once(() => model.save());

  async function predict(texts: readonly Text[], options?: PredictOptions): Promise<unknown[]> {
    // The model itself refuses what is not a list, and wrong options.
    const none = await model.predict(Array.isArray(texts) ? [] : texts, options);
    if (texts.length === 0) return none;
    const parts = { model: await file() };
    const label = ([from, to]: [number, number]): Promise<unknown[]> =>
      run.call<unknown[]>("predict", parts, { texts: texts.slice(from, to), options }).catch((error: unknown) => {
        if (from === 0 || !(error instanceof InputError)) throw error;
        throw new InputError(`Counting from text ${from}: ${error.message}`);
      });
    const concurrency = BATCHES_A_SLOT * run.slots;
    return (await Readable.from(batchesOf(texts)).map(label, { concurrency }).toArray()).flat();
  }

  return { ...model, predict };
}
