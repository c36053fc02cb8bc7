import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";
import { folderWith } from "../support/folders.js";
import { MARSH, marshWith } from "../support/marsh.js";
import { scratchFolder } from "../support/server.js";

function check(files) {
  const cwd = scratchFolder();
  folderWith(files, join(cwd, "marsh"));
  const options = { cwd, env: { ...process.env, INIT_CWD: cwd }, encoding: "utf8" } as const;
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(PACKAGE_ROOT, "dist/bin/main.js"), "check", "marsh"],
    options,
  );
  return { status, lines: stdout.trim().replaceAll("\\", "/").split("\n") };
}

it("check passes a sound adventure", () => {
  expect(check(MARSH)).toEqual({ status: 0, lines: ["marsh: no faults"] });
});

it("check tells every fault and doubt in one pass, in order, and exits with 1", () => {
  const files = marshWith(
    ["name: lantern }", "name: lantern"],
    ["6-10", "7-10"],
    ["challenging", "dauntng"],
    [/ {4}- mishap:\n.*\n/, ""],
    ["-> rain", "-> rian"],
    ["not on you.", "not on you. <>"],
  );
  expect(check(files)).toEqual({
    status: 1,
    lines: [
      "marsh/adventure.yaml:11: From causeway, nothing is given for 6. Cover 1 to 10, with no gap.",
      "marsh/adventure.yaml:17: What is opened here is never closed. Add the }.",
      'marsh/causeway.ink:8: "dauntng" is not a difficulty. Did you mean "daunting"?',
      expect.stringMatching(/^marsh\/causeway.ink:9: This outcome has no branch for mishap/),
      'marsh/causeway.ink:19: "rian" is not a knot. Did you mean "rain"?',
      expect.stringMatching(/^marsh\/weather.ink:2: Glue/),
      "marsh: 6 faults",
    ],
  });
});

it("check exits with 1 for a doubt alone", () => {
  expect(check({ ...MARSH, "attic.ink": "" })).toMatchObject({
    status: 1,
    lines: [expect.any(String), "marsh: 1 fault"],
  });
});

it.each([
  ["game: dwarven-tomb\nrooms:\n  a:\n\tname: A", 4],
  ['game: "dwarven-tomb\ntitle: A', 1],
])("check does not blame the ink when it cannot tell the game from %j", (yaml, line) => {
  expect(check({ "adventure.yaml": yaml, "a.ink": "=== enter ===\n> Dust." }).lines).toEqual([
    expect.stringMatching(`^marsh/adventure.yaml:${line}: `),
    "marsh: 1 fault",
  ]);
});
