// Words in the scanner's matching form: normalised, lower case, and with stretched letters cut to two.
import { InputError, once } from "@urdu-sa/core";
import { Scanner, TokenCode } from "@urdu-sa/urdu-text";

export const PHRASE_JOINER = "_";

const MAX_DISTINCT_WORDS = 16_000_000;
const CODES_AT_ONCE = 8192;

const sharedScanner = /* @__PURE__ */ once(() => new Scanner());

/** These kinds count as one word each: their spellings say little, and are often private. */
function placeholderFor(kind: number): string | undefined {
  switch (kind) {
    case TokenCode.url:
      return "<url>";
    case TokenCode.mention:
      return "<mention>";
    case TokenCode.email:
      return "<email>";
    case TokenCode.phone:
      return "<phone>";
    case TokenCode.amount:
      return "<amount>";
    default:
      return undefined;
  }
}

function formOf({ codes, codeOffsets }: Scanner, token: number): string {
  let form = "";
  for (let at = codeOffsets[token], end = codeOffsets[token + 1]; at < end; at += CODES_AT_ONCE) {
    form += Reflect.apply(String.fromCharCode, null, codes.subarray(at, Math.min(end, at + CODES_AT_ONCE)));
  }
  return form;
}

function hasForm({ codes, codeOffsets }: Scanner, token: number, word: string): boolean {
  const start = codeOffsets[token];
  if (codeOffsets[token + 1] - start !== word.length) return false;
  for (let at = 0; at < word.length; at++) if (codes[start + at] !== word.charCodeAt(at)) return false;
  return true;
}

/** Numbers words in the order in which they are first met. Only a new word is made into a string. */
export class WordReader {
  readonly words: string[] = [];
  readonly #byHash = new Map<number, number>();
  /** Placeholders, and words whose hash another word has taken. */
  readonly #others = new Map<string, number>();

  read(text: string): number[] {
    if (typeof text !== "string") throw new InputError(`Every text must be a string, but one is ${typeof text}.`);
    const scanner = sharedScanner();
    const count = scanner.scan(text);
    const ids: number[] = [];
    for (let token = 0; token < count; token++) ids.push(this.#idOf(scanner, token));
    return ids;
  }

  #idOf(scanner: Scanner, token: number): number {
    const placeholder = placeholderFor(scanner.kinds[token]);
    if (placeholder) return this.#others.get(placeholder) ?? this.#add(this.#others, placeholder, placeholder);
    const id = this.#byHash.get(scanner.keys[token]);
    if (id === undefined) return this.#add(this.#byHash, scanner.keys[token], formOf(scanner, token));
    if (hasForm(scanner, token, this.words[id])) return id;
    const word = formOf(scanner, token);
    return this.#others.get(word) ?? this.#add(this.#others, word, word);
  }

  #add<Key>(ids: Map<Key, number>, key: Key, word: string): number {
    if (this.words.length === MAX_DISTINCT_WORDS) {
      throw new InputError(`The texts have more than ${MAX_DISTINCT_WORDS} different words, which is the limit.`);
    }
    ids.set(key, this.words.length);
    return this.words.push(word) - 1;
  }
}

function singleForm(text: string): string | undefined {
  const scanner = sharedScanner();
  return scanner.scan(text) === 1 && !placeholderFor(scanner.kinds[0]) ? formOf(scanner, 0) : undefined;
}

/** A word, or a phrase with spaces or `_` in it, as a vocabulary spells it. Anything else is left as it is. */
export function normalizeUnit(unit: string): string {
  const forms = unit.trim().split(/\s+|_/).map(singleForm);
  return forms.includes(undefined) ? unit : forms.join(PHRASE_JOINER);
}
