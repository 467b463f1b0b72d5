import { once } from "@urdu-sa/core/internal";
import { checkText } from "../argument.js";
import { toAsciiDigits } from "../normalize.js";
import { type Token, tokenize } from "../tokenize.js";
import { type TransliterationModel, createUrduDecoder } from "./noisy-channel.js";
import { createRomanizer } from "./romanizer.js";
import { matchingForm, wordRuns } from "./runs.js";

/** Writes a text in the other script. Numbers, links, emoji and spacing stay. */
export interface Transliterator {
  /** Writes Roman Urdu, and the English words in it, in Urdu script. Each word is chosen to fit its neighbours. */
  toUrdu(text: string): string;
  /** Writes Urdu in lower-case Roman letters. */
  toRoman(text: string): string;
}

const ROMAN_SIGNS = ",?.;";
const URDU_SIGNS = "،؟۔؛";

const swapSigns = (text: string, from: string, to: string): string =>
  Array.from(text, (sign) => to[from.indexOf(sign)] ?? sign).join("");

/** Replaces the tokens that `replacement` answers for, and keeps all else as it was typed. */
function rewrite(text: string, tokens: readonly Token[], replacement: (token: Token) => string | undefined): string {
  let written = "";
  let reached = 0;
  for (const token of tokens) {
    const replaced = replacement(token);
    if (replaced === undefined) continue;
    // One ligature, such as ﷺ, holds several words, and they share its place.
    written += (token.start < reached ? " " : text.slice(reached, token.start)) + replaced;
    reached = token.end;
  }
  return written + text.slice(reached);
}

/** Numbers, links, mentions, emoji and spacing are kept in both directions. */
export function createTransliterator(model: TransliterationModel): Transliterator {
  const decoder = once(() => createUrduDecoder(model));
  const romanizer = once(() => createRomanizer(model));
  return {
    toUrdu(text) {
      checkText("toUrdu", text);
      const tokens = tokenize(text);
      const chosen = wordRuns(tokens).flatMap(decoder());
      let next = 0;
      return rewrite(text, tokens, (token) => {
        if (token.kind === "punctuation") {
          return token.text.length === 1 && ROMAN_SIGNS.includes(token.text)
            ? swapSigns(token.text, ROMAN_SIGNS, URDU_SIGNS)
            : undefined;
        }
        const form = matchingForm(token);
        const word = form === undefined ? form : chosen[next++];
        return word === form ? undefined : word;
      });
    },
    toRoman(text) {
      checkText("toRoman", text);
      return rewrite(text, tokenize(text), ({ kind, text: word, start, end }) => {
        if (kind === "urdu") return romanizer()(word);
        if (kind === "number" || kind === "amount") return toAsciiDigits(text.slice(start, end));
        const isUrduSign = kind === "punctuation" && URDU_SIGNS.includes(text[start]);
        return isUrduSign ? swapSigns(text.slice(start, end), URDU_SIGNS, ROMAN_SIGNS) : undefined;
      });
    },
  };
}
