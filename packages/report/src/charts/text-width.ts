// No font can be measured outside a browser, and ECharts' own guess makes Urdu twice as wide as it is.
import { printable } from "../wording.js";

export const FONT_SIZE = 13;

function letterWidth(letter: string): number {
  if (/[\p{M}\p{Cf}]/u.test(letter)) return 0;
  if (/[ .,:;'!|ijlft()]/.test(letter)) return 0.32;
  if (/[MWmw%@…]/.test(letter)) return 0.92;
  if (/\p{Lu}/u.test(letter)) return 0.7;
  return letter < "\u2e80" ? 0.57 : 1.2;
}

export const textWidth = (text: string): number =>
  [...text].reduce((sum, letter) => sum + letterWidth(letter), 0) * FONT_SIZE;

/** A user's string on one line of at most `width` pixels, in its own direction. */
export function fitLabel(text: string, width: number): string {
  const letters = [...printable(text.slice(0, 200)).replace(/\s+/g, " ")];
  let shown = letters.join("");
  while (textWidth(shown) > width && letters.pop()) shown = `${letters.join("").trimEnd()}…`;
  return `\u2068${shown}\u2069`;
}
