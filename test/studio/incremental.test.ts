import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sourcesAt } from "../../src/catalog/sources.js";
import { GAMES } from "../../src/games/index.js";
import { Workspace } from "../../src/studio/workspace.js";
import { folderWith } from "../support/folders.js";
import { FARM } from "../support/studio.js";

function workspaceOn(folder, workspace = new Workspace(GAMES), changed = null) {
  workspace.update(sourcesAt(folder)[0], changed);
  return workspace;
}

it("an edit to one site compiles that site alone", () => {
  const folder = folderWith(FARM);
  const workspace = workspaceOn(folder);
  const before = workspace.edition.content.stories;
  const after = workspaceOn(folder, workspace, { "well.ink": FARM["well.ink"].replace("dry", "deep") }).edition.content
    .stories;
  expect(Object.keys(after).filter((file) => after[file] !== before[file])).toEqual(["well.ink"]);
});

/** Each is made if its first words are there, and taken back if its second are. */
const EDITS = [
  ["well.ink", "The well is dry", "The well is deep"],
  ["well.ink", "-> ending", "-> endng"],
  ["well.ink", "rules.ink\n>", "rules.ink\nINCLUDE shared.ink\n>"],
  ["gate.ink", 'go_to("Yard")', 'go_to("barn")'],
  ["shared.ink", "VAR coins = 1", "VAR coins = "],
  ["adventure.yaml", "rope: { name: rope }", "cord: { name: cord }"],
  ["adventure.yaml", "7-10: well", "8-10: well"],
  ["adventure.yaml", "  well: { name: Well }", "  barn: { name: Barn, story: well.ink }"],
];

it("after any run of edits, it finds what a first compile would", () => {
  const findingsOf = ({ faults, warnings, edition }) => ({
    faults,
    warnings,
    content: faults.length === 0 && edition.content,
  });
  const property = fc.property(fc.array(fc.constantFrom(...EDITS), { minLength: 4, maxLength: 6 }), (edits) => {
    const files = { ...FARM, "shared.ink": "VAR coins = 1\n" };
    const folder = folderWith(files);
    const workspace = workspaceOn(folder);
    for (const [file, one, other] of edits) {
      files[file] = files[file].includes(one) ? files[file].replace(one, other) : files[file].replace(other, one);
      writeFileSync(join(folder, file), files[file]);
      workspaceOn(folder, workspace, file.endsWith(".ink") ? { [file]: files[file] } : null);
      expect(findingsOf(workspace)).toEqual(findingsOf(workspaceOn(folder)));
    }
  });
  fc.assert(property, { seed: 19, numRuns: 5 });
});
