import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,benchmarks,models,saved-models,examples}/**/*.test.ts", "scripts/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
    // Other packages are tested as built, the way users load them.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
