// The tarballs, and apps that have installed them. Each is made once, when a check first needs it.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages, readManifest, root } from "../workspace.js";
import { bin, emptyFolder, run, tools } from "./commands.js";

const PAIR = ["positive", "negative"];

/** What app/trial.js must give, wherever it runs. */
export const EXPECTED = {
  bundled: PAIR,
  trained: PAIR,
  network: PAIR,
  kernel: PAIR,
  dimensions: 8,
  workbook: [["text"], ["اچھا"]],
  significant: true,
  chart: "<svg",
};

function once(make) {
  let made;
  return () => (made ??= make());
}

/** Each package's tarball, by its folder's name, and the all-in-one package's as `urdu-sa`. */
export const tarballs = once(async () => {
  const folder = emptyFolder("tarballs");
  const path = (name) => join(folder, `${name}.tgz`);
  // Packing the root builds the types, which the others need too.
  await run(["npm", "pack", "--pack-destination", folder]);
  await run([bin(root, "pnpm"), "--filter", "./packages/*", "pack", "--out", path("%s")]);
  const scoped = packages.map(({ name }) => [name, path(`urdu-sa-${name}`)]);
  return { ...Object.fromEntries(scoped), "urdu-sa": path(`urdu-sa-${readManifest(root).version}`) };
});

/** The files of app/ in an empty folder, after `npm install ...specs`. */
export async function install(name, specs, env) {
  const folder = emptyFolder(name);
  cpSync(join(tools, "app"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(["npm", "install", "--prefer-offline", ...specs], folder, env);
  return folder;
}

/** An app with both installs, and with what the bundlers and the playground need. */
export const fullApp = once(async () => {
  const others = Object.entries(readManifest(join(root, "examples")).dependencies)
    .filter(([name]) => !name.startsWith("@urdu-sa/"))
    .map(([name, range]) => `${name}@${range}`);
  const bundlers = ["next@~16.5", "react@19", "react-dom@19", "vite@8", "esbuild@0.28", "@types/node@20"];
  return install("app", [...Object.values(await tarballs()), ...others, ...bundlers]);
});
