import { once } from "@urdu-sa/core/internal";
import { checkText } from "./argument.js";
import { IRREGULAR, respell } from "./normalize.js";
import { undisguise } from "./scanner/disguises.js";
import { Scanner, TokenCode } from "./scanner/scanner.js";
import { type SpellingLists, createSpeller, spellingLists } from "./speller.js";

/** What a token is: a word of some script, a number, an address, an emoji or a sign. */
export type TokenKind = keyof typeof TokenCode;

/** A normalised token, with its place in the text as typed. */
export interface Token {
  /** Normalised. */
  readonly text: string;
  readonly kind: TokenKind;
  /** `original.slice(start, end)` is the token as it was typed. */
  readonly start: number;
  readonly end: number;
}

const TOKEN_KINDS = /* @__PURE__ */ Object.keys(TokenCode) as readonly TokenKind[];

/** Whether a token is made of letters, in any script. */
export function isWord({ kind }: Pick<Token, "kind">): boolean {
  return kind === "urdu" || kind === "latin" || kind === "other";
}

const DISGUISED = /[&\ufb50-\ufefc]/;

const isRegular = (text: string): boolean => !text.includes("&") && !IRREGULAR.test(text);

/** A token as typed. */
export const scannedToken = (text: string, { kinds, starts, ends }: Scanner, token: number): Token => ({
  text: text.slice(starts[token], ends[token]),
  kind: TOKEN_KINDS[kinds[token]],
  start: starts[token],
  end: ends[token],
});

/** Normalises a token as typed, whatever stands around it. An Urdu one may turn out to be several words. */
export function createTokenSpeller(lists: SpellingLists): (typed: Token) => Token[] {
  const spell = createSpeller(lists);
  return (token) => {
    const { text, kind, start } = token;
    if (isRegular(text)) return [token];
    if (kind !== "urdu") {
      const typed = text.includes("&") ? undisguise(text).text : text;
      return [{ ...token, text: IRREGULAR.test(typed) ? respell(typed, spell) : typed }];
    }
    const plain = DISGUISED.test(text) ? undisguise(text) : undefined;
    return spell(plain?.text ?? text).map((word) => ({
      text: word.text,
      kind,
      start: start + (plain ? plain.starts[word.start] : word.start),
      end: start + (plain ? plain.ends[word.end - 1] : word.end),
    }));
  };
}

export function createTokenizer(lists: SpellingLists): (text: string) => Token[] {
  const scanner = new Scanner();
  const spell = createTokenSpeller(lists);
  return (text) => {
    checkText("tokenize", text);
    const count = scanner.scan(text);
    const regular = isRegular(text);
    const tokens: Token[] = [];
    for (let at = 0; at < count; at++) {
      const token = scannedToken(text, scanner, at);
      if (regular) tokens.push(token);
      else for (const word of spell(token)) tokens.push(word);
    }
    return tokens;
  };
}

const standard = /* @__PURE__ */ once(() => createTokenizer(spellingLists()));

/** Splits a text into words, numbers, punctuation, emoji, links and the like. HTML tags are skipped. */
export function tokenize(text: string): Token[] {
  return standard()(text);
}

/** Just the text of each token, which is what the tagger and the lemmatiser take. */
export function tokenTexts(text: string): string[] {
  return tokenize(text).map((token) => token.text);
}
