// A word's consonants, spelt alike in both scripts: "acha", "achha" and "اچھا" all give "ac". Roman spelling varies
// mostly in vowels, doubled letters and h, and Urdu script omits short vowels and has several letters for one sound.
// Saved models depend on these rules.
import { once } from "@urdu-sa/core/internal";

const SPELLINGS: Record<string, string> = {
  a: "aاآأعء",
  i: "ieyیےئ",
  u: "ouvwوؤ",
  h: "hہح",
  b: "bب",
  c: "چ",
  d: "dدڈ",
  f: "fف",
  g: "gگغ",
  j: "jجژ",
  k: "ckqکقخ",
  l: "lل",
  m: "mم",
  n: "nنں",
  p: "pپ",
  r: "rرڑ",
  s: "sسصثش",
  t: "tتٹط",
  z: "xzزذضظ",
};

const code = (letter: string): number => letter.charCodeAt(0);
const [A, B, C, E, H, I, M, N, U, V, W, Y] = /* @__PURE__ */ [..."abcehimnuvwy"].map(code);
const [URDU_WAW, URDU_YEH, URDU_BARI_YEH, URDU_HEH] = /* @__PURE__ */ [..."ویےہ"].map(code);

const sounds = once(() => {
  const table = new Uint8Array(0x700);
  for (const [sound, letters] of Object.entries(SPELLINGS))
    for (const letter of letters) table[code(letter)] = code(sound);
  return table;
});

/**
 * Writes the skeleton of `codes[start..end)` into `out` from index 1, and after it the vowel that the word ends in,
 * or 0. Returns the skeleton's length.
 */
export function writeSkeleton(codes: Uint16Array, start: number, end: number, out: Uint16Array): number {
  const table = sounds();
  let length = 0;
  let last = 0;
  let ending = 0;
  for (let at = start; at < end; at++) {
    const letter = codes[at];
    let sound = letter < table.length ? table[letter] : 0;
    if (sound === 0) continue;
    const next = at + 1 < end ? codes[at + 1] : 0;
    if (letter === C && (next === H || next === C)) sound = C;
    const vowel = sound === A || sound === I || sound === U;
    if (vowel) {
      ending = letter === E || letter === URDU_BARI_YEH || (letter === Y && at + 1 === end) ? E : sound;
      if (length > 0) continue;
      sound = letter === V || letter === W || letter === URDU_WAW ? W : letter === Y || letter === URDU_YEH ? Y : A;
    } else if (length > 0 && at + 1 === end && (sound === H || sound === N)) {
      // A final h or n is as often a vowel, or its nasal, as a consonant.
      if (letter === URDU_HEH) ending = A;
      continue;
    } else {
      ending = 0;
      if (sound === last || (sound === H && length > 0 && last !== A && last !== B && last !== M && last !== N))
        continue;
    }
    out[++length] = last = sound;
  }
  out[length + 1] = ending;
  return length;
}
