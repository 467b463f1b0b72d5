// BullMQ is built in, because installing it runs the install script of a native decoder that it never calls.
// The licences of all that comes with it ship beside it.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packageBuild } from "../../scripts/package-build.js";

const STAND_INS: Record<string, string> = {
  msgpackr: "msgpackr/pack",
  // Node has its own, and this one calls `require`, which an ES module lacks.
  "node-abort-controller": "data:text/javascript,export const { AbortController } = globalThis",
};

const folders = new Set<string>();

export default packageBuild(["src/index.ts", "src/thread.ts"], {
  // Other people's code may assign to its top-level variables, so they cannot be made constants.
  plugins: [],
  esbuildPlugins: [
    {
      name: "bullmq",
      setup(build) {
        build.onResolve({ filter: /^(msgpackr|node-abort-controller)$/ }, ({ path, kind, resolveDir }) =>
          build.resolve(STAND_INS[path], { kind, resolveDir }),
        );
        build.onLoad(
          { filter: /node_modules/ },
          ({ path }) => void folders.add(path.replace(/(.*node_modules.[^\\/]+).*/, "$1")),
        );
      },
    },
  ],
  async onSuccess() {
    const parts = [...folders].sort().flatMap((folder) => {
      const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
      return [`# ${basename(folder)}`, ...files.map((name) => readFileSync(join(folder, name), "utf8"))];
    });
    writeFileSync("dist/THIRD-PARTY-LICENSES.txt", parts.join("\n\n"));
  },
});
