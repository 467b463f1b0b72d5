// Bojanowski et al. 2017, "Enriching word vectors with subword information": a word is also the character n-grams of
// "<word>". The n-grams are listed, not hashed, so none collide and an unseen one adds no noise.

export interface SubwordLengths {
  readonly minLength: number;
  readonly maxLength: number;
}

/** Vectors of character n-grams, from which an unseen word gets one. */
export interface Subwords extends SubwordLengths {
  readonly ngrams: readonly string[];
  /** A row for each n-gram. */
  readonly values: Float32Array;
}

export function subwordsOf(word: string, { minLength, maxLength }: SubwordLengths): string[] {
  const characters = ["<", ...word, ">"];
  const ngrams: string[] = [];
  for (let start = 0; start < characters.length; start++) {
    let ngram = "";
    for (let length = 1; length <= maxLength && start + length <= characters.length; length++) {
      ngram += characters[start + length - 1];
      if (length >= minLength && length < characters.length) ngrams.push(ngram);
    }
  }
  return ngrams;
}
