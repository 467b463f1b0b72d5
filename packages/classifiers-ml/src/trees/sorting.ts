// Orders floats by the bytes of their bits, lowest first (a radix sort), which has no comparisons to mispredict.

const LEAST_FOR_RADIX = 48;

function insertionSort(values: Float32Array, start: number, count: number, order: Int32Array): void {
  for (let at = 0; at < count; at++) {
    let to = at;
    for (; to > 0 && values[order[to - 1]] > values[start + at]; to--) order[to] = order[to - 1];
    order[to] = start + at;
  }
}

/** With the sign flipped, and all bits of a negative number, floats rise as unsigned integers do. */
const digitOf = (bits: number, shift: number): number => ((bits ^ ((bits >> 31) | (1 << 31))) >>> shift) & 255;

function sortByDigit(
  bits: Int32Array,
  shift: number,
  count: number,
  from: Int32Array,
  to: Int32Array,
  next: Int32Array,
): void {
  next.fill(0);
  for (let at = 0; at < count; at++) next[digitOf(bits[from[at]], shift) + 1]++;
  for (let digit = 1; digit < 256; digit++) next[digit] += next[digit - 1];
  for (let at = 0; at < count; at++) to[next[digitOf(bits[from[at]], shift)]++] = from[at];
}

/** The function lists up to `most` places of `values` in rising order of value. Its next call overwrites the list. */
export function createSorter(values: Float32Array, most: number): (start: number, count: number) => Int32Array {
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  const [order, other, next] = [new Int32Array(most), new Int32Array(most), new Int32Array(257)];
  return (start, count) => {
    if (count < LEAST_FOR_RADIX) return (insertionSort(values, start, count, order), order);
    for (let at = 0; at < count; at++) order[at] = start + at;
    for (let shift = 0; shift < 32; shift += 16) {
      sortByDigit(bits, shift, count, order, other, next);
      sortByDigit(bits, shift + 8, count, other, order, next);
    }
    return order;
  };
}
