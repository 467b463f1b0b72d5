// Downloads one small encoder as safetensors and as ONNX. Our layers on TensorFlow.js and on ONNX Runtime, our batches on
// transformers.js and that library's own pipeline must give the same vectors.
import assert from "node:assert/strict";
import { join } from "node:path";
import { type DenseMatrix, rowOf } from "@urdu-sa/core";
import { CACHE, openOnnxApp } from "./onnx-app.js";

const [SAFETENSORS, ONNX] = ["sentence-transformers/all-MiniLM-L6-v2", "Xenova/all-MiniLM-L6-v2"];
const TEXTS = ["یہ فون اچھا نہیں ہے۔", "Delivery late thi magar cheez zabardast hai", "ok"];
/** This English model loses more to 8 bits than the multilingual ones do: its least cosine here is 0.98. */
const [EXACT, SAME_FILE, EIGHT_BITS] = [0.99999, 0.99, 0.97];

const { networks, pipeline } = await openOnnxApp();
const { defineEncoder, encoderRuntime, frozenEncoder } = networks;

async function reference(dtype: string): Promise<DenseMatrix> {
  const extractor = await pipeline("feature-extraction", ONNX, { dtype, cache_dir: join(CACHE, "models") });
  return (await defineEncoder("reference", extractor)().fit(TEXTS)).outputs;
}

function check(name: string, found: DenseMatrix, expected: DenseMatrix, least: number): void {
  assert.deepEqual([found.rows, found.columns], [TEXTS.length, 384]);
  const cosines = TEXTS.map((_, row) => rowOf(found, row).reduce((sum, x, c) => sum + x * rowOf(expected, row)[c], 0));
  console.log(`${name}: the least cosine is ${Math.min(...cosines).toFixed(7)}`);
  assert.ok(Math.min(...cosines) > least, `${name} needs a cosine above ${least}.`);
}

/** Its vectors as fitted, which must also be those of its saved state. */
async function vectorsOf(options: Parameters<typeof frozenEncoder>[0]): Promise<DenseMatrix> {
  const { transform, outputs } = await frozenEncoder(options).fit(TEXTS);
  const saved = transform.save();
  transform.dispose();
  const restored = frozenEncoder.restore(saved) as typeof transform;
  assert.deepEqual(await restored.apply(TEXTS), outputs);
  restored.dispose();
  return outputs;
}

const full = await reference("fp32");
const native = { model: SAFETENSORS, runtime: "native" } as const;
assert.equal(await encoderRuntime(), "native");
check("TensorFlow.js", await vectorsOf({ model: SAFETENSORS, runtime: "tfjs" }), full, EXACT);
check("ONNX Runtime in 8 bits", await vectorsOf(native), full, EIGHT_BITS);
check("an ONNX file", await vectorsOf({ model: ONNX, weights: "onnx/model.onnx" }), full, EXACT);
// How far a publisher's 8-bit file is from full precision is not ours to hold, so it is compared with itself.
const quantized = await vectorsOf({ model: ONNX, weights: "onnx/model_quantized.onnx" });
check("an 8-bit ONNX file", quantized, await reference("q8"), SAME_FILE);

const averaged = await vectorsOf({ ...native, layers: 3 });
check("three layers", averaged, await vectorsOf({ ...native, runtime: "tfjs", layers: 3 }), EIGHT_BITS);
const { transform, outputs: crowded } = await frozenEncoder({ ...native, layers: 3 }).fit([
  ...TEXTS,
  "a b ".repeat(30),
]);
transform.dispose();
check("beside a long text", averaged, crowded, 0.999);
