import { existsSync, statfsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Linux's folder in memory, if it has room. Hundreds of tests flush a table and remove it, which is slow on a disk. */
function quickFolder(): { TMPDIR?: string } {
  const path = "/dev/shm";
  if (!existsSync(path)) return {};
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize > 4 * 1024 ** 3 ? { TMPDIR: path } : {};
}

const BUILT = fileURLToPath(new URL("dist/", import.meta.url));

export default defineConfig(({ mode }) => ({
  test: {
    // Tests import from src, and get its build, which Node runs faster than it does vitest's wrapping of each module.
    alias: [{ find: /^(\.\.\/)+src\//, replacement: BUILT }],
    server: { deps: { external: [/\/dist\//] } },
    // The long tests use the real disk.
    env: mode === "long" ? {} : quickFolder(),
    globalSetup: ["test/support/build.ts", "test/support/chrome.ts"],
    setupFiles: "test/support/strict-templates.ts",
    include: ["test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which on two cores doubles the wait.
    maxWorkers: "100%",
  },
}));
