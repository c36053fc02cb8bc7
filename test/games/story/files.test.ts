import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { compileSource } from "../../../src/catalog/compile.js";
import { sourcesAt } from "../../../src/catalog/sources.js";
import { GAMES } from "../../../src/games/index.js";
import { faultInWords } from "../../../src/util/faults.js";
import { folderWith } from "../../support/folders.js";
import { ownPageAt, pageAt } from "../../support/seats.js";
import { serve } from "../../support/server.js";
import { svg, textOf, verdictOn } from "../../support/story.js";
import { tale } from "../../support/tales.js";

const TALE = "INCLUDE ../common.ink\nYou have {coins} coins.\n* [Go] -> END";
const SHARING = { "common.ink": "VAR coins = 3", "tale/tale.ink": TALE };

describe("an INCLUDE from the folder above", () => {
  it.each(["", "tale/tale.ink"])("plays when %j is named, and the included file is no game", (path) => {
    const catalog = new Catalog(GAMES).load(join(folderWith(SHARING), path));
    expect([[...catalog.latest.keys()], [...catalog.faults]]).toEqual([["tale"], []]);
  });

  it("is refused when it leaves the folder that was named", () => {
    const { faults } = new Catalog(GAMES).load(join(folderWith(SHARING), "tale"));
    expect(faults.get("tale")).toMatch(/outside/);
  });
});

describe("check", () => {
  it("blames a colon after INCLUDE on its own line alone", () => {
    const { faults } = verdictOn({ "tale.ink": "INCLUDE: cellar.ink\n-> cellar", "cellar.ink": "== cellar\n-> END" });
    expect(faults).toEqual([expect.stringMatching(/^tale\.ink:1: INCLUDE takes no colon/)]);
  });

  it("remarks on a story in which hardly a line is marked, since the rest are kept off the TV", () => {
    expect(verdictOn("One.\nTwo.\n> take lamp\nThree.\nFour.\n-> END").warnings).toEqual([
      expect.stringMatching(/^tale\.ink:3: Only 1 of 5 lines/),
    ]);
  });

  const chain = (length, end) =>
    [
      "VAR away = 0\n-> k0",
      ...Array.from({ length }, (_, at) => `=== k${at} ===\n+ [On] -> k${at + 1}`),
      `=== k${length} ===\n${end}`,
    ].join("\n");

  it("finds a bad divert at the end of 230 knots", () => {
    expect(verdictOn(chain(230, "-> away")).warnings).toEqual([expect.stringMatching(/stopped in k230/)]);
  });

  it.each([
    ["is too long", chain(2100, "-> END"), /too long to try in full, and 101 of 2100 choices went untried/],
    [
      "hides a choice",
      "VAR key = false\n* {key} [Unlock] -> END\n* [Go] -> END",
      /^tale\.ink:2: .*1 of 2 choices.*"Unlock"/,
    ],
  ])("says what it did not reach in a story that %s", (_, source, remark) => {
    expect(verdictOn(source).warnings).toEqual([expect.stringMatching(remark)]);
  });

  const doubtsOf = (line) => {
    const story = `INCLUDE rules.ink\n${line}\n> Here you are.\n-> hub\n=== hub ===\n+ [Go] -> ending("out")`;
    return compileSource(GAMES, sourcesAt(tale({ hall: story }))[0]).warnings.map(faultInWords);
  };

  it.each([
    ["> Room #3 is dark.", /"#3 is dark\." for a tag/],
    ["See https://example.invalid/map for more.", /\/\/ of https:\/\/example/],
    ['→ go_to("hall")', /arrow is printed as text/],
    ["* Remember the key.", /makes this line a choice/],
  ])("asks about %j in an adventure", (line, doubt) => {
    expect(doubtsOf(line).filter((each) => each.startsWith("hall.ink:2:"))).toEqual([expect.stringMatching(doubt)]);
  });

  it.each(["> Room \\#3 is dark.", "> The sign reads: inn → 2 miles", "A note. // see https://example.invalid"])(
    "has nothing against %j",
    (line) => expect(doubtsOf(line)).toEqual([]),
  );
});

