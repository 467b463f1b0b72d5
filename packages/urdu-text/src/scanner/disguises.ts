// Characters that stand for others: HTML entities, presentation forms and styled letters. Few texts hold any, so they
// are rewritten beforehand and no token rule needs to know them.
import { DISGUISED, classOfCodePoint } from "./characters.js";

// prettier-ignore
const NAMED: Readonly<Record<string, string>> = {
  amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0", ensp: " ", emsp: " ", thinsp: " ", shy: "\u00ad",
  zwnj: "\u200c", zwj: "\u200d", lrm: "\u200e", rlm: "\u200f", hellip: "…", ndash: "–", mdash: "—", lsquo: "‘",
  rsquo: "’", ldquo: "“", rdquo: "”", laquo: "«", raquo: "»", copy: "©", reg: "®", trade: "™", euro: "€", pound: "£",
  bull: "•", middot: "·", deg: "°", times: "×", hearts: "♥",
};
// prettier-ignore
const ACCENTS: Readonly<Record<string, string>> = {
  grave: "\u0300", acute: "\u0301", circ: "\u0302", tilde: "\u0303", uml: "\u0308", cedil: "\u0327",
};

// Scraped text is often escaped more than once, as in &amp;quot;.
const ENTITY = /&(?:amp;){0,3}(?:#(\d{1,7})|#[xX]([\da-fA-F]{1,6})|([a-zA-Z]{2,6}));/y;

function namedEntity(name: string): string | undefined {
  if (Object.hasOwn(NAMED, name)) return NAMED[name];
  return Object.hasOwn(ACCENTS, name.slice(1)) ? (name[0] + ACCENTS[name.slice(1)]).normalize() : undefined;
}

/** What the entity at a position stands for, and its length. */
export function entityAt(text: string, at: number): readonly [value: string, length: number] | undefined {
  ENTITY.lastIndex = at;
  const match = ENTITY.exec(text);
  if (!match) return undefined;
  const [{ length }, decimal, hex, name] = match;
  const point = decimal ? Number(decimal) : parseInt(hex, 16);
  const value = name ? namedEntity(name) : point <= 0x10ffff ? String.fromCodePoint(point) : undefined;
  if (value !== undefined) return [value, length];
  return text.startsWith("&amp;", at) ? ["&", 5] : undefined;
}

/** The plain letters of a presentation form or styled letter. Any other character comes back as it is. */
export function plainLetters(character: string): string {
  if (classOfCodePoint(character.codePointAt(0) as number) !== DISGUISED) return character;
  return character.normalize("NFKC").trimStart();
}

export interface PlainText {
  readonly text: string;
  /** For each unit of `text`, where the character that it came from starts and ends in the original. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

export function undisguise(original: string): PlainText {
  const pieces: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const known = new Map<string, string>();
  for (let at = 0; at < original.length;) {
    const entity = original[at] === "&" ? entityAt(original, at) : undefined;
    const character = entity?.[0] ?? String.fromCodePoint(original.codePointAt(at) as number);
    const end = at + (entity?.[1] ?? character.length);
    let piece = known.get(character);
    if (piece === undefined) known.set(character, (piece = character.replace(/[^]/gu, plainLetters)));
    pieces.push(piece);
    for (let unit = 0; unit < piece.length; unit++) {
      starts.push(at);
      ends.push(end);
    }
    at = end;
  }
  return { text: pieces.join(""), starts, ends };
}
