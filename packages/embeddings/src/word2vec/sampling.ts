// Mikolov et al. 2013: frequent words are thinned out of the corpus, and noise words are drawn by count^0.75.

/** The chance that one occurrence of each word is trained on. */
export function keepChances(counts: readonly number[], subsample: number): Float64Array {
  const threshold = subsample * counts.reduce((sum, count) => sum + count, 0);
  return new Float64Array(counts).map((count) =>
    subsample ? Math.min(1, ((Math.sqrt(count / threshold) + 1) * threshold) / count) : 1,
  );
}

/** Vose's alias table: draw a word evenly, keep it if 32 random bits are below its first number, else take its second. */
export function noiseTable(counts: readonly number[]): Uint32Array {
  const weights = new Float64Array(counts).map((count) => Math.sqrt(count * Math.sqrt(count)));
  const mean = weights.reduce((sum, weight) => sum + weight) / weights.length;
  const table = new Uint32Array(2 * weights.length);
  const light: number[] = [];
  const heavy: number[] = [];
  weights.forEach((weight, word) => {
    table[2 * word + 1] = word;
    (weight < mean ? light : heavy).push(word);
  });
  while (light.length > 0 && heavy.length > 0) {
    const word = light.pop() as number;
    const alias = heavy.pop() as number;
    table[2 * word] = (weights[word] / mean) * (2 ** 32 - 1);
    table[2 * word + 1] = alias;
    weights[alias] -= mean - weights[word];
    (weights[alias] < mean ? light : heavy).push(alias);
  }
  return table;
}
