import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "test/support/chrome.ts",
    setupFiles: "test/support/strict-templates.ts",
    include: ["test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which on two cores doubles the wait.
    maxWorkers: "100%",
  },
});
