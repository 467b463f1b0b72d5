// One table-driven pass from characters to tokens and their hashes, with no strings between and no word lists.
import * as characters from "./characters.js";
import { entityAt, undisguise } from "./disguises.js";
import * as patterns from "./patterns.js";

/** Saved models depend on the scanner's output, so any change to it raises this number. */
export const SCANNER_VERSION = 1;

export const TokenCode = {
  urdu: 0,
  latin: 1,
  other: 2,
  number: 3,
  punctuation: 4,
  emoji: 5,
  emoticon: 6,
  url: 7,
  mention: 8,
  email: 9,
  phone: 10,
  amount: 11,
} as const;

const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const SMALLEST_BUFFER = 1024;
const LARGEST_IDLE_BUFFER = 1 << 20;
const LONGEST_ADDRESS_PART = 64;
/** Returned in place of a position when the text must be undisguised first. */
const RESTART = 0x3fffffff;

const isAlphanumeric = (text: string, at: number): boolean =>
  characters.classAt(text, at) === characters.LATIN || characters.classAt(text, at) === characters.DIGIT;

/** Splits texts into tokens. The arrays are reused, and may be replaced, by each `scan`. */
export class Scanner {
  /** A `TokenCode` for each token. */
  kinds = new Uint8Array(SMALLEST_BUFFER);
  /** Offsets in the original text. */
  starts = new Int32Array(SMALLEST_BUFFER);
  ends = new Int32Array(SMALLEST_BUFFER);
  /** 32-bit FNV-1a over each token's codes. */
  keys = new Int32Array(SMALLEST_BUFFER);
  /** Token t's matching form is `codes[codeOffsets[t]]` up to `codes[codeOffsets[t + 1]]`. */
  codes = new Uint16Array(2 * SMALLEST_BUFFER);
  codeOffsets = new Int32Array(SMALLEST_BUFFER + 1);

  private count = 0;
  private undisguised = false;

  /** Returns the number of tokens. */
  scan(text: string): number {
    if (this.pass(text, false)) return this.count;
    const plain = undisguise(text);
    this.pass(plain.text, true);
    for (let token = 0; token < this.count; token++) {
      this.starts[token] = plain.starts[this.starts[token]];
      this.ends[token] = plain.ends[this.ends[token] - 1];
    }
    return this.count;
  }

  private pass(text: string, undisguised: boolean): boolean {
    const size = this.kinds.length;
    if (text.length > size || (size > LARGEST_IDLE_BUFFER && text.length < size / 8)) this.resize(text.length);
    this.count = 0;
    this.undisguised = undisguised;
    return this.scanRange(text, 0, text.length) !== RESTART;
  }

  private resize(length: number): void {
    const size = Math.max(SMALLEST_BUFFER, length + Math.min(length, LARGEST_IDLE_BUFFER));
    this.kinds = new Uint8Array(size);
    this.starts = new Int32Array(size);
    this.ends = new Int32Array(size);
    this.keys = new Int32Array(size);
    this.codes = new Uint16Array(2 * size);
    this.codeOffsets = new Int32Array(size + 1);
  }

  private scanRange(text: string, at: number, limit: number): number {
    while (at < limit) {
      const stop = this.scanWords(text, at, limit);
      if (stop < 0) at = this.continueWord(text, ~stop, limit);
      else if (stop >= limit) return stop;
      else {
        const kind = characters.classAt(text, stop);
        at = kind <= characters.OTHER || kind === characters.SPACE ? stop : this.scanOther(text, stop, limit, kind);
      }
    }
    return at;
  }

  /**
   * The hot loop: plain words and the spaces between them. Returns the position of the first other unit, or of one that
   * the table has yet to learn, with its bits flipped if it touches a word.
   */
  private scanWords(text: string, at: number, limit: number): number {
    const { kinds, starts, ends, keys, codes, codeOffsets } = this;
    const table = characters.TABLE;
    let count = this.count;
    let size = codeOffsets[count];
    for (; at < limit; at++) {
      let entry = table[text.charCodeAt(at)];
      const kind = entry >> characters.CLASS_SHIFT;
      if (kind === characters.SPACE) continue;
      if (kind > characters.OTHER || entry === 0) break;
      const tag = entry >> 16;
      let key = FNV_OFFSET;
      let last = 0;
      let beforeLast = 0;
      kinds[count] = kind;
      starts[count] = at;
      do {
        if (((entry ^ last) | (entry ^ beforeLast)) !== 0) {
          codes[size++] = entry;
          key = Math.imul(key ^ (entry & 0xffff), FNV_PRIME);
        }
        beforeLast = last;
        last = entry;
        entry = ++at < limit ? table[text.charCodeAt(at)] : characters.SPACE << characters.CLASS_SHIFT;
      } while (entry >> 16 === tag);
      ends[count] = at;
      keys[count] = key;
      codeOffsets[++count] = size;
      if (entry >> characters.CLASS_SHIFT !== characters.SPACE) {
        at = ~at;
        break;
      }
    }
    this.count = count;
    return at;
  }

