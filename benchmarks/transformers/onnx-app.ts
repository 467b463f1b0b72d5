// The workspace installs neither optional peer. This makes an app that has both, beside a copy of the built package.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type * as Networks from "@urdu-sa/classifiers-dl";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Downloads, exports and finished results are kept here. */
export const CACHE = here("../node_modules/.cache/transformers");

const PEERS = ["@huggingface/transformers@4", "onnxruntime-node@1.30"];

interface App {
  readonly networks: typeof Networks;
  pipeline(task: "feature-extraction", model: string, options: object): Promise<Networks.FeatureExtractor>;
}

export async function openOnnxApp(): Promise<App> {
  const [app, source] = [join(CACHE, "app"), here("../../packages/classifiers-dl")];
  if (!existsSync(join(app, "package-lock.json"))) {
    mkdirSync(app, { recursive: true });
    writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
    execFileSync("npm", ["install", "--ignore-scripts", ...PEERS], { cwd: app, stdio: [0, 2, 2] });
  }
  const copy = join(app, "networks");
  rmSync(copy, { recursive: true, force: true });
  for (const name of ["package.json", "dist"]) cpSync(join(source, name), join(copy, name), { recursive: true });
  symlinkSync(join(source, "node_modules"), join(copy, "node_modules"), "junction");
  writeFileSync(
    join(app, "app.js"),
    'export * as networks from "./networks/dist/index.js";\nexport { pipeline } from "@huggingface/transformers";\n',
  );
  return (await import(pathToFileURL(join(app, "app.js")).href)) as App;
}
