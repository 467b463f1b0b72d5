import { once } from "@urdu-sa/core/internal";
import { checkText } from "./argument.js";
import { Scanner, TokenCode } from "./scanner/scanner.js";

/** What `detectScript` finds. */
export type Script = "urdu" | "latin" | "other" | "mixed" | "none";

/** A text is mixed when more than this share of its words lies outside its main script. */
const MIXED_SHARE = 0.1;

const scanner = /* @__PURE__ */ once(() => new Scanner());

/** How many words are in each script. Links, mentions, numbers and emoji are not words. */
export function countScripts(text: string): { urdu: number; latin: number; other: number } {
  checkText("countScripts", text);
  const counts = [0, 0, 0];
  const tokens = scanner().scan(text);
  for (const kind of scanner().kinds.subarray(0, tokens)) if (kind <= TokenCode.other) counts[kind]++;
  return { urdu: counts[TokenCode.urdu], latin: counts[TokenCode.latin], other: counts[TokenCode.other] };
}

/** `urdu` is the script, which Arabic and Persian share; `none` means that the text has no words. */
export function detectScript(text: string): Script {
  checkText("detectScript", text);
  const counts = Object.entries(countScripts(text)).sort((a, b) => b[1] - a[1]);
  const [[main, most], [, second], [, third]] = counts;
  if (most === 0) return "none";
  return second + third > MIXED_SHARE * (most + second + third) ? "mixed" : (main as Script);
}
