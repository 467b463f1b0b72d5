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

export const TOKEN_KINDS = /* @__PURE__ */ Object.keys(TokenCode) as readonly TokenKind[];

/** Whether a token is made of letters, in any script. */
export function isWord({ kind }: Pick<Token, "kind">): boolean {
  return kind === "urdu" || kind === "latin" || kind === "other";
}

const DISGUISED = /[&\ufb50-\ufefc]/;

export function createTokenizer(lists: SpellingLists): (text: string) => Token[] {
  const scanner = new Scanner();
  const spell = createSpeller(lists);

  function addUrduWords(tokens: Token[], typed: string, offset: number): void {
    const plain = DISGUISED.test(typed) ? undisguise(typed) : undefined;
    for (const word of spell(plain?.text ?? typed)) {
      const start = offset + (plain ? plain.starts[word.start] : word.start);
      tokens.push({
        text: word.text,
        kind: "urdu",
        start,
        end: offset + (plain ? plain.ends[word.end - 1] : word.end),
      });
    }
  }

  return (text) => {
    checkText("tokenize", text);
    const count = scanner.scan(text);
    const { kinds, starts, ends } = scanner;
    const escaped = text.includes("&");
    const regular = !escaped && !IRREGULAR.test(text);
    const tokens: Token[] = [];
    for (let token = 0; token < count; token++) {
      const kind = TOKEN_KINDS[kinds[token]];
      const start = starts[token];
      const end = ends[token];
      let typed = text.slice(start, end);
      if (!regular) {
        if (kind === "urdu") {
          addUrduWords(tokens, typed, start);
          continue;
        }
        if (escaped && typed.includes("&")) typed = undisguise(typed).text;
        if (IRREGULAR.test(typed)) typed = respell(typed, spell);
      }
      tokens.push({ text: typed, kind, start, end });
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
