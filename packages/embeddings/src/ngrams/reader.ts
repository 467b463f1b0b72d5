// Reads a text as its distinct words, whose features are the same in every text, and the features of their context.
import { Scanner } from "@urdu-sa/urdu-text/internal";
import { CLASSES, SOUNDS, WORDS, extend } from "./feature-keys.js";
import { withRoom } from "./key-index.js";
import { Lists } from "./lists.js";
import type { Settings } from "./settings.js";
import { StyleReader } from "./style.js";
import {
  CONTRASTS,
  CUE_BITS,
  CUE_MASK,
  ENDS_SENTENCE,
  FIELDS,
  KEY,
  MARKS,
  NEGATES_AROUND,
  NEGATES_NEXT,
  SKELETON,
  Vocabulary,
  type WordListener,
} from "./vocabulary.js";

/** How many words a negator reaches. */
const REACH_BACK = 3;
const REACH_ON = 3;
const URDU_REACH_ON = 2;

/** Four runs of words, one of skeletons, a class, and a negated word and skeleton. */
const MOST_FEATURES_A_TOKEN = 8;
const NEGATED = 0x6e6f74;

export function damp(amount: number, repeats: Settings["repeats"]): number {
  if (amount <= 1 || repeats === "count") return amount;
  return repeats === "log" ? 1 + Math.log(amount) : 1;
}

/** Each text adds one list to `words`, `context` and `style`. */
export class TextReader {
  readonly vocabulary: Vocabulary;
  /** The text's distinct words, and how much each counts. */
  readonly words = new Lists();
  readonly context = new Lists();
  readonly style = new Lists();

  private readonly scanner = new Scanner();
  private readonly styleReader = new StyleReader();
  /** Under the other norms, repeats are damped feature by feature. */
  private readonly repeats: Settings["repeats"];
  private tokens = new Int32Array(256);
  private keys = new Int32Array(256);
  private skeletons = new Int32Array(256);
  private marks = new Int32Array(256);
  private weights = new Float32Array(256);
  private negated = new Uint8Array(256);
  /** Where in `words` a word stood when last met. */
  private places = new Int32Array(1024);

  constructor(
    private readonly settings: Settings,
    expectedWords?: number,
    onNewWord?: WordListener,
  ) {
    this.vocabulary = new Vocabulary(settings, expectedWords, onNewWord);
    this.repeats = settings.norm === "words" ? settings.repeats : "count";
  }

  read(text: string): void {
    const { context, style, settings } = this;
    const count = this.scanner.scan(text);
    if (count > this.tokens.length) this.makeRoom(count);
    const allMarks = this.lookUp(count);
    if (allMarks & CUE_MASK) this.followCues(count);
    this.gatherWords(count);
    context.reserve(MOST_FEATURES_A_TOKEN * count);
    this.addRuns(count);
    if (allMarks) this.addMarked(count);
    context.close();
    if (settings.style) this.styleReader.read(text, count, settings.style === "length", style);
    style.close();
  }

  private makeRoom(count: number): void {
    this.tokens = withRoom(this.tokens, count);
    this.keys = withRoom(this.keys, count);
    this.skeletons = withRoom(this.skeletons, count);
    this.marks = withRoom(this.marks, count);
    this.weights = withRoom(this.weights, count);
    this.negated = withRoom(this.negated, count);
  }

  private lookUp(count: number): number {
    const { scanner, vocabulary, tokens, keys, skeletons, marks, weights, negated } = this;
    vocabulary.number(scanner, count, tokens);
    const { records } = vocabulary;
    let allMarks = 0;
    for (let token = 0; token < count; token++) {
      const record = tokens[token] * FIELDS;
      allMarks |= marks[token] = records[record + MARKS];
      keys[token] = records[record + KEY];
      skeletons[token] = records[record + SKELETON];
      weights[token] = 1;
      negated[token] = 0;
    }
    if (vocabulary.index.size > this.places.length) this.places = withRoom(this.places, vocabulary.index.size);
    return allMarks;
  }

  private followCues(count: number): void {
    const { marks, weights, settings } = this;
    for (let token = 0, clause = 0; token < count; token++) {
      const cue = marks[token] & CUE_MASK;
      if (cue === 0) continue;
      if (cue === ENDS_SENTENCE) clause = token + 1;
      else if (cue === CONTRASTS) for (; clause < token; clause++) weights[clause] = settings.contrast;
      else if (settings.negation === false) continue;
      else if (cue === NEGATES_NEXT) this.negate(token, 1, Math.min(REACH_ON, count - 1 - token));
      else if (cue === NEGATES_AROUND) {
        const back = this.negate(token, -1, Math.min(REACH_BACK, token));
        this.negate(token, 1, Math.min(back === 0 ? REACH_ON : URDU_REACH_ON, count - 1 - token));
      }
    }
  }

  /** Marks up to `reach` words on one side of a negator, as far as the next cue, and returns how many. */
  private negate(negator: number, direction: number, reach: number): number {
    let reached = 0;
    while (reached < reach && (this.marks[negator + direction * (reached + 1)] & CUE_MASK) === 0) {
      this.negated[negator + direction * ++reached] = 1;
    }
    return reached;
  }

  private gatherWords(count: number): void {
    const { tokens, weights, negated, places, words, repeats } = this;
    words.reserve(count);
    const { items, amounts, size: start } = words;
    const negation = this.settings.negation || 0;
    let end = start;
    for (let token = 0; token < count; token++) {
      const word = tokens[token];
      const amount = negated[token] ? negation * weights[token] : weights[token];
      const place = places[word];
      if ((place - start) >>> 0 < end - start && items[place] === word) amounts[place] += amount;
      else {
        places[word] = end;
        items[end] = word;
        amounts[end++] = amount;
      }
    }
    if (end - start < count) for (let at = start; at < end; at++) amounts[at] = damp(amounts[at], repeats);
    words.size = end;
    words.close();
  }

  /** Runs of two or more words, and pairs of skeletons. */
  private addRuns(count: number): void {
    const { words, sounds } = this.settings;
    if (!words || words[1] < 2) return;
    for (let length = Math.max(2, words[0]); length <= words[1]; length++)
      this.context.addRuns(this.keys, this.weights, count, length, WORDS);
    if (sounds) this.context.addRuns(this.skeletons, this.weights, count, 2, SOUNDS);
  }

  /** Negated words, and the classes of words. */
  private addMarked(count: number): void {
    const { keys, skeletons, marks, weights, negated, context, settings } = this;
    for (let token = 0; token < count; token++) {
      const wordClass = marks[token] >> CUE_BITS;
      if (wordClass) context.add(extend(wordClass, negated[token]), CLASSES, weights[token]);
      if (!negated[token]) continue;
      context.add(extend(NEGATED, keys[token]), WORDS, weights[token]);
      if (settings.sounds) context.add(extend(NEGATED, skeletons[token]), SOUNDS, weights[token]);
    }
  }
}
