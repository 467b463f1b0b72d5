import { once } from "@urdu-sa/core/internal";
import sentenceWords from "../data/sentence-words.txt?raw";
import { checkText } from "./argument.js";
import { type Token, tokenize } from "./tokenize.js";
import { sectionsOf } from "./word-lists.js";

/** A sentence as typed, with its place in the text. */
export interface Sentence {
  /** As typed: `original.slice(start, end)`. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const ENDING = /^[۔.؟?!…।‼⁉]/;
const CLOSING = /^[)\]}»"'’”‘“]/;
const LINE_BREAK = /[\n\r\u0085\u2028\u2029]|<(?:br|hr|\/(?:p|div|li|tr|h\d))\b[^<>]*>/i;

const lists = /* @__PURE__ */ once(
  () => new Map(Object.entries(sectionsOf(sentenceWords)).map(([name, rows]) => [name, new Set(rows.flat())])),
);
const isListed = (list: string, token?: Token): boolean =>
  lists()
    .get(list)
    ?.has(token?.text.toLowerCase() ?? "") ?? false;
const isLetter = (token?: Token): boolean => token?.kind === "latin" && token.text.length === 1;

/** Whether a single stop belongs to an abbreviation, an initial, a decimal or a list's number. */
function isInnerStop(tokens: readonly Token[], at: number, first: number): boolean {
  const [earlier, before, stop, after] = [-2, -1, 0, 1].map((step): Token | undefined => tokens[at + step]);
  if (!before || !after || !stop || (stop.text !== "." && stop.text !== "۔")) return false;
  const tight = before.end === stop.start && stop.end === after.start;
  if (before.kind === "number") return at - 1 === first || (tight && after.kind === "number");
  if (isListed("abbreviations", before) || isListed("initials", before)) return true;
  if (isListed("before-numbers", before)) return after.kind === "number";
  // A lone small letter is a Roman Urdu word, as in "acha h."
  if (isLetter(before)) return /[A-Z]/.test(before.text) || (tight && isLetter(after)) || earlier?.text === ".";
  return (
    isListed("letter-names", before) &&
    isListed("letter-names", after) &&
    (tight || tokens[at + 2]?.text === stop.text || earlier?.text === stop.text)
  );
}

/** Whether a token belongs with the ending before it: more stops, a closing quote, or emoji. */
function trails(token: Token, previous: Token): boolean {
  if (token.kind === "emoji" || token.kind === "emoticon" || ENDING.test(token.text)) return true;
  return CLOSING.test(token.text) && (token.start === previous.end || /^[)\]}]/.test(token.text));
}

/** Sentences end at ۔ ؟ ! and their Latin forms, and at line breaks. Only white space is left out between them. */
export function splitSentences(text: string): Sentence[] {
  checkText("splitSentences", text);
  const tokens = tokenize(text);
  const cuts = [0];
  let first = 0;
  let ended = false;
  let hasContent = false;
  tokens.forEach((token, at) => {
    const previous = tokens[Math.max(0, at - 1)];
    const lineBreak = at > 0 ? LINE_BREAK.exec(text.slice(previous.end, token.start)) : null;
    const opens = ended && !trails(token, previous);
    const carriesOn =
      opens && CLOSING.test(previous.text) && (isListed("continuations", token) || /^[,،]/.test(token.text));
    if (lineBreak || (opens && !carriesOn)) {
      cuts.push(previous.end + (lineBreak ? lineBreak.index + lineBreak[0].length : 0));
      first = at;
      hasContent = false;
    }
    if (lineBreak || opens) ended = false;
    hasContent ||= token.kind !== "punctuation";
    ended ||= hasContent && ENDING.test(token.text) && !isInnerStop(tokens, at, first);
  });
  if (tokens.length === 0) return [];
  return cuts.map((cut, at) => {
    const typed = text.slice(cut, cuts[at + 1]);
    const start = cut + typed.length - typed.trimStart().length;
    return { text: typed.trim(), start, end: start + typed.trim().length };
  });
}
