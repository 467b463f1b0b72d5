// Installing by git URL gives only the root package, so it holds all the others. Each goes unchanged into
// dist/node_modules, where they find each other by name, and a one-line file re-exports each entry point.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packages, readManifest, root } from "./workspace.js";

const SCOPE = "@urdu-sa/";
const members = packages.map((member) => ({ ...member, manifest: readManifest(member.folder) }));

/** Such as `core` and `core/conformance`. */
export const entries = members.flatMap(({ name, manifest }) =>
  Object.keys(manifest.exports)
    .filter((subpath) => subpath !== "./package.json" && subpath !== "./internal")
    .map((subpath) => name + subpath.slice(1)),
);

function conditionsOf(path) {
  return {
    import: { types: `./dist/${path}.d.ts`, default: `./dist/${path}.js` },
    require: { types: `./dist/${path}.d.cts`, default: `./dist/${path}.cjs` },
  };
}

function gathered(field) {
  const all = new Map();
  for (const { manifest } of members) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (name.startsWith(SCOPE)) continue;
      if (all.has(name) && JSON.stringify(all.get(name)) !== JSON.stringify(range))
        throw new Error(`The packages ask for ${name} as both ${all.get(name)} and ${range}. They must agree.`);
      all.set(name, range);
    }
  }
  return all.size > 0 ? Object.fromEntries([...all].sort()) : undefined;
}

/** The fields of the root package.json that follow from the packages. */
export function derivedFields() {
  return {
    version: readManifest(join(root, "packages", "sentiment")).version,
    exports: {
      ".": conditionsOf("sentiment"),
      "./package.json": "./package.json",
      "./*": conditionsOf("*"),
    },
    dependencies: gathered("dependencies"),
    peerDependencies: gathered("peerDependencies"),
    peerDependenciesMeta: gathered("peerDependenciesMeta"),
  };
}

function write(path, text) {
  mkdirSync(dirname(join(root, "dist", path)), { recursive: true });
  writeFileSync(join(root, "dist", path), `${text}\n`);
}

export function assemble() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  for (const { folder, manifest } of members) {
    const target = join("node_modules", manifest.name);
    for (const file of [...manifest.files, "LICENSE"].filter((file) => existsSync(join(folder, file))))
      cpSync(join(folder, file), join(root, "dist", target, file), { recursive: true });
    const { name, version, license, type, sideEffects, main, types, exports, imports } = manifest;
    const kept = { name, version, license, type, sideEffects, main, types, exports, imports };
    write(join(target, "package.json"), JSON.stringify(kept, null, 2));
  }
  for (const entry of entries) {
    for (const extension of ["js", "d.ts", "d.cts"])
      write(`${entry}.${extension}`, `export * from "${SCOPE}${entry}";`);
    write(`${entry}.cjs`, `module.exports = require("${SCOPE}${entry}");`);
  }
  write("bin.js", `#!/usr/bin/env node\nawait import("./node_modules/${SCOPE}cli/dist/bin.js");`);
}
