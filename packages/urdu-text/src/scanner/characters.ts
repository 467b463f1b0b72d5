// What each UTF-16 unit is, and what it folds to. Classes come from fixed ranges, not from Unicode properties, so that
// a saved model reads a text the same way on every runtime.

/** The first five equal their `TokenCode`. */
export const URDU = 0;
export const LATIN = 1;
export const OTHER = 2;
export const DIGIT = 3;
export const PUNCTUATION = 4;
export const EMOJI = 5;
export const SPACE = 6;
/** Vowel marks, accents, tatweel and invisible marks: part of a word, but not of its matching form. */
export const MARK = 7;
/** Stands for other characters: a presentation form, or a styled letter. */
export const DISGUISED = 8;
export const HIGH_SURROGATE = 9;
/** ۓ, the one letter that folds to two. */
export const HAMZA_YEH = 10;

type Range = readonly [first: number, last: number, kind: number];

// The first range that holds a character decides. What none holds is a letter of another script.
// prettier-ignore
const RANGES: readonly Range[] = [
  [0x00, 0x20, SPACE], [0x30, 0x39, DIGIT], [0x41, 0x5a, LATIN], [0x61, 0x7a, LATIN], [0x7f, 0xa0, SPACE],
  [0xad, 0xad, MARK], [0x21, 0xbf, PUNCTUATION], [0xd7, 0xd7, PUNCTUATION], [0xf7, 0xf7, PUNCTUATION],
  [0xc0, 0x2af, LATIN], [0x2b0, 0x2ff, PUNCTUATION], [0x300, 0x36f, MARK],
  [0x600, 0x60f, PUNCTUATION], [0x610, 0x61a, MARK], [0x61c, 0x61c, MARK], [0x61b, 0x61f, PUNCTUATION],
  [0x640, 0x640, MARK], [0x64b, 0x65f, MARK], [0x660, 0x669, DIGIT], [0x66a, 0x66d, PUNCTUATION], [0x670, 0x670, MARK],
  [0x674, 0x674, MARK],
  [0x6d3, 0x6d3, HAMZA_YEH], [0x6d4, 0x6d4, PUNCTUATION], [0x6dd, 0x6de, PUNCTUATION], [0x6e9, 0x6e9, PUNCTUATION],
  [0x6d6, 0x6ed, MARK], [0x6f0, 0x6f9, DIGIT], [0x620, 0x6ff, URDU], [0x750, 0x77f, URDU], [0x8a0, 0x8c9, URDU],
  [0x8ca, 0x8ff, MARK], [0x964, 0x965, PUNCTUATION], [0x966, 0x96f, DIGIT], [0x1680, 0x1680, SPACE],
  [0x180e, 0x180e, MARK], [0x1ab0, 0x1aff, MARK], [0x1d00, 0x1dbf, LATIN], [0x1dc0, 0x1dff, MARK],
  [0x1e00, 0x1eff, LATIN], [0x2000, 0x200b, SPACE], [0x200c, 0x200f, MARK], [0x2028, 0x2029, SPACE],
  [0x202a, 0x202e, MARK], [0x202f, 0x202f, SPACE], [0x205f, 0x205f, SPACE], [0x2060, 0x206f, MARK],
  [0x203c, 0x203c, EMOJI], [0x2049, 0x2049, EMOJI], [0x20d0, 0x20ff, MARK], [0x210e, 0x210e, DISGUISED],
  [0x2194, 0x2199, EMOJI], [0x21a9, 0x21aa, EMOJI], [0x231a, 0x231b, EMOJI], [0x2328, 0x2328, EMOJI],
  [0x23e9, 0x23fa, EMOJI], [0x24b6, 0x24e9, DISGUISED], [0x25b6, 0x25b6, EMOJI], [0x25c0, 0x25c0, EMOJI],
  [0x25fb, 0x25fe, EMOJI], [0x2768, 0x2793, PUNCTUATION], [0x2600, 0x27bf, EMOJI], [0x2800, 0x2800, SPACE],
  [0x2934, 0x2935, EMOJI], [0x2b05, 0x2b07, EMOJI], [0x2b1b, 0x2b1c, EMOJI], [0x2b50, 0x2b50, EMOJI],
  [0x2b55, 0x2b55, EMOJI], [0x2010, 0x2bff, PUNCTUATION], [0x2e00, 0x2e7f, PUNCTUATION], [0x3000, 0x3000, SPACE],
  [0x3001, 0x303f, PUNCTUATION], [0x3164, 0x3164, SPACE], [0xd800, 0xdbff, HIGH_SURROGATE],
  [0xdc00, 0xf8ff, PUNCTUATION], [0xfb00, 0xfb06, DISGUISED], [0xfb50, 0xfbb1, DISGUISED], [0xfbd3, 0xfd3d, DISGUISED],
  [0xfd50, 0xfd8f, DISGUISED], [0xfd92, 0xfdc7, DISGUISED], [0xfdf0, 0xfdf9, DISGUISED], [0xfbb2, 0xfdff, PUNCTUATION],
  [0xfe00, 0xfe0f, MARK], [0xfe20, 0xfe2f, MARK], [0xfe10, 0xfe6f, PUNCTUATION], [0xfe70, 0xfe7f, MARK],
  [0xfe80, 0xfefc, DISGUISED], [0xfeff, 0xfeff, MARK], [0xff01, 0xff5e, DISGUISED], [0xffe0, 0xffff, PUNCTUATION],
  [0x1d400, 0x1d7ff, DISGUISED], [0x1f130, 0x1f149, DISGUISED], [0x1f000, 0x1faff, EMOJI], [0xe0000, 0xe01ef, MARK],
  [0xf0000, 0x10ffff, PUNCTUATION],
];
/** The last ranges, which lie above the 16-bit units. */
const ASTRAL_RANGES = /* @__PURE__ */ RANGES.filter(([first]) => first > 0xffff).length;

