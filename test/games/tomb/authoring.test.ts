import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tomb } from "../../../src/games/tomb/index.js";
import { collectFaults, faultInWords } from "../../../src/util/faults.js";
import { PACKAGE_ROOT } from "../../../src/util/package-root.js";
import { run } from "../../support/cli.js";
import { itLong } from "../../support/long.js";
import { scratchFolder } from "../../support/server.js";
import { library, Party } from "../../support/tomb.js";

const STARTER = join(PACKAGE_ROOT, "starters", "tomb");
const YAML = "adventure.yaml";

/** The starter, with each [file, this, that] replaced. */
function edited(...edits) {
  const texts = Object.fromEntries(
    readdirSync(STARTER).map((file) => [file, readFileSync(join(STARTER, file), "utf8")]),
  );
  texts["names.yaml"] = "names: [Ann]\ntitles: [the Only]";
  for (const [file, old, text] of edits) texts[file] = texts[file].replace(old, text);
  return { name: "cellar", texts, pictures: {} };
}

function faultsIn(folder) {
  const faults = [];
  collectFaults(faults, () => tomb.content.compile(folder));
  return [...faults, ...tomb.content.warnings(folder)];
}

itLong("starts a dungeon that passes check, and can be played", async () => {
  const folder = join(scratchFolder(), "cellar");
  expect((await run("new", folder, "--from", "tomb")).status).toBe(0);
  expect((await run("check", folder)).stdout).toBe("cellar: no faults\n");
  expect((await run("simulate", folder, "--runs", "10")).stdout).toMatch(/10 games, 0 stuck/);
});

it.each([
  [YAML, "start: stairs", "start: stars", 'Did you mean "stairs"?'],
  [YAML, "ways: [cheese]", "ways: [chese]", 'Did you mean "cheese"?'],
  [YAML, "ways: [cheese]", "ways: [cheese, pantry]", "the room that it leaves"],
  [YAML, "goal: cheese", "goal: pantry", "which has none"],
  [YAML, "challenge: 4, hp", "challenge: 9, hp", "from 1 to 6"],
  [YAML, "# cover: pictures/cover.png", "cover: lost.png", "is not a picture"],
  [YAML, "story: frame.ink", "story: fame.ink", "There is no fame.ink"],
  [YAML, 'accent: "#e4ee7a"', "trap: { name: Rind, challenge: 2 }", "not both"],
  [YAML, "bow: true", "tricks: { poke: { name: Poke, challenge: 2, damage: 1 } }", "no monster here"],
  ["cheese.ink", "=== hurt ===", "=== hurtt ===", 'Did you mean "hurt"?'],
  ["cheese.ink", "> It breathes on you.", "* Run away", "has no choices"],
  ["cheese.ink", "> It breathes on you.", "> It breathes <>", "Glue"],
  ["cheese.ink", "> It breathes on you.", "-> nowhere", "nowhere"],
])("finds the line in %s where %s became %s", (file, old, text, words) => {
  const folder = edited([file, old, text]);
  const line = folder.texts[file].split("\n").findIndex((each) => each.includes(text)) + 1;
  expect(faultsIn(folder)).toContainEqual({ file, line, message: expect.stringContaining(words) });
});

it.each([
  [YAML, "row: 2", "row: 5", /cheese is not next to pantry/],
  [YAML, "row: 2", "row: 1", /pantry is at column 2, row 1 too/],
  [YAML, "ways: [cheese]", "ways: []", /No way leads from stairs to cheese/],
  ["stairs.ink", "=== passed ===", "=== fled ===", /stairs.ink:1: .*=== passed ===/],
])("finds in %s that %s became %s", (file, old, text, words) => {
  expect(
    faultsIn(edited([file, old, text]))
      .map(faultInWords)
      .join("\n"),
  ).toMatch(words);
});

it("reports faults in the numbers, the map and the ink all at once", () => {
  const folder = edited(
    [YAML, "hp: 2 }", "hp: lots }"],
    [YAML, "[pantry]", "[pantri]"],
    ["cheese.ink", "on you.", "<>"],
  );
  expect(faultsIn(folder).map(({ file }) => file)).toEqual([YAML, YAML, "cheese.ink"]);
});

it("takes up an edit at the next room, unless it has lost a room that was visited", () => {
  const editionOf = (hash, folder) => ({ ...tomb.content.compile(folder), hash, game: tomb.id });
  const moved = edited([YAML, "start: stairs", "start: steps"], [YAML, "  stairs:", "  steps:\n    story: stairs.ink"]);
  const editions = {
    first: editionOf("first", edited()),
    renamed: editionOf("renamed", edited([YAML, "The Pantry", "The Larder"])),
    moved: editionOf("moved", moved),
  };
  let latest = "first";
  const party = new Party({}, "edits", { latest: () => editions[latest], edition: (hash) => editions[hash] });
  party.do({ type: "begin" }, { type: "settle" });
  latest = "renamed";
  expect(party.do({ type: "go", room: "pantry" }).tv.heading).toBe("The Larder");
  latest = "moved";
  expect(party.do({ type: "go", room: "cheese" }).state.edition).toBe("renamed");
});

it("gives each of our rooms a picture, notes, and words for both ends of every trick", () => {
  const { rooms } = tomb.views.book(library.latest());
  expect(rooms).toHaveLength(14);
  for (const { id, picture, passages } of rooms) {
    const count = (words) => passages.filter(({ when }) => when.startsWith(words)).length;
    const tricks = Object.keys(library.latest().content.manifest.rooms[id].tricks).length;
    const hasNotes = passages[0].lines.some(({ aloud }) => !aloud);
    expect([Boolean(picture), hasNotes, count("Trick"), count("If that fails")], id).toEqual([
      true,
      true,
      tricks,
      tricks,
    ]);
  }
});
