// A model's memory of which texts it trained on: their sorted 32-bit keys, from which no text can be read back.
import type { Texts } from "@urdu-sa/core";
import { textKeys } from "@urdu-sa/embeddings";

export function fingerprintOf(texts: Texts): Int32Array {
  return textKeys(texts)
    .sort()
    .filter((key, at, keys) => at === 0 || key !== keys[at - 1]);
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
