import { readFileSync, writeFileSync } from "node:fs";
import { packageBuild } from "../../scripts/package-build.js";
import type { Options } from "tsup";

const BACKEND_BINARY = "node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm";

// Bundlers do not serve the back end's binary, so browsers get it as an asset. It must match the back end's
// JavaScript, which is why package.json names an exact version.
export default (given: Options): Options => {
  const options = packageBuild([
    "src/index.ts",
    "src/backend/host.ts",
    "src/node/host.ts",
    "src/transformers/files.ts",
    "src/node/encoder-files.ts",
    "src/node/bundled-host.ts",
  ])(given);
  return {
    ...options,
    async onSuccess() {
      await (options.onSuccess as () => Promise<void>)();
      const notice = "/*! TensorFlow.js WebAssembly back end, copyright Google LLC, Apache License 2.0 */";
      writeFileSync(
        "dist/assets/backend.js",
        `${notice}\nexport default "${readFileSync(BACKEND_BINARY, "base64")}";\n`,
      );
    },
  };
};
