// Word segmentation by a CRF (after Zia, Raza and Athar 2018). Each gap between letters is labelled a word break or
// not, with a typed space as evidence only, so one pass restores missing spaces and removes stray ones.
import { once } from "@urdu-sa/core/internal";
import { checkText } from "../argument.js";
import { type CrfWeights, createDecoder } from "../crf.js";
import { type UrduLexicon, loadUrduLexicon } from "../lexicon.js";
import { type SpellingLists, spellingLists } from "../speller.js";
import { createTokenizer } from "../tokenize.js";
import { createGapReader } from "./features.js";
import { CAPACITY } from "./lattice.js";
import { unpack } from "../trained-part.js";

export interface SegmenterModel {
  readonly spelling: SpellingLists;
  readonly lexicon: UrduLexicon;
  readonly crf: CrfWeights;
}

export const loadSegmenterModel: () => Promise<SegmenterModel> = /* @__PURE__ */ once(async () => ({
  spelling: spellingLists(),
  lexicon: await loadUrduLexicon(),
  crf: await unpack<CrfWeights>(import("#assets/urdu-segmenter")),
}));

/** A window's last letters lack their right context, so the next window reads them again. */
const OVERLAP = 64;

/** Takes neighbouring normalised Urdu words as typed, and returns the words that were meant. */
export function createRespacer(model: SegmenterModel): (words: readonly string[]) => string[] {
  const read = createGapReader(model.lexicon);
  const decode = createDecoder(model.crf);
  return (typedWords) => {
    const typed = typedWords.join(" ");
    const words: string[] = [];
    let word = "";
    for (let at = 0; at < typed.length;) {
      const window = typed.slice(at, at + CAPACITY);
      const breaks = decode(read(window));
      const settled = at + CAPACITY >= typed.length ? window.length : CAPACITY - OVERLAP;
      let start = 0;
      let unit = 0;
      for (let letter = 0; unit < window.length; unit++) {
        if (window.charCodeAt(unit) === 0x20) {
          word += window.slice(start, unit);
          start = unit + 1;
        } else if (breaks[letter++] && letter > 1) {
          words.push(word + window.slice(start, unit));
          word = "";
          start = unit;
          if (unit >= settled) break;
        }
      }
      word += window.slice(start, unit);
      at += unit;
    }
    return word === "" ? words : [...words, word];
  };
}

/** Returns a text's tokens with the Urdu words spaced rightly. No word is joined across a line break or a tag. */
function createSegmenter(model: SegmenterModel): (text: string) => string[] {
  const tokenize = createTokenizer(model.spelling);
  const respace = createRespacer(model);
  return (text) => {
    checkText("segment", text);
    const pieces: string[][] = [];
    let run: string[] = [];
    let end = 0;
    for (const token of tokenize(text)) {
      const apart = token.start - end > 1 || text[end] !== " ";
      if (token.kind !== "urdu" || (apart && !/^ +$/.test(text.slice(end, token.start)))) {
        if (run.length > 0) pieces.push(respace(run));
        run = [];
      }
      if (token.kind === "urdu") run.push(token.text);
      else pieces.push([token.text]);
      end = token.end;
    }
    return [...pieces, respace(run)].flat();
  };
}

/** Loads a function that splits a text into tokens, with lost spaces restored and stray ones removed. */
export async function loadSegmenter(): Promise<(text: string) => string[]> {
  return createSegmenter(await loadSegmenterModel());
}
