import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { compileSource } from "../../src/catalog/compile.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { GAMES } from "../../src/games/index.js";
import { faultInWords } from "../../src/util/faults.js";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";
import { folderWith } from "../support/folders.js";
import { scratchFolder } from "../support/server.js";

/** A copy of one of our folders, with these files added. Nothing in it is called as any of `without`. */
function compileOrThrow(ours, files, without = []) {
  const folder = join(scratchFolder(), "mine");
  cpSync(join(PACKAGE_ROOT, ours), folder, { recursive: true, filter: (file) => !without.includes(basename(file)) });
  const { faults, warnings } = compileSource(GAMES, sourcesAt(folderWith(files, folder))[0]);
  return { faults: faults.map(faultInWords), warnings: warnings.map(faultInWords) };
}

describe("an author's own copy of a file that the game supplies", () => {
  const cases = GAMES.flatMap(({ id, content: { supplies, starters = {} } }) =>
    supplies
      .filter((file) => file.endsWith(".yaml"))
      .map((file) => [id, basename(file), Object.values(starters)[0]?.folder ?? `stories/${id}`, file]),
  );

  it.each(cases)("is read by %s in place of %s, however it is spelt", (_, name, folder, file) => {
    const ours = readFileSync(join(PACKAGE_ROOT, file), "utf8");
    const own = name.toUpperCase().replace(".YAML", ".yml");
    const { faults } = compileOrThrow(folder, { [own]: `zzzzzzzz: 1\n${ours}` }, [name]);
    expect(faults).toEqual([expect.stringContaining(`${own}:1: The file has no field called "zzzzzzzz"`)]);
  });
});

describe("a Forest pack", () => {
  const PACK = "starters/forest";
  const scarecrow = readFileSync(join(PACKAGE_ROOT, PACK, "scarecrow.ink"), "utf8");

  it("doubts an ink file that it does not list, and still plays", () => {
    expect(compileOrThrow(PACK, { "crow.ink": scarecrow })).toEqual({
      faults: [],
      warnings: ["crow.ink:1: No encounter uses this file. Add it under encounters in adventure.yaml, or INCLUDE it."],
    });
  });

  it("does not doubt one that is included, or listed in another letter case", () => {
    const files = { "Scarecrow.ink": `INCLUDE shared.ink\n${scarecrow}`, "shared.ink": "VAR crows = 3" };
    expect(compileOrThrow(PACK, files, ["scarecrow.ink"])).toEqual({ faults: [], warnings: [] });
  });

  it("doubts nothing while its list cannot be read", () => {
    const yaml = "extends: forest-of-fate\ntitle: Mine\nencounters: [scarecrow]";
    expect(compileOrThrow(PACK, { "adventure.yaml": yaml })).toEqual({ faults: [expect.any(String)], warnings: [] });
  });
});
