// Products of many small matrices, for which packing would cost more than it saves.
import { add, all, mul, put } from "./lanes";

/** C[i] = A[i] B[i] for `count` matrices. It takes four rows at a time, repeating the last row where they run out. */
export function multiplyStacks(
  a: usize,
  b: usize,
  c: usize,
  count: usize,
  height: usize,
  depth: usize,
  width: usize,
): void {
  const across = depth * 4;
  const bytes = width * 4;
  for (; count > 0; count--, a += height * across, b += depth * bytes, c += height * bytes) {
    for (let r0: usize = 0; r0 < height; r0 += 4) {
      const r1 = min(r0 + 1, height - 1);
      const r2 = min(r0 + 2, height - 1);
      const r3 = min(r0 + 3, height - 1);
      for (let column: usize = 0; column < bytes; column += 16) {
        let s0 = all(0);
        let s1 = s0;
        let s2 = s0;
        let s3 = s0;
        for (let left = a, right = b + column; left < a + across; left += 4, right += bytes) {
          const lanes = v128.load(right);
          s0 = add(s0, mul(v128.load32_splat(left + r0 * across), lanes));
          s1 = add(s1, mul(v128.load32_splat(left + r1 * across), lanes));
          s2 = add(s2, mul(v128.load32_splat(left + r2 * across), lanes));
          s3 = add(s3, mul(v128.load32_splat(left + r3 * across), lanes));
        }
        put(c + r0 * bytes + column, s0, bytes - column);
        put(c + r1 * bytes + column, s1, bytes - column);
        put(c + r2 * bytes + column, s2, bytes - column);
        put(c + r3 * bytes + column, s3, bytes - column);
      }
    }
  }
}
