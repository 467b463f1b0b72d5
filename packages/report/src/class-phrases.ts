import { InputError } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { type Phrase, type Tokenize, plainTokens, tellingPhrases } from "./predict/phrases.js";

/** The phrases that mark one class. */
export interface ClassPhrases {
  readonly label: string;
  /** Copies of a text count once, so that one repeated message cannot stand for a class. */
  readonly texts: number;
  readonly phrases: readonly Phrase[];
}

/** The options of `classPhrases`. */
export interface ClassPhrasesOptions {
  readonly tokenize?: Tokenize;
  /** Lower-case words too plain to be a telling phrase by themselves. */
  readonly stopWords?: readonly string[];
}

const phraseOptions = v.strictObject({
  tokenize: v.optional(v.custom<Tokenize>((given) => typeof given === "function", "must be a function")),
  stopWords: v.optional(v.array(v.string()), []),
});

/** The phrases that best mark each class of labelled rows, as a report shows them. Labels are in sorted order. */
export function classPhrases(
  rows: Iterable<{ readonly text: string; readonly label: string }>,
  options?: ClassPhrasesOptions,
): ClassPhrases[] {
  const { tokenize = plainTokens, stopWords } = parseOptions("classPhrases", phraseOptions, options);
  const byLabel = new Map<string, Set<string>>();
  [...rows].forEach((row, at) => {
    if (typeof row?.text !== "string" || typeof row.label !== "string") {
      throw new InputError(`Row ${at} must have a text and a label, both strings.`);
    }
    byLabel.set(row.label, (byLabel.get(row.label) ?? new Set<string>()).add(row.text));
  });
  if (byLabel.size < 2) {
    throw new InputError(`Telling phrases need rows of 2 or more labels, but these have ${byLabel.size}.`);
  }
  const labels = [...byLabel.keys()].sort();
  const classes = labels.map((label) => [...(byLabel.get(label) ?? [])]);
  const phrases = tellingPhrases(classes, { tokenize, stopWords: new Set(stopWords) });
  return labels.map((label, at) => ({ label, texts: classes[at].length, phrases: phrases[at] }));
}
