// Bundles page.ts as an app would, and calls it in headless Chromium.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { installOnDemand } from "../on-demand.js";
import type { Pools } from "./shapes.js";

export interface Browser {
  /** A feature's seconds at N and at 10N. */
  time(at: number): Promise<number[]>;
  close(): Promise<void>;
}

async function siteFiles(pools: Pools): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("page.ts", import.meta.url))],
    outdir: "site",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    // libsvm-js and ml-random-forest name these, for use in Node alone.
    external: ["crypto", "fs", "path"],
    logLevel: "error",
  });
  const scripts = outputFiles.map(({ path, text }): [string, string] => [`/${basename(path)}`, text]);
  return new Map([...scripts, ["/pools.json", JSON.stringify(pools)]]);
}

export async function openBrowser(pools: Pools): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Put chromium on the PATH, or set CHROMIUM to its program.");
  const files = await siteFiles(pools);
  const server = createServer(({ url = "/" }, response) => {
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html").end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { chromium } = createRequire(installOnDemand())("playwright-core");
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return {
    time: (at) => page.evaluate(`import("/page.js").then(({ timeFeature }) => timeFeature(${at}))`),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
