import { numberBetween, positiveNumber, wholeNumber } from "@urdu-sa/core";
import * as v from "valibot";

const lengths = (most: number): v.GenericSchema<false | [number, number]> =>
  v.union([
    v.literal(false),
    v.pipe(
      v.strictTuple([wholeNumber(1, most), wholeNumber(1, most)]),
      v.check(([shortest, longest]) => shortest <= longest, "must give the shorter length first"),
    ),
  ]);

export const REPLACEABLE = ["url", "mention", "email", "phone", "amount", "number"] as const;

export const ngramOptions = v.pipe(
  v.strictObject({
    /** The shortest and longest run of words. */
    words: v.optional(lengths(5), [1, 2]),
    /** The shortest and longest run of characters inside a word, its two edges counted. */
    characters: v.optional(lengths(10), false),
    /** Consonant skeletons, which both scripts and all Roman spellings of a word share. */
    sounds: v.optional(v.boolean(), false),
    /** Words that a negator reaches get features of their own, and their plain ones count this much. */
    negation: v.optional(v.union([v.literal(false), numberBetween(-1, 1)]), false),
    /** How much words count that come before "but" in their sentence. */
    contrast: v.optional(numberBetween(0, 1), 1),
    /** The text's length and, from 60 tokens up, how it was typed, or just its `"length"`. These stay outside the norm. */
    style: v.optional(v.union([v.boolean(), v.literal("length")]), false),
    /** Named word lists. Each is one feature that all its words share, and another for them negated. */
    classes: v.optional(v.record(v.string(), v.array(v.string())), {}),
    /** Adds the built-in lists of positive and negative words to `classes`. */
    polarity: v.optional(v.boolean(), false),
    /** One feature for each built-in list of words that show an emotion, beside any class that they have. */
    emotions: v.optional(v.boolean(), false),
    /** Words, such as names, that all read as one and the same word. */
    mask: v.optional(v.array(v.string()), []),
    /** Kinds of token that read as their kind. */
    replace: v.optional(v.array(v.picklist(REPLACEABLE)), ["url", "mention", "email", "phone", "amount"]),
    idf: v.optional(v.boolean(), true),
    /** What n occurrences count for: n, 1 + ln n, or 1. */
    repeats: v.optional(v.picklist(["count", "log", "once"]), "log"),
    /** `"l2"` is exact. `"words"` adds up each word's squared norm, which lets a linear model predict far faster. */
    norm: v.optional(v.picklist(["words", "l2", "none"]), "words"),
    /** A factor on each block's values. */
    weights: v.optional(
      v.strictObject({
        words: v.optional(positiveNumber(), 1),
        characters: v.optional(positiveNumber(), 0.5),
        sounds: v.optional(positiveNumber(), 0.6),
        classes: v.optional(positiveNumber(), 3),
        style: v.optional(positiveNumber(), 0.05),
      }),
      {},
    ),
    /** The fewest texts that a feature must occur in. `"auto"` is 2 from 500 texts up, and otherwise 1. */
    minCount: v.optional(v.union([v.literal("auto"), wholeNumber(1)]), 1),
    /** Keeps only this many of the commonest features. */
    maxFeatures: v.optional(wholeNumber(1)),
    /** Hashes each block into this many columns, and keeps no vocabulary. */
    buckets: v.optional(wholeNumber(1, 2 ** 24)),
  }),
  v.check(
    ({ words, characters, sounds }) => Boolean(words || characters || sounds),
    "must ask for words, characters or sounds",
  ),
);

/** The options of `ngrams`. */
export type NgramOptions = v.InferInput<typeof ngramOptions>;

/** The words that steer negation and contrast. */
export interface Cues {
  readonly negatesAround: readonly string[];
  readonly negatesNext: readonly string[];
  readonly contrasts: readonly string[];
  readonly endsClause: readonly string[];
  readonly endsSentence: readonly string[];
}

/** All that decides how a text is read. It is saved with the model. */
export interface Settings extends v.InferOutput<typeof ngramOptions> {
  readonly cues: Cues;
  readonly emotionLists?: Readonly<Record<string, readonly string[]>>;
}
