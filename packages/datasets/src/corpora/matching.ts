import { squeezeRepeats, toAsciiDigits, tokenize } from "@urdu-sa/urdu-text";

/** A text's words, numbers and emoji, whatever its keyboard, case, stretching and punctuation. */
export function matchingWords(text: string): string[] {
  const tokens = tokenize(text).filter(({ kind }) => kind !== "punctuation");
  return tokens.map((token) => squeezeRepeats(toAsciiDigits(token.text).toLowerCase()));
}
