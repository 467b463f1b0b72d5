import { once } from "@urdu-sa/core/internal";
import { checkText } from "./argument.js";
import * as characters from "./scanner/characters.js";
import { plainLetters } from "./scanner/disguises.js";
import { emojiEnd } from "./scanner/patterns.js";
import { type Piece, type SpellingLists, createSpeller, spellingLists } from "./speller.js";

/** Finds nothing in a text whose characters need no change, which is most texts. */
export const IRREGULAR = /[^\n -~ء-آؤئابت-غف-قل-نوٹپچڈڑژکگںھہیے،؛؟۔۰-۹‘’“”…]|ھ(?<![بپتٹجچدڈڑکگ]ھ)/;
const MAYBE_DISGUISED = /[\u210e\u24b6-\u24e9\ufb00-\uff5e]|[\ud800-\udbff][\udc00-\udfff]?|[\udc00-\udfff]/g;
const UNEVEN_SPACE = /^\s|\s$|\s\s/;

const isUrdu = (kind: number): boolean => kind === characters.URDU || kind === characters.HAMZA_YEH;
const isLoneSurrogate = (character: string): boolean => character.length === 1 && /[\ud800-\udfff]/.test(character);
/** Accents, keycaps and the joiners of Indic scripts are part of what they follow. */
const isSpelling = (mark: number, after: number): boolean =>
  (mark >= 0x300 && mark <= 0x36f && (after === characters.LATIN || after === characters.OTHER)) ||
  ((mark === 0x200c || mark === 0x200d) && after === characters.OTHER) ||
  ((mark === 0xfe0f || mark === 0x20e3) && (after === characters.DIGIT || after === characters.PUNCTUATION));

/** Everything that `normalize` does, but for evening out spaces. */
export function respell(given: string, spell: (run: string) => readonly Piece[]): string {
  const text = given.replace(MAYBE_DISGUISED, (found) => (isLoneSurrogate(found) ? "\ufffd" : plainLetters(found)));
  let result = "";
  let copied = 0;
  let previous = characters.SPACE;
  for (let at = 0, end: number; at < text.length; at = end) {
    const point = text.codePointAt(at) as number;
    const kind = point > 0xffff ? characters.classOfCodePoint(point) : characters.classAt(text, at);
    let replacement: string | undefined;
    end = at + (point > 0xffff ? 2 : 1);
    if (isUrdu(kind)) {
      let folds = characters.foldedAt(text, at) !== point;
      for (let next; isUrdu((next = characters.classAt(text, end))) || next === characters.MARK; end++) {
        folds ||= next === characters.MARK || characters.foldedAt(text, end) !== text.charCodeAt(end);
      }
      if (folds)
        replacement = spell(text.slice(at, end))
          .map((word) => word.text)
          .join(" ");
    } else if (kind === characters.EMOJI) end = emojiEnd(text, at);
    else if (kind === characters.MARK) replacement = isSpelling(point, previous) ? undefined : "";
    else if (kind === characters.SPACE && point !== 0x20)
      replacement = /[\n\r\u0085\u2028\u2029]/.test(text[at]) ? "\n" : " ";
    else if (point >= 0x660 && point <= 0x669) replacement = String.fromCharCode(point + 0x90);
    if (point === 0x0d && text[end] === "\n") end++;
    if (kind !== characters.MARK) previous = kind;
    if (replacement === undefined) continue;
    result += text.slice(copied, at) + replacement;
    copied = end;
  }
  return result + text.slice(copied);
}

export function createNormalizer(lists: SpellingLists): (text: string) => string {
  const spell = createSpeller(lists);
  return (text) => {
    checkText("normalize", text);
    if (IRREGULAR.test(text)) text = respell(text, spell);
    return UNEVEN_SPACE.test(text)
      ? text
          .replace(/ {2,}/g, " ")
          .replace(/ ?\n ?/g, "\n")
          .trim()
      : text;
  };
}

const standard = /* @__PURE__ */ once(() => createNormalizer(spellingLists()));

/**
 * Writes Urdu in its standard letters, without vowel marks, stretching or invisible marks, and evens out spaces.
 * Line breaks, letter case, punctuation and emoji stay.
 */
export function normalize(text: string): string {
  return standard()(text);
}

/** Writes Urdu, Arabic and Devanagari digits as 0 to 9. */
export function toAsciiDigits(text: string): string {
  checkText("toAsciiDigits", text);
  return text.replace(/[٠-٩۰-۹०-९]/g, (digit) => String.fromCharCode(characters.foldedAt(digit, 0)));
}
