import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { entries } from "../../all-in-one.js";
import { packages, root } from "../../workspace.js";
import { bin, run } from "../commands.js";
import { EXPECTED, fullApp, install, tarballs } from "../installs.js";

async function tryInstall(app, kind, prefix) {
  const installed = Object.entries(JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8")).packages);
  const scripted = installed.filter(([path, { hasInstallScript }]) => hasInstallScript && !path.endsWith("/urdu-sa"));
  assert.deepEqual(scripted, []);
  for (const loader of ["import", "require"]) {
    assert.deepEqual(JSON.parse(await run(["node", "installed.js", kind, loader], app)), EXPECTED);
    const loads = entries.map((entry) => `${loader}("${prefix}/${entry}");`);
    assert.equal(await run(["node", "--eval", loads.join("")], app), "");
  }
  const command = bin(app, "urdu-sa");
  const predict = [command, "predict", "--text", "bohat acha phone hai", "--format", "jsonl"];
  assert.equal(JSON.parse(await run(predict, app)).predicted, "positive");
  await run([command, "train", join(root, "examples", "comments.csv"), "-o", "own.model"], app);
  assert.equal(JSON.parse(await run([...predict, "--model", "own.model"], app)).predicted, "positive");
}

export default function checkInstalls() {
  it("by git URL (the last commit)", async () => {
    // The clone reuses each build whose sources are the same, so an uncommitted source still fails it.
    const env = { TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(root, ".turbo", "cache") };
    const head = (await run(["git", "rev-parse", "HEAD"])).trim();
    await tryInstall(
      await install("git", [`git+${pathToFileURL(join(root, ".git"))}#${head}`], env),
      "all-in-one",
      "urdu-sa",
    );
  });

  it("from the tarballs", async () => {
    const packed = await tarballs();
    await tryInstall(
      await install(
        "scoped",
        packages.map(({ name }) => packed[name]),
      ),
      "scoped",
      "@urdu-sa",
    );
  });

  it("the all-in-one package has types for ESM and CommonJS", async () => {
    const app = await fullApp();
    copyFileSync(join(app, "types.mts"), join(app, "types.cts"));
    await run(
      [bin(root, "tsc"), "--noEmit", "--strict", "--module", "node16", "--target", "es2022", "types.mts", "types.cts"],
      app,
    );
  });
}
