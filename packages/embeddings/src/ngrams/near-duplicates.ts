// Groups of texts that are copies or near-copies of each other, by MinHash (Broder 1997) over their pairs of words.
// A text joins the first earlier text that leads a group and is like enough, so groups cannot grow by chaining.
import { type Texts, createPacer, mix32 } from "@urdu-sa/core";
import { Scanner, TokenCode } from "@urdu-sa/urdu-text";
import { extend } from "./feature-keys.js";
import { KeyIndex } from "./key-index.js";

const HASHES = 16;
const BAND = 2;
/** How many of the hashes two near-copies share: about their Jaccard similarity. */
const LEAST_SHARED = 8;

function keyOf(scanner: Scanner, count: number): number {
  let [hash, all] = [0, 1];
  for (let token = 0; token < count; token++) {
    all = extend(all, scanner.keys[token]);
    if (scanner.kinds[token] !== TokenCode.punctuation) hash = extend(hash, scanner.keys[token]);
  }
  return hash || all;
}

/** A 32-bit key for each text, equal for texts that differ only in case, spacing, punctuation and keyboard. */
export function textKeys(texts: Texts): Int32Array {
  const scanner = new Scanner();
  return new Int32Array(texts.length).map((_, row) => keyOf(scanner, scanner.scan(texts[row])));
}

function sketch(scanner: Scanner, count: number, sketches: Int32Array, start: number): void {
  let previous = 0;
  for (let token = 0; token < count; token++) {
    if (scanner.kinds[token] === TokenCode.punctuation) continue;
    const pair = mix32(extend(previous, scanner.keys[token]));
    previous = scanner.keys[token];
    for (let at = start, hash = pair; at < start + HASHES; at++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
      const least = sketches[at];
      const gap = (hash >>> 1) - least;
      sketches[at] = least + (gap & (gap >> 31));
    }
  }
  if (previous === 0) sketches.fill(keyOf(scanner, count), start, start + HASHES);
}

/** For each text, the row of the first text of its group. */
export async function nearDuplicateGroups(texts: Texts, signal?: AbortSignal): Promise<Int32Array> {
  const pace = createPacer(signal);
  const scanner = new Scanner();
  const sketches = new Int32Array(texts.length * HASHES).fill(0x7fffffff);
  const groups = new Int32Array(texts.length);
  const bands = new KeyIndex((texts.length * HASHES) / BAND);
  /** The first row that had each band. */
  const firsts = new Int32Array((texts.length * HASHES) / BAND);
  const wholes = new Map<number, number>();

  function groupOf(row: number): number {
    const start = row * HASHES;
    const count = scanner.scan(texts[row]);
    const key = keyOf(scanner, count) >> 1;
    sketch(scanner, count, sketches, start);
    let group = wholes.get(key) ?? row;
    for (let band = 0; band < HASHES && group === row; band += BAND) {
      const known = bands.size;
      const id = bands.add(extend(extend(band, sketches[start + band]), sketches[start + band + 1]));
      if (id === known) firsts[id] = row;
      else if (firsts[id] !== row) {
        const leader = groups[firsts[id]];
        let shared = 0;
        for (let at = 0; at < HASHES; at++) shared += +(sketches[start + at] === sketches[leader * HASHES + at]);
        if (shared >= LEAST_SHARED) group = leader;
      }
    }
    wholes.set(key, group);
    return group;
  }

  for (let row = 0; row < texts.length; row++) {
    if (row % 512 === 511) await pace();
    groups[row] = groupOf(row);
  }
  return groups;
}
