// A model's memory of which texts it trained on: their sorted 32-bit keys, from which no text can be read back.
import type { Texts } from "@urdu-sa/core";
import { textKeys } from "@urdu-sa/embeddings/internal";

/** `inherited` is the fingerprint of a model that this one is built on. */
export function fingerprintOf(texts: Texts, inherited: Int32Array = new Int32Array()): Int32Array {
  const all = new Int32Array(inherited.length + texts.length);
  all.set(inherited);
  all.set(textKeys(texts), inherited.length);
  return all.sort().filter((key, at, keys) => at === 0 || key !== keys[at - 1]);
}

export function inFingerprint(fingerprint: Int32Array, texts: Texts): boolean[] {
  return Array.from(textKeys(texts), (key) => {
    let [low, high] = [0, fingerprint.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (fingerprint[middle] < key) low = middle + 1;
      else high = middle;
    }
    return fingerprint[low] === key;
  });
}
