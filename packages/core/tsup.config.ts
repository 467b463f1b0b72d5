import { packageBuild } from "../../scripts/package-build.js";

export default packageBuild(["src/index.ts", "src/internal.ts", "src/conformance.ts", "src/node.ts"]);
