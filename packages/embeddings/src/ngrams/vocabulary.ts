// The words that a reader has met, each analysed once: its cue, its class, its skeleton and its own features.
import { type Scanner, TokenCode } from "@urdu-sa/urdu-text/internal";
import { CHARACTERS, CLASSES, SOUNDS, WORDS, extend } from "./feature-keys.js";
import { KeyIndex, withRoom } from "./key-index.js";
import { ListedWords } from "./listed-words.js";
import { Lists } from "./lists.js";
import type { Settings } from "./settings.js";
import { writeSkeleton } from "./skeleton.js";

export const NEGATES_AROUND = 1;
export const NEGATES_NEXT = 2;
export const CONTRASTS = 3;
export const ENDS_CLAUSE = 4;
export const ENDS_SENTENCE = 5;
const MASKED = 6;
/** A word's marks are its cue, and its class's number from 1 above these bits. */
export const CUE_BITS = 3;
export const CUE_MASK = 7;

// The fields of a word's record.
const CHECK = 0;
export const MARKS = 1;
export const KEY = 2;
export const SKELETON = 3;
export const FIELDS = 4;

/** The word, its emotion, and its skeleton with and without its last vowel. */
const MOST_WHOLE_FEATURES = 4;
const EMOTION = 0x6d6f6f64;
const EDGE = 0x20;
const MASK_KEY = 0x6d61736b;

export type WordListener = (scanner: Scanner, token: number) => void;

const checkOf = (codes: Uint16Array, start: number, end: number): number =>
  ((end - start) << 24) ^ (codes[start] << 12) ^ codes[end - 1];

export class Vocabulary {
  /** `FIELDS` numbers for each word. */
  records = new Int32Array(1024 * FIELDS);
  readonly index: KeyIndex;
  /** A list for each new word: the features that it has wherever it stands. */
  readonly features = new Lists();

  private readonly listed = new ListedWords();
  private readonly emotions = new ListedWords();
  private readonly replaced: number;
  private letters = new Uint16Array(64);

  constructor(
    private readonly settings: Settings,
    expected?: number,
    private readonly onNewWord?: WordListener,
  ) {
    this.index = new KeyIndex(expected);
    this.replaced = settings.replace.reduce((bits, kind) => bits | (1 << TokenCode[kind]), 0);
    const { cues } = settings;
    const lists = [cues.negatesAround, cues.negatesNext, cues.contrasts, cues.endsClause, cues.endsSentence];
    lists.forEach((words, at) => this.listed.add(words, at + 1, false));
    this.listed.add(settings.mask, MASKED, false);
    Object.values(settings.classes).forEach((words, at) => this.listed.add(words, (at + 1) << CUE_BITS, true));
    Object.values(settings.emotionLists ?? {}).forEach((words, at) => this.emotions.add(words, at + 1, true));
  }

  /** Writes each token's number, which is new if it has not been met since the index was last cleared. */
  number(scanner: Scanner, count: number, words: Int32Array): void {
    const { kinds, keys, codes, codeOffsets } = scanner;
    const { index, replaced } = this;
    for (let token = 0, start = 0; token < count; token++) {
      const end = codeOffsets[token + 1];
      const word = index.find(keys[token]);
      const plain =
        word >= 0 &&
        this.records[word * FIELDS + CHECK] === checkOf(codes, start, end) &&
        !((replaced >> kinds[token]) & 1);
      words[token] = plain ? word : this.wordOf(scanner, token);
      start = end;
    }
  }

  private wordOf(scanner: Scanner, token: number): number {
    const kind = scanner.kinds[token];
    const start = scanner.codeOffsets[token];
    const end = scanner.codeOffsets[token + 1];
    const replaced = (this.replaced >> kind) & 1;
    // Two words with one key must not share a record, or an answer would depend on which came first.
    const check = replaced ? kind : checkOf(scanner.codes, start, end);
    for (let key = replaced ? kind : scanner.keys[token]; ; key = (key + 1) | 0) {
      const word = this.index.find(key);
      if (word < 0) return this.analyse(scanner, token, this.index.add(key), check);
      if (this.records[word * FIELDS + CHECK] === check) return word;
    }
  }

  private analyse(scanner: Scanner, token: number, word: number, check: number): number {
    const { kinds, keys, codes, codeOffsets } = scanner;
    const { features, settings } = this;
    const kind = kinds[token];
    const start = codeOffsets[token];
    const end = codeOffsets[token + 1];
    const replaced = (this.replaced >> kind) & 1;
    const marks = replaced ? 0 : this.listed.markOf(scanner, token);
    const key = replaced ? kind : marks === MASKED ? MASK_KEY : keys[token];
    const spelt = !replaced && marks !== MASKED;

    features.reserve(MOST_WHOLE_FEATURES);
    if (settings.words && settings.words[0] === 1) features.add(extend(0, key), WORDS, 1);
    const emotion = spelt ? this.emotions.markOf(scanner, token) : 0;
    if (emotion) features.add(extend(EMOTION, emotion), CLASSES, 1);
    this.letters = withRoom(this.letters, end - start + 2);
    const skeleton = spelt && settings.sounds && kind <= TokenCode.latin ? this.addSounds(codes, start, end) : key;
    if (spelt && settings.characters) {
      const { letters } = this;
      letters[0] = letters[end - start + 1] = EDGE;
      for (let at = start; at < end; at++) letters[at - start + 1] = codes[at];
      features.addNgrams(letters, end - start + 2, settings.characters[0], settings.characters[1], CHARACTERS);
    }

    const records = (this.records = withRoom(this.records, (word + 1) * FIELDS));
    records[word * FIELDS + CHECK] = check;
    records[word * FIELDS + MARKS] = marks === MASKED ? 0 : marks;
    records[word * FIELDS + KEY] = key;
    records[word * FIELDS + SKELETON] = skeleton;
    features.close();
    this.onNewWord?.(scanner, token);
    return word;
  }

  /** Adds the skeleton, alone and with the word's last vowel, and returns its hash. */
  private addSounds(codes: Uint16Array, start: number, end: number): number {
    const { letters, features } = this;
    const length = writeSkeleton(codes, start, end, letters);
    let hash = 2;
    for (let at = 1; at <= length; at++) hash = extend(hash, letters[at]);
    features.add(hash, SOUNDS, 1);
    features.add(extend(hash, letters[length + 1] + 1), SOUNDS, 1);
    return hash;
  }
}
