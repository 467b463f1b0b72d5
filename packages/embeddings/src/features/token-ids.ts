import { type Texts, type TokenRows, defineFeaturizer, wholeNumber } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { SCANNER_VERSION, type SpellingLists, spellingLists } from "@urdu-sa/urdu-text/internal";
import * as v from "valibot";
import { createMemoryStore, readCorpus } from "../units/corpus.js";
import { RESERVED_WORDS } from "../units/reserved-ids.js";
import { createEncoder } from "../units/token-rows.js";
import { buildVocabulary, unitsOption } from "../units/vocabulary.js";

interface State {
  readonly vocabulary: readonly string[];
  readonly spelling: SpellingLists;
  readonly maxTokens?: number;
  readonly open: boolean;
}

/** Texts as word ids, for networks. Id 0 is padding and id 1 an unknown word; the rest go by frequency. */
export const tokenIds = defineFeaturizer({
  kind: "token-ids",
  version: SCANNER_VERSION,
  options: v.strictObject({
    /** The most ids, with the two reserved ones. */
    vocabulary: v.optional(wholeNumber(3), 20_000),
    minCount: v.optional(wholeNumber(1), 1),
    /** Keeps only the start of a longer text. Nothing is cut when left out. */
    maxTokens: v.optional(wholeNumber(1)),
    units: v.optional(unitsOption(), "words"),
    /** Each batch adds its unknown words to the end of its own vocabulary, for learners that look words up. */
    open: v.optional(v.boolean(), false),
  }),
  accepts: ["text"],
  produces: "tokens",
  async fit(texts: Texts, { vocabulary, minCount, units, maxTokens, open }, { signal }): Promise<{ state: State }> {
    const corpus = await readCorpus(texts, createMemoryStore(), { units, signal });
    const { words } = await buildVocabulary(
      corpus,
      { units, minCount, size: vocabulary - RESERVED_WORDS.length },
      signal,
    );
    return { state: { vocabulary: [...RESERVED_WORDS, ...words], spelling: spellingLists(), maxTokens, open } };
  },
  transform({ vocabulary, spelling, maxTokens, open }: State) {
    const encoder = once(() => createEncoder(vocabulary, spelling));
    return {
      async apply(texts: Texts): Promise<TokenRows> {
        const { unseen, ...rows } = await encoder()(texts, { open, maxTokens });
        return { type: "tokens", ...rows, vocabulary: unseen.length > 0 ? vocabulary.concat(unseen) : vocabulary };
      },
    };
  },
});
