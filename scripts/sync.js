// Copies what must be said twice: the licence into each package, and the packages' needs into the root package.json.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { derivedFields } from "./all-in-one.js";
import { packages, readManifest, root } from "./workspace.js";

for (const { folder } of packages) copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
const manifest = { ...readManifest(root), ...derivedFields() };
writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
