import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../src/util/package-root.js";
import { scratchFolder } from "./support/server.js";

const MAIN = 'import { used } from "./other.js";\n\nexport type Count = number;\nconsole.log(used);\n';
const OTHER = "export const used = 1;\n";

/** What a tool says of a tiny project that has our own configuration. */
function lint(command, other) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "src/cli"), { recursive: true });
  for (const file of ["biome.json", "knip.json", ".gitignore"]) cpSync(join(PACKAGE_ROOT, file), join(folder, file));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "src/cli/main.ts"), MAIN);
  writeFileSync(join(folder, "src/cli/other.ts"), other);
  const [tool, ...args] = command.split(" ");
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(PACKAGE_ROOT, "node_modules", tool), ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  return { status, said: stdout + stderr };
}

it.each([
  [
    "a cycle of types",
    "@biomejs/biome/bin/biome lint src",
    'import type { Count } from "./main.js";\n\nexport const used: Count = 1;\n',
    "noImportCycles",
  ],
  ["a dead export", "knip/bin/knip.js", `${OTHER}export const forgotten = 2;\n`, "forgotten"],
])("the linter fails on %s", (_, command, planted, named) => {
  expect(lint(command, OTHER).status).toBe(0);
  expect(lint(command, planted)).toEqual({ status: 1, said: expect.stringContaining(named) });
});