  /** Carries the last token, a word, on through marks, apostrophes and letters that the hot loop does not know. */
  private continueWord(text: string, from: number, limit: number): number {
    const token = this.count - 1;
    const script = this.kinds[token];
    let at = from;
    for (; at < limit; at++) {
      const kind = characters.classAt(text, at);
      const code = characters.foldedAt(text, at);
      if (kind === script) this.append(code, true);
      else if (kind === characters.MARK) this.attach(code);
      else if (kind === characters.HAMZA_YEH && script === characters.URDU) this.appendHamzaYeh();
      else if (code === 0x27 && script === characters.LATIN && characters.classAt(text, at + 1) === script) {
        this.append(code, true);
      } else break;
    }
    return at === from ? at : this.close(at);
  }

  private appendHamzaYeh(): void {
    this.append(0x626, true);
    this.append(0x6d2, true);
  }

  private attach(mark: number): void {
    const last = this.codeOffsets[this.count] - 1;
    const letter = characters.compose(this.codes[last], mark);
    if (letter === 0) return;
    this.codeOffsets[this.count]--;
    if (letter === 0x6d3) this.appendHamzaYeh();
    else this.append(characters.learn(letter) & 0xffff, true);
  }

  private open(kind: number, start: number): void {
    const token = this.count++;
    this.kinds[token] = kind;
    this.starts[token] = start;
    this.codeOffsets[token + 1] = this.codeOffsets[token];
  }

  private append(code: number, squeeze: boolean): void {
    const { codes, codeOffsets, count } = this;
    const size = codeOffsets[count];
    if (squeeze && size - codeOffsets[count - 1] >= 2 && codes[size - 1] === code && codes[size - 2] === code) return;
    codes[size] = code;
    codeOffsets[count] = size + 1;
  }

  private close(end: number): number {
    const { codes, codeOffsets, count } = this;
    let key = FNV_OFFSET;
    for (let at = codeOffsets[count - 1]; at < codeOffsets[count]; at++) key = Math.imul(key ^ codes[at], FNV_PRIME);
    this.keys[count - 1] = key;
    return (this.ends[count - 1] = end);
  }

  /** Adds a token that is not a word, in place of any earlier tokens that it covers. */
  private add(kind: number, text: string, start: number, end: number): number {
    while (this.count > 0 && this.starts[this.count - 1] >= start) this.count--;
    this.open(kind, start);
    const squeeze = kind === TokenCode.punctuation || kind === TokenCode.emoticon;
    for (let at = start; at < end; at++) {
      if (at > start && text.charCodeAt(at) === 0xd83c && patterns.isSkinTone(text.codePointAt(at))) at++;
      else if (characters.classAt(text, at) !== characters.MARK) this.append(characters.foldedAt(text, at), squeeze);
    }
    return this.close(end);
  }

  private scanOther(text: string, at: number, limit: number, kind: number): number {
    if (kind === characters.PUNCTUATION) return this.scanPunctuation(text, at);
    if (kind === characters.DIGIT) return this.scanNumber(text, at);
    const point = text.codePointAt(at) as number;
    const end = at + (point > 0xffff ? 2 : 1);
    if (kind === characters.HIGH_SURROGATE) {
      kind = point > 0xffff ? characters.classOfCodePoint(point) : characters.PUNCTUATION;
    }
    if (kind === characters.EMOJI) return this.add(TokenCode.emoji, text, at, patterns.emojiEnd(text, at));
    if (kind === characters.MARK) return end;
    if (kind === characters.DISGUISED && !this.undisguised) return RESTART;
    if (kind !== characters.HAMZA_YEH) {
      return this.add(kind === characters.OTHER ? TokenCode.other : TokenCode.punctuation, text, at, end);
    }
    this.open(TokenCode.urdu, at);
    return this.continueWord(text, at, limit);
  }

  private scanNumber(text: string, start: number): number {
    let end = start + 1;
    while (characters.classAt(text, end) === characters.DIGIT) end++;
    const first = characters.foldedAt(text, start);
    if (end - start > 1 && (first === 0x30 || (first === 0x39 && characters.foldedAt(text, start + 1) === 0x32))) {
      const phone = patterns.matchEnd(patterns.PHONE, text, start);
      if (phone) return this.add(TokenCode.phone, text, start, phone);
    }
    const next = characters.classAt(text, end);
    const keycap = next === characters.MARK && patterns.matchEnd(patterns.KEYCAP, text, start);
    if (keycap) return this.add(TokenCode.emoji, text, start, keycap);
    if (next === characters.PUNCTUATION) end = patterns.matchEnd(patterns.NUMBER_TAIL, text, end);
    const amountStart = this.currencyStart(text, start);
    const amountEnd = patterns.matchEnd(patterns.CURRENCY_AFTER, text, end) || end;
    const kind = amountStart < start || amountEnd > end ? TokenCode.amount : TokenCode.number;
    return this.add(kind, text, amountStart, amountEnd);
  }

