// A text's length and, for a long one, what normalising hides: capitals, the keyboard, vowel marks and spacing.
// Each character has a shape, and each pair of shapes that stand side by side is a feature. Saved models depend on these.
import { once } from "@urdu-sa/core/internal";
import { STYLE, extend } from "./feature-keys.js";
import type { Lists } from "./lists.js";

/** Ranges of characters, first and last. A later shape overrides an earlier one, and every other character has shape 0. */
const SHAPES = [
  "az\u0621\u063a\u0641\u064a\u0679\u06d3", // plain letters
  "AZ",
  "\t\r  \u00a0\u00a0",
  "\u064a\u064a\u0643\u0643\u0649\u0649\u0647\u0647", // an Arabic keyboard's yeh, kaf and heh
  "\u064b\u0652\u0670\u0670", // vowel marks
  "\u0653\u0655", // a letter typed in two parts
  "\u200b\u200f\u0640\u0640", // invisible marks and stretching
  "09",
  "\u0660\u0669\u06f0\u06f9",
  "..",
  "\u06d4\u06d4",
  ",,??",
  "\u060c\u060c\u061f\u061f",
  "\u2018\u201d",
];
const PLAIN = 1;
const SPACE = 3;

/** A shorter text shows too little style, so its features are the same however it is typed. */
const LEAST_TOKENS = 60;

const shapeTable = once(() => {
  const table = new Uint8Array(0x10000);
  SHAPES.forEach((ranges, shape) => {
    for (let at = 0; at < ranges.length; at += 2)
      table.fill(shape + 1, ranges.charCodeAt(at), ranges.charCodeAt(at + 1) + 1);
  });
  return table;
});

/** Pairs that nearly every text has. */
const USUAL = [
  [PLAIN, PLAIN],
  [PLAIN, SPACE],
  [SPACE, PLAIN],
  [SPACE, SPACE],
];

export class StyleReader {
  private readonly shapes = shapeTable();
  private readonly met = new Uint8Array(256);

  read(text: string, tokens: number, lengthOnly: boolean, features: Lists): void {
    features.reserve(1 + this.met.length);
    features.add(extend(2, Math.clz32(Math.min(tokens, 0x7fff) ** 2)), STYLE, 1);
    if (lengthOnly || tokens < LEAST_TOKENS) return;
    const { shapes, met } = this;
    met.fill(0);
    for (let at = 0, pair = SPACE; at <= text.length; at++) {
      pair = ((pair << 4) | (at < text.length ? shapes[text.charCodeAt(at)] : SPACE)) & 255;
      met[pair] = 1;
    }
    for (const [first, second] of USUAL) met[(first << 4) | second] = 0;
    for (let pair = 0; pair < met.length; pair++) if (met[pair]) features.add(extend(1, pair), STYLE, 1);
  }
}
