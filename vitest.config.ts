import { existsSync, statfsSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Linux's folder in memory, if it has room. Hundreds of tests flush a table and remove it, which is slow on a disk. */
function quickFolder(): { TMPDIR?: string } {
  const path = "/dev/shm";
  if (!existsSync(path)) return {};
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize > 4 * 1024 ** 3 ? { TMPDIR: path } : {};
}

export default defineConfig(({ mode }) => ({
  test: {
    // The long tests use the real disk.
    env: mode === "long" ? {} : quickFolder(),
    globalSetup: "test/support/chrome.ts",
    setupFiles: "test/support/strict-templates.ts",
    include: ["test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which on two cores doubles the wait.
    maxWorkers: "100%",
  },
}));
