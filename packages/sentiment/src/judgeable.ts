// Tells a text with something to judge from one that could only get the majority class.
import type { Description, Texts } from "@urdu-sa/core";
import { once } from "@urdu-sa/core/internal";
import { Scanner, TokenCode } from "@urdu-sa/urdu-text/internal";

/** Why a text has no label. */
export type Reason = "empty" | "no-words" | "unknown-script" | "low-confidence";

/** Scripts other than these two are told apart by their block of 128 code points. */
const URDU = -1;
const LATIN = -2;
const [FIRST_IDEOGRAPH, FIRST_HANGUL, AFTER_HANGUL] = [0x3400, 0xac00, 0xd800];

/** A script must be in this share of the training texts, since a stray quotation teaches a model nothing. */
const LEAST_SHARE = 0.002;

const scanner = once(() => new Scanner());

function scriptOf({ kinds, codes, codeOffsets }: Scanner, token: number): number {
  if (kinds[token] !== TokenCode.other) return kinds[token] === TokenCode.urdu ? URDU : LATIN;
  const code = codes[codeOffsets[token]];
  return (
    (code >= AFTER_HANGUL || code < FIRST_IDEOGRAPH ? code : code < FIRST_HANGUL ? FIRST_IDEOGRAPH : FIRST_HANGUL) >> 7
  );
}

/** Whether a recipe's first act is to drop all other scripts, whatever its rows held of them. */
function readsUrduOnly({ kind, options = {} }: Description): boolean {
  const first = options.features ?? options.first;
  if (kind !== "preprocess") return first !== undefined && readsUrduOnly(first as Description);
  return (options.steps as string[]).find((step) => step === "to-urdu" || step === "urdu-only") === "urdu-only";
}

export function scriptsIn(texts: Texts, recipe: Description): number[] {
  if (readsUrduOnly(recipe)) return [URDU];
  const tokens = scanner();
  const counts = new Map<number, number>();
  const lastRows = new Map<number, number>();
  texts.forEach((text, row) => {
    for (let token = 0, count = tokens.scan(text), last = 0.5; token < count; token++) {
      if (tokens.kinds[token] > TokenCode.other || last === (last = scriptOf(tokens, token))) continue;
      if (lastRows.get(last) !== row) counts.set(last, (counts.get(last) ?? 0) + 1);
      lastRows.set(last, row);
    }
  });
  return [...counts.keys()].filter((script) => (counts.get(script) as number) >= LEAST_SHARE * texts.length);
}

function opensWithLatinWord(text: string): boolean {
  let at = 0;
  while (at < text.length && ((text.charCodeAt(at) | 32) - 97) >>> 0 < 26) at++;
  return at > 0 && (at === text.length || text.charCodeAt(at) === 32);
}

/** Gives the reason why a text cannot be judged by a model that knows these scripts, or undefined. */
export function reasonNotToJudge(text: string, scripts: readonly number[]): Reason | undefined {
  if (text === "") return "empty";
  const first = text.charCodeAt(0);
  const opensWithUrdu =
    (first >= 0x622 && first <= 0x63a) || (first >= 0x641 && first <= 0x64a) || (first >= 0x679 && first <= 0x6d2);
  if (opensWithUrdu ? scripts.includes(URDU) : opensWithLatinWord(text) && scripts.includes(LATIN)) return undefined;

  const tokens = scanner();
  const count = tokens.scan(text);
  let [foreign, figures] = [false, false];
  for (let token = 0; token < count; token++) {
    const kind = tokens.kinds[token];
    if (kind === TokenCode.emoji || kind === TokenCode.emoticon) return undefined;
    if (kind === TokenCode.number || kind === TokenCode.amount) figures = true;
    if (kind > TokenCode.other) continue;
    if (scripts.includes(scriptOf(tokens, token))) return undefined;
    foreign = true;
  }
  if (foreign) return "unknown-script";
  return figures ? undefined : text.trim() === "" ? "empty" : "no-words";
}
