// Finds tokens in word lists, where Roman words match loosely.
import { Scanner, TokenCode } from "@urdu-sa/urdu-text/internal";
import { extend } from "./feature-keys.js";
import { KeyIndex } from "./key-index.js";

/** A key under which "bakwas", "bakwaas" and "baqwas" meet, for looking words up in lists. */
function looseKey(codes: Uint16Array, start: number, end: number): number {
  let hash = 7;
  for (let at = start; at < end; at++) {
    let letter = codes[at];
    if (at + 1 < end && codes[at + 1] === letter) {
      at++;
      letter = letter === 0x6f ? 0x75 : letter === 0x65 ? 0x69 : letter; // oo is u, ee is i
    }
    hash = extend(hash, letter === 0x71 ? 0x6b : letter === 0x76 ? 0x77 : letter); // q is k, v is w
  }
  return hash;
}

export class ListedWords {
  private readonly scanner = new Scanner();
  private readonly index = new KeyIndex();
  private readonly marks: number[] = [];

  /** Where lists overlap, the first wins. */
  add(words: readonly string[], mark: number, loosely: boolean): void {
    const count = this.scanner.scan(words.join(" "));
    const { codes, codeOffsets, keys } = this.scanner;
    for (let token = 0; token < count; token++) {
      this.marks[this.index.add(keys[token])] ??= mark;
      const start = codeOffsets[token];
      const end = codeOffsets[token + 1];
      if (loosely && end - start > 3) this.marks[this.index.add(looseKey(codes, start, end))] ??= mark;
    }
  }

  /** The mark of the token's list, or 0. */
  markOf({ kinds, keys, codes, codeOffsets }: Scanner, token: number): number {
    let listed = this.index.find(keys[token]);
    if (listed < 0 && kinds[token] === TokenCode.latin && this.index.size > 0)
      listed = this.index.find(looseKey(codes, codeOffsets[token], codeOffsets[token + 1]));
    return listed < 0 ? 0 : this.marks[listed];
  }
}
