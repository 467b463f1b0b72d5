const CAPACITY = 50_000;
const LONGEST_WORD = 12;

/** Remembers the answers for recent words. Long ones are left out: as slices, they would keep whole texts alive. */
export function memoize<T>(answer: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (word.length > LONGEST_WORD) return answer(word);
    let result = known.get(word);
    if (result === undefined) {
      if (known.size >= CAPACITY) known.clear();
      known.set(word, (result = answer(word)));
    }
    return result;
  };
}
