// Downloads one small encoder as safetensors and as ONNX. Our layers on TensorFlow.js, our batches on transformers.js
// and that library's own pipeline must give the same vectors.
import assert from "node:assert/strict";
import { join } from "node:path";
import { type DenseMatrix, rowOf } from "@urdu-sa/core";
import { CACHE, openOnnxApp } from "./onnx-app.js";

const ONNX = "Xenova/all-MiniLM-L6-v2";
const TEXTS = ["یہ فون اچھا نہیں ہے۔", "Delivery late thi magar cheez zabardast hai", "ok"];

const { networks, pipeline } = await openOnnxApp();
const { defineEncoder, frozenEncoder } = networks;
const extractor = await pipeline("feature-extraction", ONNX, { dtype: "fp32", cache_dir: join(CACHE, "models") });
const { outputs: expected } = await defineEncoder("reference", extractor)().fit(TEXTS);

function check(name: string, found: DenseMatrix, least: number): void {
  assert.deepEqual([found.rows, found.columns], [TEXTS.length, 384]);
  const cosines = TEXTS.map((_, row) => rowOf(found, row).reduce((sum, x, c) => sum + x * rowOf(expected, row)[c], 0));
  console.log(`${name}: the least cosine is ${Math.min(...cosines).toFixed(7)}`);
  assert.ok(Math.min(...cosines) > least, `${name} needs a cosine above ${least}.`);
}

for (const [model, weights, least] of [
  ["sentence-transformers/all-MiniLM-L6-v2", "model.safetensors", 0.99999],
  [ONNX, "onnx/model.onnx", 0.99999],
  [ONNX, "onnx/model_quantized.onnx", 0.9],
] as const) {
  const { transform, outputs } = await frozenEncoder({ model, weights }).fit(TEXTS);
  check(weights, outputs, least);
  check(`${weights}, by its saved revision`, await transform.apply(TEXTS), least);
  transform.dispose();
}
