// word2vec's formats have no place for subwords, so vectors that have them travel in the model file's container.
import { decodeModelFile, encodeModelFile } from "@urdu-sa/core";
import * as v from "valibot";
import { type WordVectors, wordVectorsOption } from "../vectors/word-vectors.js";

export const SUBWORD_FILE_START = "URDUSA";

export function encodeSubwordFile(wordVectors: WordVectors): Uint8Array {
  return encodeModelFile({ wordVectors });
}

export function decodeSubwordFile(bytes: Uint8Array, limit: number): WordVectors {
  const content = decodeModelFile(bytes);
  if (!v.is(v.object({ wordVectors: wordVectorsOption() }), content))
    throw new Error("it is a model, not word vectors");
  const { words, dimensions, values } = content.wordVectors;
  return { ...content.wordVectors, words: words.slice(0, limit), values: values.subarray(0, limit * dimensions) };
}
