import fc from "fast-check";
import { expect, test } from "vitest";
import { ModelFileError, decodeModelFile, encodeModelFile } from "./index.js";

const shared = Float32Array.of(1.5, -2, 3);
const content = {
  labels: ["__proto__", "اچھا"],
  odd: Uint8Array.of(1, 2, 3),
  shared,
  again: shared,
  wide: Float64Array.of(Math.PI),
};
const file = encodeModelFile(content);

test("keeps data, typed arrays and the numbers that JSON lacks", () => {
  expect(decodeModelFile(file)).toEqual(content);
  expect(decodeModelFile(encodeModelFile([NaN, Infinity, -Infinity, -0]))).toEqual([NaN, Infinity, -Infinity, -0]);
});

test("a key named __proto__ stays a key", () => {
  const decoded = decodeModelFile(encodeModelFile(JSON.parse('{"__proto__":{"a":1}}')));
  expect(Object.keys(decoded)).toEqual(["__proto__"]);
});

test("opens bytes at any offset, and does not keep them", () => {
  const bytes = Buffer.concat([Buffer.of(0), file]).subarray(1);
  const decoded = decodeModelFile(bytes);
  bytes.fill(0);
  expect(decoded).toEqual(content);
});

test("refuses a file cut anywhere, or with bytes added", () => {
  for (let size = 0; size < file.length; size++)
    expect(() => decodeModelFile(file.subarray(0, size))).toThrow(/empty|cut short/);
  expect(() => decodeModelFile(Buffer.concat([file, Buffer.of(0)]))).toThrow(/checksum/);
});

test("refuses a file with any bytes changed", () => {
  const changes = fc.uniqueArray(fc.tuple(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 })), {
    minLength: 1,
    selector: ([at]) => at,
  });
  fc.assert(
    fc.property(changes, (flips) => {
      const changed = file.slice();
      for (const [at, bits] of flips) changed[at] ^= bits;
      expect(() => decodeModelFile(changed)).toThrow(ModelFileError);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("names what it cannot hold", () => {
  expect(() => encodeModelFile({ state: { words: new Map() } })).toThrow(/state.words is a Map/);
  expect(() => decodeModelFile(new TextEncoder().encode("text,label\n"))).toThrow(/not an urdu-sa model/);
});
