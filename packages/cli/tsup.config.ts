import { packageBuild } from "../../scripts/package-build.js";

export default packageBuild(["src/bin.ts"], { format: ["esm"], shims: false });
