import { createRandom } from "@urdu-sa/core";
import { parseOptions } from "@urdu-sa/core/internal";
import * as v from "valibot";
import { PADDING_ID } from "../units/reserved-ids.js";
import { type WordVectors, lookUp, rowAt, wordVectorsOption } from "./word-vectors.js";

const MISSING_RANGE = 0.05;

/**
 * A network's first layer: a row for each entry of a `TokenRows` vocabulary. Padding is zero. A word without a vector
 * starts at small random numbers, so that the network can still tell such words apart.
 */
export function embeddingTable(
  vocabulary: readonly string[],
  vectors: WordVectors,
  seed = 0,
): Float32Array<ArrayBuffer> {
  parseOptions("embeddingTable", v.object({ vectors: wordVectorsOption() }), { vectors });
  const { dimensions } = vectors;
  const random = createRandom(seed);
  const table = new Float32Array(vocabulary.length * dimensions);
  vocabulary.forEach((word, id) => {
    if (id === PADDING_ID) return;
    const row = rowAt(table, dimensions, id);
    const known = lookUp(vectors, word);
    if (known) row.set(known);
    else for (let at = 0; at < dimensions; at++) row[at] = (2 * random.next() - 1) * MISSING_RANGE;
  });
  return table;
}