  /** Where a currency just before a number starts, or the number's own start. */
  private currencyStart(text: string, number: number): number {
    for (let token = this.count - 1; token >= 0 && token >= this.count - 2; token--) {
      const start = this.starts[token];
      if (number - start > 5) break;
      if (this.kinds[token] === TokenCode.urdu) break;
      if (patterns.matchEnd(patterns.CURRENCY_BEFORE, text, start) === number) return start;
    }
    return number;
  }

  private scanPunctuation(text: string, at: number): number {
    const unit = text.charCodeAt(at);
    const special = unit < 0x80 && characters.classAt(text, at + 1) !== characters.SPACE && this.scanSpecial(text, at);
    if (special) return special;
    let end = at + 1;
    while (end < text.length && text.charCodeAt(end) === unit && unit !== 0x26 && unit !== 0x3c) end++;
    return this.add(TokenCode.punctuation, text, at, end);
  }

  /** The position after a rarer token that begins at, or runs through, an ASCII sign; else 0. */
  private scanSpecial(text: string, at: number): number {
    switch (text[at]) {
      case "&":
        return !this.undisguised && entityAt(text, at) ? RESTART : 0;
      case "<":
        return (
          patterns.matchEnd(patterns.HTML_TAG, text, at) || this.match(TokenCode.emoticon, patterns.EMOTICON, text, at)
        );
      case ":":
        return this.scanLink(text, at) || this.match(TokenCode.emoticon, patterns.EMOTICON, text, at);
      case ".":
        return isAlphanumeric(text, at + 1) ? this.scanLink(text, at) : 0;
      case "@":
        if (!isAlphanumeric(text, at - 1)) return this.match(TokenCode.mention, patterns.MENTION, text, at);
        return this.scanAddress(TokenCode.email, patterns.MAIL_DOMAIN, "._+-", text, at);
      case "+":
        return this.match(TokenCode.phone, patterns.PHONE, text, at);
      case "#":
        return this.scanHashtag(text, at) || this.match(TokenCode.emoji, patterns.KEYCAP, text, at);
      case "*":
        return this.match(TokenCode.emoji, patterns.KEYCAP, text, at);
      case ";":
      case "=":
      case "^":
      case "-":
      case ">":
        return this.match(TokenCode.emoticon, patterns.EMOTICON, text, at);
      default:
        return 0;
    }
  }

  private match(kind: number, pattern: RegExp, text: string, at: number): number {
    const end = patterns.matchEnd(pattern, text, at);
    return end && this.add(kind, text, at, end);
  }

  private scanLink(text: string, at: number): number {
    if (this.count === 0 || this.ends[this.count - 1] !== at || !isAlphanumeric(text, at - 1)) return 0;
    const wordStart = this.starts[this.count - 1];
    const link = at - wordStart <= 5 && this.match(TokenCode.url, patterns.WEB_ADDRESS, text, wordStart);
    return link || this.scanAddress(TokenCode.url, patterns.DOMAIN_ENDING, ".-", text, at);
  }

  /** An address is known only by its ending, so it takes back the tokens that touch it on the left. */
  private scanAddress(kind: number, ending: RegExp, joiners: string, text: string, at: number): number {
    let start = at;
    for (let token = this.count - 1, edge = at; token >= 0 && this.ends[token] === edge; token--) {
      edge = this.starts[token];
      if (at - edge > LONGEST_ADDRESS_PART) break;
      if (isAlphanumeric(text, edge)) start = edge;
      else if (this.ends[token] - edge > 1 || !joiners.includes(text[edge])) break;
    }
    const end = start < at && patterns.matchEnd(ending, text, at);
    return end ? this.add(kind, text, start, end) : 0;
  }

  /** A hashtag's words end at underscores and before the capitals of CamelCase. */
  private scanHashtag(text: string, at: number): number {
    const end = patterns.matchEnd(patterns.HASHTAG, text, at);
    if (!end) return 0;
    let reached = at;
    for (const word of text.slice(at + 1, end).matchAll(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^A-Za-z_]+/g)) {
      const start = at + 1 + word.index;
      const wordEnd = start + word[0].length;
      if (start < reached) continue;
      this.scanRange(text, start, wordEnd);
      reached = Math.max(wordEnd, this.count > 0 ? this.ends[this.count - 1] : 0);
    }
    return Math.max(end, reached);
  }
}