/** Letters of Arabic, Persian, Pashto and Sindhi keyboards, each followed by the Urdu letter that it stands for. */
export const KEYBOARD_PAIRS = "يیىیېیۍیكکڪکةۃۀۂەہإاٱاٲاٳاٵاٶؤٸئڻٹ";

const MATCHING_PAIRS =
  "هہھہۃہۂہأا" +
  "؟?،,۔.؛;٪%٫.٬,٭*।.…." +
  "‘'’'ʼ'´'`'“\"”\"„\"«\"»\"‐-‑-–-—-−-" +
  "ıiłløođdßsᴀaʙbᴄcᴅdᴇeɢgʜhɪiᴊjᴋkʟlᴍmɴnᴏoᴘpʀrᴛtᴜuᴠvᴡwʏyᴢz";

/** The partner of a character in a string of pairs, or the character itself. */
export function partnerIn(pairs: string, character: string): string {
  for (let at = 0; at < pairs.length; at += 2) if (pairs[at] === character) return pairs[at + 1];
  return character;
}

export function classOfCodePoint(point: number): number {
  for (let at = point > 0xffff ? RANGES.length - ASTRAL_RANGES : 0; at < RANGES.length; at++)
    if (point >= RANGES[at][0] && point <= RANGES[at][1]) return RANGES[at][2];
  return OTHER;
}

function fold(code: number, kind: number): number {
  if (kind === DIGIT) return 0x30 + (code >= 0x966 ? code - 0x966 : code & 15);
  if (code < 0x80 && kind === LATIN) return code | 0x20;
  let character = String.fromCharCode(code);
  if (kind === LATIN) character = character.normalize("NFD")[0];
  // Later versions of Unicode gave lower cases to some letters outside these ranges.
  if (code < 0x180 || (code >= 0x391 && code < 0x460) || character < "\x80") character = character.toLowerCase();
  return partnerIn(MATCHING_PAIRS, partnerIn(KEYBOARD_PAIRS, character)).charCodeAt(0);
}

/** `class << 17 | 1 << 16 | folded unit`, or 0 for a unit that no text has held yet. */
export const TABLE = /* @__PURE__ */ new Int32Array(0x10000);
export const CLASS_SHIFT = 17;

export function learn(code: number): number {
  const kind = classOfCodePoint(code);
  return (TABLE[code] = (kind << CLASS_SHIFT) | 0x10000 | fold(code, kind));
}

/** The class of the unit at a position; `SPACE` outside the text. */
export function classAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return SPACE;
  const code = text.charCodeAt(at);
  return (TABLE[code] || learn(code)) >> CLASS_SHIFT;
}

/** The folded unit at a position; a space outside the text. */
export function foldedAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return 0x20;
  const code = text.charCodeAt(at);
  return (TABLE[code] || learn(code)) & 0xffff;
}

/** The one letter that a letter and a following madda or hamza make, or 0. */
export function compose(letter: number, mark: number): number {
  if (mark === 0x653) return letter === 0x627 ? 0x622 : 0;
  if (mark !== 0x654) return 0;
  const at = "اویےہه".indexOf(String.fromCharCode(letter));
  return at < 0 ? 0 : "أؤئۓۂۂ".charCodeAt(at);
}
