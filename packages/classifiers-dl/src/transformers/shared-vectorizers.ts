// An encoder takes seconds to open and a gigabyte to hold, and a multi-label model has one in each label's ensemble.
// So transforms with the same files and settings use one, and ask it once about the same texts.
import type { DenseMatrix, Texts } from "@urdu-sa/core";
import { type Holder, createHolder } from "../runtime/holder.js";
import type { Vectorizer } from "./text-vectors.js";

interface Shared {
  readonly holder: Holder<Vectorizer>;
  readonly users: Set<object>;
}

const inUse = new Map<string, Shared>();

function recallingLast(vectorizer: Vectorizer): Vectorizer {
  let last: { texts: Texts; rows: DenseMatrix } | undefined;
  return {
    ...vectorizer,
    async vectors(texts, watch) {
      const same = last?.texts.length === texts.length && last.texts.every((text, at) => text === texts[at]);
      const { rows } = (last =
        same && last ? last : { texts: [...texts], rows: await vectorizer.vectors(texts, watch) });
      return { ...rows, values: rows.values.slice() };
    },
  };
}

/** Apart from `shareVectorizer`, whose scope holds `open` and with it a copy of the files that this must not keep. */
function join(key: string, { holder, users }: Shared): Holder<Vectorizer> {
  const user: Holder<Vectorizer> = {
    use: holder.use,
    dispose() {
      if (!users.delete(user) || users.size > 0) return;
      inUse.delete(key);
      holder.dispose();
    },
  };
  users.add(user);
  return user;
}

/** `key` is all that decides a text's vector. The encoder is freed with its last user. */
export function shareVectorizer(key: string, open: () => Promise<Vectorizer>): Holder<Vectorizer> {
  const shared = inUse.get(key) ?? { holder: createHolder(async () => recallingLast(await open())), users: new Set() };
  inUse.set(key, shared);
  return join(key, shared);
}
