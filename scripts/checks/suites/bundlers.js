import assert from "node:assert/strict";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { it } from "node:test";
import { openPage } from "../browser.js";
import { bin, emptyFolder, run, serve } from "../commands.js";
import { EXPECTED, fullApp } from "../installs.js";

const BOTH = [EXPECTED, EXPECTED];
const REQUIRE =
  '--banner:js=import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url), __dirname = ".";';

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

export default function checkBundlers() {
  it("a Next.js route, from a standalone build", async (test) => {
    const app = await fullApp();
    await run([bin(app, "next"), "build"], app);
    const deployed = emptyFolder("next");
    renameSync(join(app, ".next", "standalone"), deployed);
    const address = await serve(test, ["node", "server.js"], deployed, {
      HOSTNAME: "127.0.0.1",
      PORT: await freePort(),
    });
    assert.deepEqual(await (await fetch(`${address}/api/trial`)).json(), BOTH);
  });

  for (const [file, flags] of [
    ["server.cjs", []],
    ["server.mjs", ["--format=esm", REQUIRE]],
  ]) {
    it(`a server bundled by esbuild into ${file}`, async () => {
      const [app, deployed] = [await fullApp(), emptyFolder(file)];
      await run(
        [
          bin(app, "esbuild"),
          "server.js",
          "--bundle",
          "--platform=node",
          ...flags,
          `--outfile=${join(deployed, file)}`,
        ],
        app,
      );
      assert.deepEqual(JSON.parse(await run(["node", file], deployed)), BOTH);
    });
  }

  for (const mode of ["preview", "dev"]) {
    it(`a page under vite ${mode}, with no configuration`, async (test) => {
      const app = await fullApp();
      if (mode === "preview") await run([bin(app, "vite"), "build"], app);
      const page = await openPage(test, await serve(test, [bin(app, "vite"), mode, "--host", "127.0.0.1"], app));
      assert.deepEqual(JSON.parse(await page.locator("output").textContent()), BOTH);
    });
  }
}