describe("an upload", () => {
  const zipOf = (files) =>
    Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

  async function home() {
    const server = await serve({ catalog: new Catalog(GAMES) });
    const upload = (name, bytes, more = "") =>
      server.post(`/api/games/upload?name=${encodeURIComponent(name)}${more}`, Buffer.from(bytes));
    const firstLine = async (game) => textOf(await server.create({ game }))[0];
    const ids = async () => (await server.get("/api/games")).body.map(({ id }) => id);
    return { server, upload, firstLine, ids };
  }

  it("may be a zip of a folder, with its includes and pictures, and a Mac's clutter", async () => {
    const { server, upload } = await home();
    const zip = zipOf({
      "Mill/main.ink": "INCLUDE parts/é.ink\n# IMAGE: art/wheel.svg\n{words}\n-> END",
      "Mill/parts/é.ink": 'VAR words = "Flour."',
      "Mill/art/wheel.svg": svg("wheel"),
      "Mill/run.exe": "",
      "__MACOSX/Mill/._main.ink": "\0",
    });
    const { body } = await upload("the-old-mill.zip", zip).expect(201);
    expect([body.id, body.title, readdirSync(body.folder).sort()]).toEqual([
      "the-old-mill",
      "the old mill",
      ["art", "main.ink", "parts"],
    ]);
    const table = await server.create({ game: body.id });
    const [picture] = /\/pictures\/\w+/.exec(await pageAt(server, table.links.handout));
    expect(String((await server.get(picture).expect(200)).body)).toContain("wheel");
  });

  it("may hold a story that includes from the folder above it, and is the same after a restart", async () => {
    const { server, upload, firstLine, ids } = await home();
    await upload("coins.zip", zipOf(SHARING)).expect(201);
    await server.restart();
    expect([await firstLine("coins"), await ids()]).toEqual(["You have 3 coins.", ["coins"]]);
  });

  it.each([
    ["an empty file", "a.ink", "", 400, /empty/],
    ["a blank file", "a.ink", "\uFEFF \n", 422, /empty/],
    ["a false zip", "a.zip", "Hello", 400, /not a zip/],
    ["a zip with no story", "a.zip", zipOf({ "a.txt": "Hi" }), 400, /no story/],
    ["a path that climbs", "a.zip", zipOf({ "a.ink": "Hi", "b/../../../out.ink": "Hi" }), 400, /outside its folder/],
    ["a path that climbs, as Windows writes it", "a.zip", zipOf({ "..\\out.ink": "Hi" }), 400, /outside its folder/],
    ["an INCLUDE of another upload", "a.ink", "INCLUDE ../other.ink\nHi", 422, /outside/],
    [
      "too many files",
      "a.zip",
      zipOf(Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.ink`, "Hi"]))),
      413,
      /1000/,
    ],
  ])("is refused, and leaves nothing, if it is %s", async (_, name, bytes, status, message) => {
    const { server, upload, ids } = await home();
    const { folder } = (await upload("other.ink", "Hi").expect(201)).body;
    expect((await upload(name, bytes).expect(status)).body.error.message).toMatch(message);
    expect([await ids(), readdirSync(folder), existsSync(join(server.dataFolder, "out.ink"))]).toEqual([
      ["other"],
      ["other.ink"],
      false,
    ]);
  });

  it("is replaced only by a story that plays, and a table keeps the one that it began on", async () => {
    const { server, upload, firstLine, ids } = await home();
    await upload("tale.ink", "Old.\n* [On] Older.\n-> END").expect(201);
    const table = await server.create({ game: "tale" });
    await upload("next.ink", "-> nowhere", "&replaces=tale").expect(422);
    expect(await firstLine("tale")).toBe("Old.");
    await upload("next.zip", zipOf({ "a.ink": "New." }), "&replaces=tale").expect(201);
    expect([await firstLine("tale"), await ids()]).toEqual(["New.", ["tale"]]);
    expect(textOf(await server.act(table, table.moves[0].command))).toEqual(["Older."]);
    expect(await ownPageAt(server, "/")).toContain("Restore tale.ink");
  });

  it("keeps its folder's other files when one file replaces its story", async () => {
    const { upload, firstLine } = await home();
    await upload("mill.zip", zipOf({ "main.ink": "INCLUDE b.ink\nOld {b}.", "b.ink": "VAR b = 1" })).expect(201);
    await upload("fixed.ink", "INCLUDE b.ink\nNew {b}.", "&replaces=mill").expect(201);
    await upload("b.ink", "VAR b = 2", "&replaces=mill").expect(201);
    expect(await firstLine("mill")).toBe("New 2.");
  });

  it("goes to the bin, and comes back beside a newer one of its name", async () => {
    const { server, upload, firstLine, ids } = await home();
    await upload("tale.ink", "Old.");
    await server.post("/api/games/tale/delete").expect(200);
    expect(await ids()).toEqual([]);
    await upload("tale.ink", "New.");
    const [{ id }] = (await server.get("/api/games/bin")).body;
    expect((await server.post(`/api/games/bin/${id}/restore`).expect(200)).body.id).toBe("tale 2");
    expect([await firstLine("tale"), await firstLine("tale 2")]).toEqual(["New.", "Old."]);
    await server.post("/api/games/bin/..%2F/restore").expect(404);
  });

  it("cannot take the place of an adventure that is kept elsewhere", async () => {
    const server = await serve();
    await server.post("/api/games/dreamscape/delete").expect(422);
    await server.post("/api/games/upload?name=a.ink&replaces=dreamscape", Buffer.from("Hi")).expect(422);
  });
});
