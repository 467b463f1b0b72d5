// ECharts and the font are built in: the parts in use are a small fraction of their packages, and a page can then
// be made in a browser too. Their licences ship beside them.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { packageBuild } from "../../scripts/package-build.js";

const folderOf = (name: string, from: string): string =>
  dirname(createRequire(join(from, "/")).resolve(`${name}/package.json`));

const echarts = folderOf("echarts", resolve());
const notices = {
  "Apache ECharts": [join(echarts, "NOTICE"), join(echarts, "LICENSE"), join(echarts, "licenses", "LICENSE-d3")],
  ZRender: [join(folderOf("zrender", echarts), "LICENSE")],
  "Noto Nastaliq Urdu": [join(folderOf("@fontsource/noto-nastaliq-urdu", resolve()), "LICENSE")],
};

export default packageBuild(["src/index.ts"], {
  loader: { ".woff2": "dataurl" },
  env: { NODE_ENV: "production" },
  // ECharts assigns to its top-level variables, so they cannot be made constants.
  plugins: [],
  async onSuccess() {
    const parts = Object.entries(notices).flatMap(([name, files]) => [
      `# ${name}`,
      ...files.map((file) => readFileSync(file, "utf8")),
    ]);
    writeFileSync("dist/THIRD-PARTY-LICENSES.txt", parts.join("\n\n"));
  },
});
