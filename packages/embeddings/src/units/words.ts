// The words that vectors stand for: the toolkit's tokens in lower case, with stretched letters cut to two.
import { InputError } from "@urdu-sa/core";
import { type Token, isWord, toAsciiDigits } from "@urdu-sa/urdu-text";
import { type SpellingLists, createTokenizer, spellingLists } from "@urdu-sa/urdu-text/internal";

export const PHRASE_JOINER = "_";

/** Just under what a Map can hold. */
const MAX_SPELLINGS = 16_000_000;

/** Each of these kinds counts as one word: their spellings say little, and are often private. */
const isPlaceholder = ({ kind }: Token): boolean =>
  kind === "url" || kind === "mention" || kind === "email" || kind === "phone" || kind === "amount";

const tokenizers = new WeakMap<SpellingLists, (text: string) => Token[]>();

export function checkText(text: string): void {
  if (typeof text !== "string") throw new InputError(`Every text must be a string, but one is ${typeof text}.`);
}

export function tokensOf(text: string, spelling: SpellingLists): Token[] {
  checkText(text);
  let tokenize = tokenizers.get(spelling);
  if (!tokenize) tokenizers.set(spelling, (tokenize = createTokenizer(spelling)));
  return tokenize(text);
}

/** Few words match, and this test costs a fraction of the replacements. */
const NEEDS_CHANGE = /(.)\1\1|[’\ud800-\udbff]/;

export function wordOf(token: Token): string {
  if (isPlaceholder(token)) return `<${token.kind}>`;
  if (token.kind === "number") return toAsciiDigits(token.text);
  if (token.kind === "emoji") return token.text.replace(/(?<=.)\p{Emoji_Modifier}|\ufe0f/gu, "");
  const lower = token.text.toLowerCase();
  if (!NEEDS_CHANGE.test(lower)) return lower;
  const squeezed = lower.replace(/(.)(?=\1\1)/gu, "");
  return isWord(token) ? squeezed.replaceAll("’", "'") : squeezed;
}

/** A slice of a string would keep its whole text in memory. */
export const detached = (slice: string): string => [...slice].join("");

/** Numbers words in the order in which they are first met. */
export class WordNumbers {
  readonly words: string[] = [];
  /** By each word, and by each other spelling of it. */
  readonly #ids = new Map<string, number>();

  idOf(token: Token): number {
    const spelling = isPlaceholder(token) ? `<${token.kind}>` : token.text;
    return this.#ids.get(spelling) ?? this.#add(detached(spelling), token);
  }

  #add(spelling: string, token: Token): number {
    if (this.#ids.size >= MAX_SPELLINGS) {
      throw new InputError(`The texts have more than ${MAX_SPELLINGS} different words, which is the limit.`);
    }
    const word = wordOf({ ...token, text: spelling });
    const id = this.#ids.get(word) ?? this.words.push(word === spelling ? spelling : word) - 1;
    this.#ids.set(spelling, id).set(word, id);
    return id;
  }
}

function singleWord(text: string): string | undefined {
  const tokens = tokensOf(text, spellingLists());
  const isWhole = tokens.length === 1 && !isPlaceholder(tokens[0]) && !text.includes("<");
  return isWhole ? wordOf(tokens[0]) : undefined;
}

/** A word, or a phrase with spaces or `_` in it, as a vocabulary spells it. Anything else is left as it is. */
export function normalizeUnit(unit: string): string {
  const words = unit.trim().split(/\s+|_/).map(singleWord);
  return words.includes(undefined) ? unit : words.join(PHRASE_JOINER);
}
