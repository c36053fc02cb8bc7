import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { compileSource } from "../../../src/catalog/compile.js";
import { storedEditionIn } from "../../../src/catalog/editions.js";
import { sourcesAt } from "../../../src/catalog/sources.js";
import { GAMES } from "../../../src/games/index.js";
import { ResultCache } from "../../../src/util/result-cache.js";
import { catalog } from "../../support/catalog.js";
import { run } from "../../support/cli.js";
import { folderWith } from "../../support/folders.js";
import { mapFile, move, SKETCHES } from "../../support/fortress.js";
import { serve } from "../../support/server.js";

const [GARDEN, CRYPT, TOWER] = Object.entries(SKETCHES).map(([chapter, sketch]) => mapFile(chapter, sketch));
const PACK = "title: My pack\nextends: fortress-of-terror\n";
const withLine = (text, line, change) =>
  text
    .split("\n")
    .flatMap((each, place) => (place + 1 === line ? change(each) : each))
    .join("\n");
const headed = (text, line) => text.replace("\n\n", `\n${line}\n`);

function compiled(files) {
  const { packed, faults } = compileSource(GAMES, sourcesAt(folderWith(files))[0], new ResultCache());
  return { faults, content: packed && storedEditionIn(Buffer.from(packed.edition)).stored.content };
}

