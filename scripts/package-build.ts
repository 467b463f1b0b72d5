// The tsup settings that every package shares.
//
// Weights and WebAssembly become lazily imported modules, the one way to carry bytes that Node, browsers and every
// bundler understand. The ESM and CJS builds import the same module, so each file ships once.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import type { Options } from "tsup";

const COMPILER = join("..", "..", "node_modules", "assemblyscript", "bin", "asc.js");
const COMPILER_FLAGS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((entry) => join(folder, entry.name));
}

/** A first line of `// asc: FLAGS` adds compiler flags for that file. */
function compile(source: string): Buffer {
  const flags = /^\/\/ asc: (.+)/.exec(readFileSync(source, "utf8"))?.[1].trim().split(" ") ?? [];
  const folder = mkdtempSync(join(tmpdir(), "urdu-sa-"));
  const target = join(folder, "module.wasm");
  try {
    execFileSync(process.execPath, [COMPILER, source, "-o", target, ...COMPILER_FLAGS, ...flags], { stdio: "inherit" });
    return readFileSync(target);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function writeAsset(source: string, bytes: Buffer): void {
  mkdirSync("dist/assets", { recursive: true });
  writeFileSync(`dist/assets/${parse(source).name}.js`, `export default "${bytes.toString("base64")}";\n`);
}

/**
 * esbuild turns top-level constants into `var`, which V8 must read again at every use: a seventh of predicting's time.
 * The linter keeps top-level variables from having a first value, so each that has one is a constant.
 */
const keepConstants: NonNullable<Options["plugins"]>[number] = {
  name: "keep-constants",
  renderChunk: (code) => ({ code: code.replace(/^var (?=[\w$]+ = )/gm, "const ") }),
};

export function packageBuild(entry: string[], overrides: Options = {}): (given: Options) => Options {
  return (given) => ({
    entry,
    format: ["esm", "cjs"],
    target: "node20",
    clean: !given.dts,
    silent: true,
    // Entry points share chunks in CommonJS too, so that an error class or a kind is one object. Rollup, which
    // `treeshake` brings in, is the converter that leaves `import()` as it is.
    splitting: true,
    // A bare import of a chunk does nothing here, and would make an app's bundler warn.
    treeshake: { moduleSideEffects: (id) => !id.startsWith(".") },
    removeNodeProtocol: false,
    external: [/^#/],
    plugins: [keepConstants],
    esbuildOptions(options) {
      options.charset = "utf8";
    },
    async onSuccess() {
      for (const file of filesIn("assets")) writeAsset(file, readFileSync(file));
      for (const file of filesIn("assembly")) writeAsset(file, compile(file));
    },
    ...overrides,
  });
}
