import { defineConfig } from "vitest/config";

// These tests need redis-server, so they are named apart from those that `npm test` runs.
export default defineConfig({
  test: {
    include: ["packages/cluster/integration/*.spec.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    maxWorkers: 3,
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
