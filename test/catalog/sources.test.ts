import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { readSource } from "../../src/catalog/read-source.js";
import { sourcesAt, stampOf } from "../../src/catalog/sources.js";
import { startAdventure } from "../../src/catalog/starters.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "../support/folders.js";
import { writeOrchard } from "../support/orchard.js";
import { svgOf } from "../support/saves.js";
import { scratchFolder } from "../support/server.js";

const filesBy = (path) => Object.fromEntries(sourcesAt(path).map(({ id, files }) => [id, Object.keys(files).sort()]));
const faultsAt = (path) => Object.fromEntries(new Catalog(GAMES).load(path).faults);

describe("a folder of stories", () => {
  it("lists each adventure, each folder of ink and each ink file, by its name", () => {
    const folder = writeOrchard(folderWith({ "The Long Way.ink": "Go.", "saga/one.ink": "Go.", "notes/todo.txt": "" }));
    expect(Object.keys(filesBy(folder))).toEqual(["orchard", "saga", "The Long Way"]);
  });

  it("does not list what another file includes, in a folder of its own or beside it", () => {
    const folder = folderWith({
      "tale.ink": "INCLUDE Part.ink\nINCLUDE more\\end.ink",
      "part.ink": "",
      "more/end.ink": "",
    });
    expect(filesBy(folder)).toEqual({ tale: ["more/end.ink", "part.ink", "tale.ink"] });
  });

  it("lists a file whose include is only a comment", () => {
    expect(
      Object.keys(filesBy(folderWith({ "a.ink": "// INCLUDE b.ink\n/*\nINCLUDE b.ink\n*/", "b.ink": "" }))),
    ).toEqual(["a", "b"]);
  });

  it("gives a story only the pictures that it mentions", () => {
    const folder = folderWith({ "a.ink": "# IMAGE: art/Moon.svg\nGo.", "art/moon.svg": "<svg/>", "private.png": "" });
    expect(filesBy(folder)).toEqual({ a: ["a.ink", "art/moon.svg"] });
  });

  it("lists Inky's export, unless its source is beside it, and no other JSON", () => {
    const exported = '\uFEFF{"inkVersion":21}';
    const folder = folderWith({
      "a.ink": "",
      "a.json": exported,
      "b.json": exported,
      "c.ink.json": exported,
      "d.json": "{}",
    });
    expect(filesBy(folder)).toEqual({ a: ["a.ink"], b: ["b.json"], c: ["c.ink.json"] });
  });

  it("keeps both a file and a folder of one name", () => {
    expect(Object.keys(filesBy(folderWith({ "tale.ink": "", "tale/x.ink": "" })))).toEqual(["tale", "tale.ink"]);
  });

  it("begins a folder of several stories at main.ink, and otherwise asks which", () => {
    const folder = folderWith({ "a/draft.ink": "", "a/main.ink": "", "b/one.ink": "", "b/two.ink": "" });
    expect(filesBy(folder).a).toEqual(["main.ink"]);
    expect(faultsAt(folder).b).toMatch(/^one\.ink:1: The story could begin in one\.ink or two\.ink/);
  });

  it.each(["orchard", "orchard/mill.ink"])("may be an adventure's own folder, or a file of it: %s", (path) => {
    expect(Object.keys(filesBy(join(writeOrchard(scratchFolder()), path)))).toEqual(["orchard"]);
  });

  it.each(["Adventure.yml", "adventure.yaml.txt"])("knows %s for the manifest", (name) => {
    expect(filesBy(folderWith({ [`a/${name}`]: "", "a/x.ink": "" }))).toEqual({ a: ["adventure.yaml", "x.ink"] });
  });
});

describe.runIf(process.platform === "linux")("what other systems do, as links can show it", () => {
  it("knows an adventure by its folder's own spelling, however its path was typed", () => {
    const folder = writeOrchard(scratchFolder());
    for (const name of ["ORCHARD", "shortcut"]) symlinkSync(join(folder, "orchard"), join(folder, name));
    expect(Object.keys(filesBy(join(folder, "ORCHARD")))).toEqual(["orchard"]);
    expect(Object.keys(filesBy(join(folder, "shortcut")))).toEqual(["shortcut"]);
  });

  it("does not take a folder for the parent of one whose name begins the same", () => {
    const folder = folderWith({ "a/adventure.yaml": "", "a/art/moon.svg": "", "a/artful/x.ink": "" });
    symlinkSync(join(folder, "a", "art"), join(folder, "a", "artful", "shared"));
    expect(filesBy(folder).a).toContain("artful/shared/moon.svg");
  });

  it("names a file that the system will not tell of, and sees that it has changed", () => {
    const file = join(folderWith({ "a.ink": "Go." }), "a.ink");
    const [source] = sourcesAt(file);
    const stamp = stampOf(source);
    rmSync(file);
    symlinkSync(file, file);
    expect(stampOf(source)).not.toBe(stamp);
    expect(() => readSource(source)).toThrow("a.ink:1: This cannot be read");
  });
});

it("starts an adventure in a folder that holds only what Explorer and Finder hide", () => {
  const folder = startAdventure(GAMES, folderWith({ "desktop.ini": "", "Thumbs.db": "", ".DS_Store": "" }));
  expect(Object.values(filesBy(folder))).toEqual([expect.arrayContaining(["adventure.yaml"])]);
});

describe("the limits", () => {
  const MB = 1024 * 1024;

  it("name an include cycle, once", () => {
    const faults = faultsAt(folderWith({ "a.ink": "INCLUDE b.ink", "b.ink": "\nINCLUDE a.ink" }));
    expect(faults).toEqual({ a: expect.stringMatching(/^b\.ink:2: Including a\.ink here makes a cycle/) });
  });

  it("name the file that takes the story past 5 MB", () => {
    const stories = writeOrchard(scratchFolder());
    truncateSync(join(stories, "orchard", "mill.ink"), 5 * MB + 1);
    expect(faultsAt(stories).orchard).toBe("mill.ink:1: This takes the story past 5 MB, which is the limit.");
  });

  it("name the picture that takes them past 200 MB", () => {
    const stories = writeOrchard(scratchFolder());
    for (const name of "abcdefghijk") writeFileSync(join(stories, "orchard", `${name}.svg`), svgOf(name, 19 * MB));
    expect(faultsAt(stories).orchard).toBe("k.svg:1: This takes its pictures past 200 MB, which is the limit.");
  });

  it.skipIf(process.platform === "win32")("follow no link out of the folder, or round in a ring", () => {
    const outside = folderWith({ "diary.ink": "Dear diary.", "me.png": "" });
    const folder = folderWith({
      "a/main.ink": "INCLUDE diary.ink\nINCLUDE out/diary.ink\nINCLUDE alias.ink\n# IMAGE: me.png",
      "a/in/real.ink": "",
    });
    for (const file of ["diary.ink", "me.png"]) symlinkSync(join(outside, file), join(folder, "a", file));
    symlinkSync(outside, join(folder, "a", "out"));
    symlinkSync(join(folder, "a", "in", "real.ink"), join(folder, "a", "alias.ink"));
    mkdirSync(join(folder, "a", "in", "deep"));
    symlinkSync(join(folder, "a", "in"), join(folder, "a", "in", "deep", "ring"));
    expect(filesBy(folder)).toEqual({ a: ["alias.ink", "main.ink"] });
  });
});
