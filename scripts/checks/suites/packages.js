import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { derivedFields } from "../../all-in-one.js";
import { packages, readManifest, root } from "../../workspace.js";
import { bin, run, tools } from "../commands.js";
import { install, tarballs } from "../installs.js";

const MOST_MEGABYTES = 25;

function withDependencies(name) {
  const needed = Object.keys(readManifest(join(root, "packages", name)).dependencies ?? {});
  const ours = needed.filter((one) => one.startsWith("@urdu-sa/")).map((one) => one.split("/")[1]);
  return [name, ...ours.flatMap(withDependencies)];
}

export default function checkPackages() {
  it("the root package.json follows the packages (npm run sync)", () => {
    const manifest = readManifest(root);
    for (const [field, value] of Object.entries(derivedFields())) assert.deepEqual(manifest[field], value);
  });

  for (const { name, folder } of packages) {
    it(`${name} is ready to publish`, async () => {
      const manifest = readManifest(folder);
      assert.equal(readFileSync(join(folder, "LICENSE"), "utf8"), readFileSync(join(root, "LICENSE"), "utf8"));
      assert.ok(existsSync(join(folder, "README.md")), "It needs a README.md.");
      assert.equal(manifest.publishConfig?.access, "public");
      assert.equal(manifest.sideEffects, "bin" in manifest);
      const tarball = (await tarballs())[name];
      await run([bin(tools, "publint"), "run", tarball, "--strict"]);
      // The node16 profile leaves out only TypeScript's "node10" resolution, which cannot read exports.
      if (manifest.types) await run([bin(tools, "attw"), tarball, "--profile", "node16", "--no-definitely-typed"]);
    });
  }

  it(`sentiment installs in under ${MOST_MEGABYTES} MB, with no install script and each weight file once`, async (test) => {
    const packed = await tarballs();
    const app = await install(
      "light",
      [...new Set(withDependencies("sentiment"))].map((name) => packed[name]),
    );
    const installed = Object.entries(JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8")).packages);
    const unwanted = installed.filter(
      ([path, { hasInstallScript }]) => hasInstallScript || /tensorflow|onnx/.test(path),
    );
    assert.deepEqual(unwanted, []);

    const paths = readdirSync(join(app, "node_modules"), { recursive: true }).map((path) =>
      join(app, "node_modules", path),
    );
    const files = paths.filter((path) => statSync(path).isFile());
    const megabytes = files.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
    test.diagnostic(`${megabytes.toFixed(1)} MB in ${installed.length - 1} packages`);
    assert.ok(megabytes < MOST_MEGABYTES);

    const ours = files.filter((path) => path.includes("@urdu-sa"));
    assert.deepEqual(
      ours.filter((path) => path.endsWith(".bin")),
      [],
    );
    const blobs = ours.flatMap((path) =>
      readFileSync(path, "latin1")
        .split('"')
        .filter((text) => text.length > 10_000 && !/[^\w+/=]/.test(text)),
    );
    assert.ok(blobs.length > 0);
    assert.equal(new Set(blobs.map((blob) => createHash("sha1").update(blob).digest("hex"))).size, blobs.length);
  });
}
