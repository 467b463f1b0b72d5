// Part-of-speech tags from a CRF over each word, its ends and its neighbours. The tags are those of the CLE Urdu tagset.
import { once } from "@urdu-sa/core/internal";
import universalTags from "../data/urdu-universal-tags.txt?raw";
import { checkWords } from "./argument.js";
import { type CrfWeights, type Sequence, combine, createDecoder } from "./crf.js";
import { fusedVerbRoot } from "./fused-verbs.js";
import { memoize } from "./memo.js";
import { Scanner, TokenCode } from "./scanner/scanner.js";
import { rowsOf } from "./word-lists.js";
import { unpack } from "./trained-part.js";

export interface TaggerModel {
  readonly tags: readonly string[];
  readonly crf: CrfWeights;
}

export const loadTaggerModel: () => Promise<TaggerModel> = /* @__PURE__ */ once(() =>
  unpack<TaggerModel>(import("#assets/urdu-tagger")),
);

interface Form {
  readonly kind: number;
  readonly word: number;
  readonly length: number;
  /** Hashes of the last one to four letters, and of the first. */
  readonly suffixes: readonly number[];
  readonly prefixes: readonly number[];
}

const EDGE: Form = { kind: -1, word: 0, length: 0, suffixes: [0, 0, 0, 0], prefixes: [0, 0, 0, 0] };
/** One number is as good as another. */
const STAND_INS: Readonly<Record<number, string>> = {
  [TokenCode.number]: "1",
  [TokenCode.phone]: "1",
  [TokenCode.amount]: "1",
};

/** The tagged corpus has few fused verbs, so all are read as one. */
const FUSED_VERB = "ہوگیا";

function createFormReader(): (word: string) => Form {
  const scanner = new Scanner();
  return memoize((word) => {
    let count = scanner.scan(word);
    if (count === 0) return { ...EDGE, kind: TokenCode.punctuation };
    const kind = scanner.kinds[0];
    if (kind in STAND_INS) count = scanner.scan(STAND_INS[kind]);
    else if (fusedVerbRoot(word)) count = scanner.scan(FUSED_VERB);
    const codes = scanner.codes.subarray(0, scanner.codeOffsets[count]);
    const sizes = [1, 2, 3, 4];
    return {
      kind,
      word: codes.reduce(combine, 1),
      length: Math.min(codes.length, 9),
      suffixes: sizes.map((size) => codes.subarray(-size).reduce(combine, 1)),
      prefixes: sizes.map((size) => codes.subarray(0, size).reduce(combine, 1)),
    };
  });
}

const feature = (name: number, first: number, second = 0): number => combine(combine(name << 24, first), second);

export function createWordReader(): (words: readonly string[]) => Sequence & { readonly forms: readonly Form[] } {
  const formOf = createFormReader();
  return (words) => {
    const forms = words.map(formOf);
    const formAt = (at: number): Form => (at >= 0 && at < forms.length ? forms[at] : EDGE);
    function features(at: number, hashes: Int32Array): number {
      const { kind, word, length, suffixes, prefixes } = forms[at];
      const previous = formAt(at - 1);
      const next = formAt(at + 1);
      const second = formAt(at + 2).word;
      let count = 0;
      hashes[count++] = feature(1, kind, length);
      hashes[count++] = feature(2, word);
      hashes[count++] = feature(3, word);
      hashes[count++] = feature(4, previous.word);
      hashes[count++] = feature(5, next.word);
      hashes[count++] = feature(6, formAt(at - 2).word);
      hashes[count++] = feature(7, second);
      hashes[count++] = feature(8, previous.word, word);
      hashes[count++] = feature(9, word, next.word);
      hashes[count++] = feature(10, next.word, second);
      hashes[count++] = feature(11, suffixes[1], next.word);
      hashes[count++] = feature(12, previous.suffixes[1]);
      hashes[count++] = feature(13, next.suffixes[1]);
      hashes[count++] = feature(14, word, previous.suffixes[0]);
      hashes[count++] = feature(15, word, next.suffixes[0]);
      for (let size = 0; size < 4; size++) hashes[count++] = feature(16 + size, suffixes[size]);
      for (let size = 1; size < 4; size++) hashes[count++] = feature(20 + size, prefixes[size]);
      return count;
    }
    return { length: words.length, features, forms };
  };
}

/** Tokens other than Urdu words and punctuation are tagged by their kind. */
function fixedTag(kind: number): string | undefined {
  if (kind === TokenCode.urdu || kind === TokenCode.punctuation) return undefined;
  if (kind in STAND_INS) return "CD";
  return kind === TokenCode.emoji || kind === TokenCode.emoticon ? "SYM" : "FF";
}

/** Takes a sentence's tokens, punctuation included, and gives a tag for each. */
export function createTagger({ tags, crf }: TaggerModel): (words: readonly string[]) => string[] {
  const read = createWordReader();
  const decode = createDecoder(crf);
  return (words) => {
    checkWords("tag", words);
    const sentence = read(words);
    const labels = decode(sentence);
    return sentence.forms.map(({ kind }, at) => {
      const tag = fixedTag(kind) ?? tags[labels[at]];
      return kind === TokenCode.punctuation && tag !== "SYM" ? "PU" : tag;
    });
  };
}

/** Loads a function that gives each of a sentence's tokens its part of speech. */
export async function loadTagger(): Promise<(words: readonly string[]) => string[]> {
  return createTagger(await loadTaggerModel());
}

const universal = /* @__PURE__ */ once(
  () => new Map(rowsOf(universalTags).flatMap(([tag, ...keys]) => keys.map((key) => [key, tag]))),
);

/** The Universal Dependencies tag for one of the tagger's. The word, where given, settles a few that differ. */
export function universalTag(tag: string, word = ""): string {
  return universal().get(`${tag}:${word}`) ?? universal().get(tag) ?? "X";
}