// The first row of spaces is on line 5, and each next one two lines down.
const FAULTS = [
  [1, /name/, GARDEN.replace(/^name.*/, "")],
  [2, /garden/, GARDEN.replace("chapter: garden", "chapter: gardn")],
  [3, /terror/i, headed(GARDEN, "terror: 1")],
  [3, /terror/, headed(GARDEN, "teror: 9")],
  [3, /4 ranges within 1 to 12/, headed(CRYPT, "locks: 1-3, 4-13")],
  [3, /no level here/, "name: Bare\nchapter: garden\n"],
  [4, /three dashes for each space/, withLine(GARDEN, 4, (line) => line.slice(0, -1))],
  [4, /at most 25 spaces/, mapFile("garden", "@".padEnd(52, " ."))],
  [5, /tab has no fixed width/, withLine(GARDEN, 5, (line) => line.replace("  ", "\t"))],
  [6, /One is missing above/, withLine(GARDEN, 6, () => [])],
  [7, /30 characters long, and the top edge is 29/, GARDEN.replace(" tA", "  tA")],
  [6, /Character 5 is out of line/, withLine(GARDEN, 6, (line) => line.replace("+   + ", "+    +"))],
  [17, /needs its bottom edge/, withLine(GARDEN, 18, () => [])],
  [5, /Column 2: "r13" is not a space in a garden.*r1 to r12/, GARDEN.replace(" r1 ", "r13 ")],
  [5, /Column 6: "M" is not a space in a garden/, GARDEN.replace("^", "M")],
  [9, /Column 5: "I" stands where a side goes/, GARDEN.replace(". | .", ". I .")],
  [9, /Doors begin in the crypt/, GARDEN.replace(". | .", ". D .")],
  [4, /Column 1: The map's edge is a wall/, GARDEN.replace("---", "   ")],
  [4, /nowhere to start/, GARDEN.replace("@", ".")],
  [11, /has one start/, GARDEN.replace("^", "@")],
  [7, /pairs, and the map has 1 of tC/, GARDEN.replace("r2", "tC")],
  [7, /another relic 1 at \(2,1\)/, GARDEN.replace("r2", "r1")],
  [4, /an Orb spot for each of 1 to 12. Add o5/, GARDEN.replace("o5", ". ")],
  [4, /needs a gate/, GARDEN.replaceAll("G", ".")],
  [7, /gate at \(6,2\) leads nowhere/, GARDEN.replace("r2", "G ")],
  [5, /Orb spot at \(1,1\) cannot be reached/, mapFile("garden", SKETCHES.garden.replace("o1 ", "o1_ | "))],
  [4, /at most 1 level, and this has 2/, mapFile("crypt", [SKETCHES.crypt, SKETCHES.crypt.replace(/[^\s/|D]+/g, ".")])],
  [4, /Add L3/, CRYPT.replace("L3", ". ")],
  [9, /No Lore Stone opens L2. Add one from s4 to s6/, CRYPT.replace(/s[45]/g, ". ")],
  [4, /3 keys, and this has 2/, TOWER.replace("K", ".")],
  [4, /one flight of stairs/, TOWER.replace(">", ".")],
  [5, /stairs belong on the top level/, TOWER.replace(">", ".").replace("M", ">")],
  [16, /This level is 2 by 1. Make it 5 by 5/, mapFile("tower", [SKETCHES.tower[0], ". ."])],
];

describe("check", () => {
  it("passes sound maps, and gives each fault its line, cause and cure", async () => {
    const faulty = Object.fromEntries(FAULTS.map(([, , text], place) => [`bad/map-${place}.map`, text]));
    const sound = { "good/garden.map": GARDEN, "good/crypt.map": CRYPT, "good/tower.map": TOWER };
    const { status, stdout } = await run("check", folderWith({ ...faulty, ...sound }));
    expect([status, stdout]).toEqual([1, expect.stringContaining("good: no faults")]);
    for (const [place, [line, message]] of FAULTS.entries()) {
      const told = stdout.split("\n").flatMap((each) => each.split(`map-${place}.map:`).slice(1));
      expect
        .soft(told, `${message}`)
        .toEqual([expect.stringMatching(new RegExp(`^${line}: .*${message.source}`, "i"))]);
    }
  });

  it.each([
    [/no .map file in this folder/, {}],
    [/Another map's file is called a too/, { "a.map": GARDEN, "more/A.map": CRYPT }],
  ])("refuses a pack: %s", (message, files) => {
    expect(compiled({ "adventure.yaml": PACK, ...files }).faults).toMatchObject([
      { message: expect.stringMatching(message) },
    ]);
  });

  it("refuses a pack whose file names displace every crypt of ours", () => {
    const crypts = Object.entries(catalog.edition("fortress-of-terror").content.maps).filter(
      ([, map]) => map.chapter === "crypt",
    );
    const { faults } = compiled({
      "adventure.yaml": PACK,
      ...Object.fromEntries(crypts.map(([id]) => [`${id}.map`, GARDEN])),
    });
    expect(faults).toMatchObject([{ message: expect.stringContaining("no map for its crypt") }]);
  });
});

describe("a map file", () => {
  const read = (text) => compiled({ "mine.map": text }).content?.maps.mine;

  it("takes its numbers from a house.yaml in its folder, with no adventure.yaml", () => {
    const house = readFileSync("stories/fortress-of-terror/house.yaml", "utf8").replace(/garden: \d+/, "garden: 7");
    const { content } = compiled({ "mine/plot.map": GARDEN, "mine/house.yaml": house });
    expect(content.maps.plot.terror).toBe(7);
  });

  it("sets its own Terror boxes and lock ranges", () => {
    expect(read(headed(CRYPT, "terror: 9\nlocks: 1, 2–6, 7 - 9, 10-12"))).toMatchObject({
      terror: 9,
      locks: [
        { from: 1, to: 1 },
        { from: 2, to: 6 },
        { from: 7, to: 9 },
        { from: 10, to: 12 },
      ],
    });
  });

  it.each([
    ["as Notepad's Unicode", Buffer.from(`\ufeff${TOWER.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["with trailing spaces and no last newline", TOWER.replaceAll("\n", "  \n").trimEnd()],
    ["indented, with comments between its levels", TOWER.replace(/^(?=[+|])/gm, "    ").replaceAll("\n\n", "\n# Up\n")],
    [
      "pasted, with no-break spaces and long dashes",
      TOWER.replace(/^[+|].*/gm, (line) => line.replaceAll(" ", "\u00a0").replaceAll("-", "–")),
    ],
    [
      "in small letters, with its floor left blank",
      TOWER.replace(/^[+|].*/gm, (line) => line.toLowerCase().replaceAll(".", " ")),
    ],
  ])("reads the same %s", (_, text) => {
    expect(read(text)).toEqual({ ...read(TOWER), width: 5, height: 5 });
  });
});

describe("a player's own maps", () => {
  const named = (chapter, name) => mapFile(chapter, SKETCHES[chapter], name);

  async function headingsOf(server, game) {
    let table = await server.create({ game });
    const headings = [];
    for (let chapter = 0; chapter < 3; chapter++) {
      headings.push(table.view.heading.replace(/^Chapter \d: /, ""));
      table = await server.act(table, { type: "skip" });
    }
    return headings;
  }
  const OURS = expect.not.stringMatching(/^My/);

  it("are played in place of ours: a lone file, a folder, a pack, and an upload", async () => {
    const stories = folderWith({
      "lone.map": named("crypt", "My Crypt"),
      "several/one.map": named("garden", "My Garden"),
      "several/two.map": named("tower", "My Tower"),
      "pack/adventure.yaml": PACK,
      "pack/maps/Zoë's first.MAP": named("garden", "My Lawn"),
    });
    const server = await serve({ catalog: new Catalog(GAMES), stories });
    const upload = (name, text) =>
      server.post(`/api/games/upload?name=${name}`, Buffer.from(text)).type("application/octet-stream");
    expect(await headingsOf(server, "lone")).toEqual([OURS, "My Crypt", OURS]);
    expect(await headingsOf(server, "several")).toEqual(["My Garden", OURS, "My Tower"]);
    expect(await headingsOf(server, "pack")).toEqual(["My Lawn", OURS, OURS]);
    const { id } = (await upload("keep.map", named("tower", "My Keep")).expect(201)).body;
    expect(await headingsOf(server, id)).toEqual([OURS, OURS, "My Keep"]);
    expect((await upload("bad.map", GARDEN.replace("^", "?")).expect(422)).body.error.message).toMatch(
      /^bad\.map:5: Column 6/,
    );
  });

  it("can be edited in mid-chapter: it finishes as it began, and the next takes the edit", async () => {
    const stories = folderWith({ "mine/garden.map": GARDEN, "mine/crypt.map": CRYPT });
    const own = new Catalog(GAMES);
    const server = await serve({ catalog: own, stories });
    const setup = { doom: 6, dice: "real" };
    let table = await server.create({ game: "mine", setup });
    const answers = [1, 1, 1, 1, 1].map((face) => ({ type: "answer", answer: `${face}` }));
    for (const command of [{ type: "continue" }, { type: "roll" }, ...answers])
      table = await server.act(table, command);

    const walled = readFileSync(join(stories, "mine/garden.map"), "utf8").replace("@   o6", "@ | o6");
    folderWith({ "mine/garden.map": walled, "mine/crypt.map": named("crypt", "Edited") }, stories);
    const isEdited = ({ maps }) => maps.crypt.name === "Edited" && maps.garden.walls.includes(2 * 24);
    await expect.poll(() => isEdited(own.edition("mine").content), { timeout: 30_000 }).toBe(true);
    table = await server.act(await server.table(table), move(0, "east"));
    expect(table.undo).toMatch(/takes the Orb/i);
    expect((await server.act(table, { type: "skip" })).view.heading).toBe("Chapter 2: Edited");
  });
});
