import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { History } from "../../src/studio/history.js";
import { folderWith } from "../support/folders.js";
import { scratchFolder, serve } from "../support/server.js";
import { FARM, openStudio, PIXEL, studioOf, wordsIn } from "../support/studio.js";

const WELL = FARM["well.ink"];
const onUnix = it.skipIf(process.platform === "win32");

async function versionsOf(studio, file) {
  const { pane } = (await studio.review({ view: "history", file })).regions;
  const versions = [...pane.matchAll(/data-version="(\d+)"/g)].map(([, version]) => version);
  return Promise.all(versions.map(async (version) => (await studio.ask("file", { file, version })).text));
}

describe("saving", () => {
  it("has the text on the disk when it answers, and the next table plays it", async () => {
    const studio = await openStudio();
    await studio.server.create({ game: "farm" });
    await studio.type("gate.ink", "hangs open", "is locked");
    expect(studio.read("gate.ink")).toContain("> The gate is locked.");
    const table = await studio.server.create({ game: "farm" });
    expect(JSON.stringify(table)).toContain("The gate is locked.");
  });

  onUnix("keeps a file's line ends and permissions", async () => {
    const studio = await openStudio({ ...FARM, "well.ink": WELL.replaceAll("\n", "\r\n") });
    chmodSync(join(studio.folder, "well.ink"), 0o664);
    await studio.ask("save", { file: "well.ink", base: WELL, text: WELL.replace("dry", "deep") });
    expect(studio.read("well.ink")).toBe(WELL.replace("dry", "deep").replaceAll("\n", "\r\n"));
    expect(statSync(join(studio.folder, "well.ink")).mode & 0o777).toBe(0o664);
  });

  it("merges another editor's change to other lines", async () => {
    const studio = await openStudio();
    writeFileSync(join(studio.folder, "well.ink"), WELL.replace("Go home", "Turn back"));
    const saved = await studio.ask("save", { file: "well.ink", base: WELL, text: WELL.replace("dry", "deep") });
    const both = WELL.replace("Go home", "Turn back").replace("dry", "deep");
    expect([saved, studio.read("well.ink")]).toEqual([{ file: "well.ink", text: both, isConflict: false }, both]);
  });

  it("writes nothing over another editor's change to the same line, and keeps both", async () => {
    const studio = await openStudio();
    const [theirs, mine] = ["full", "deep"].map((word) => WELL.replace("dry", word));
    writeFileSync(join(studio.folder, "well.ink"), theirs);
    expect(await studio.ask("save", { file: "well.ink", base: WELL, text: mine })).toEqual({
      file: "well.ink",
      text: theirs,
      isConflict: true,
    });
    expect(studio.read("well.ink")).toBe(theirs);
    expect(await versionsOf(studio, "well.ink")).toEqual([mine]);
  });

  it("notices an editor that saves its older copy over what was typed, and keeps what was", async () => {
    const studio = await openStudio();
    const { text: mine } = await studio.type("well.ink", "dry", "deep");
    const stale = `// From Inky.\n${WELL}`;
    writeFileSync(join(studio.folder, "well.ink"), stale);
    await studio.look({ known: "" });
    expect(await studio.ask("save", { file: "well.ink", base: mine, text: mine })).toMatchObject({
      text: stale,
      isConflict: true,
    });
    expect(await versionsOf(studio, "well.ink")).toEqual([mine, WELL]);
  });

  it("takes in the change of an editor that had what was typed", async () => {
    const studio = await openStudio();
    const { text: mine } = await studio.type("well.ink", "dry", "deep");
    writeFileSync(join(studio.folder, "well.ink"), `// From Inky.\n${mine}`);
    expect(await studio.ask("save", { file: "well.ink", base: mine, text: mine })).toMatchObject({ isConflict: false });
  });

  it("brings back the last words of a file that another program deletes, after a restart too", async () => {
    const studio = await openStudio();
    await studio.type("well.ink", "dry", "deep");
    await studio.server.stop();
    rmSync(join(studio.folder, "well.ink"));
    await studio.server.restart();
    await studio.server.get("/games/farm/studio");
    await studio.ask("restore", { file: "well.ink" });
    expect(studio.read("well.ink")).toContain("The well is deep.");
  });

  it("follows a file that another tab has renamed", async () => {
    const studio = await openStudio();
    await studio.edit({ type: "rename", list: "sites", id: "well", name: "Pump" });
    expect(await studio.ask("save", { file: "well.ink", base: WELL, text: WELL.replace("dry", "deep") })).toMatchObject(
      { file: "pump.ink" },
    );
    expect([studio.read("pump.ink").includes("deep"), existsSync(join(studio.folder, "well.ink"))]).toEqual([
      true,
      false,
    ]);
  });

  it("tells a page of another editor's change, and of nothing when there is none", async () => {
    const studio = await openStudio();
    const { version } = await studio.look({ known: "" });
    expect(await studio.look({ known: version })).toEqual({ version });
    writeFileSync(join(studio.folder, "gate.ink"), FARM["gate.ink"].replace("hangs open", "has fallen down"));
    expect((await studio.look({ known: version })).page.regions.stage).toContain("The gate has fallen down.");
  });

  it("will not write over a file that is not UTF-8", async () => {
    const polish = Buffer.from("INCLUDE rules.ink\n> P\xf3\xb3noc.\n", "latin1");
    const studio = await openStudio({ ...FARM, "well.ink": polish });
    await expect(studio.ask("save", { file: "well.ink", base: "", text: "x" })).rejects.toThrow("not UTF-8");
    expect(readFileSync(join(studio.folder, "well.ink"))).toEqual(polish);
    expect(await studio.faults()).toContain("well.ink:2 This file is not UTF-8");
  });

  it("leaves a table playing, and the scene rehearsing, when an edit breaks it", async () => {
    const studio = await openStudio();
    const table = await studio.server.create({ game: "farm" });
    await studio.review();
    await studio.type("yard.ink", "-> hub", "-> hob");
    const { marks, regions } = await studio.review({ file: "yard.ink" });
    expect(marks).toMatchObject([{ file: "yard.ink", line: 6, level: "fault" }]);
    expect(wordsIn(regions.stage)).toMatch(/last version that had no faults.*The yard is all mud/);
    await studio.server.get("/games/farm").expect(200);
    expect(JSON.stringify(await studio.server.act(table, { type: "goto", site: "yard", value: 9 }))).toContain(
      "all mud",
    );
  });
});

describe("history", () => {
  it("keeps the file as it was, and again before a large cut, but not at each pause", async () => {
    const studio = await openStudio();
    const long = `deep. ${"It goes on. ".repeat(30)}`;
    for (const [old, typed] of [
      ["dry", "dee"],
      ["dee", long],
      [long, "gone"],
    ])
      await studio.type("well.ink", old, typed);
    expect(await versionsOf(studio, "well.ink")).toEqual([WELL.replace("dry", long), WELL]);
  });

  it("brings back a deleted file and a deleted picture, after a restart too", async () => {
    const studio = await openStudio({ ...FARM, "spare.ink": "> Ideas.\n", "pictures/dot.png": PIXEL });
    for (const file of ["spare.ink", "pictures/dot.png"]) await studio.edit({ type: "delete", file });
    expect(readdirSync(studio.folder, { recursive: true })).not.toContain("spare.ink");
    await studio.server.restart();
    const { pane } = (await studio.review({ view: "history" })).regions;
    expect([...pane.matchAll(/data-restore="(.*?)"/g)].map(([, file]) => file).sort()).toEqual([
      "pictures/dot.png",
      "spare.ink",
    ]);
    for (const file of ["spare.ink", "pictures/dot.png"]) await studio.ask("restore", { file });
    expect([studio.read("spare.ink"), readFileSync(join(studio.folder, "pictures/dot.png"))]).toEqual([
      "> Ideas.\n",
      PIXEL,
    ]);
  });

  it("holds a hundred versions of a file, among them the first", () => {
    const history = new History(scratchFolder());
    for (let count = 0; count < 120; count++) history.keep("a.ink", Buffer.from(`${count}`));
    const kept = history.versionsOf("a.ink").map((version) => Number(history.read("a.ink", version)));
    expect(kept).toEqual([...Array.from({ length: 99 }, (_, back) => 119 - back), 0]);
  });

  it("undoes an edit of several files, and keeps what has been typed since", async () => {
    const studio = await openStudio();
    const { undo } = await studio.edit({ type: "rename", list: "sites", id: "yard", name: "Paddock" });
    await studio.type("gate.ink", "hangs open", "creaks");
    await studio.ask("undo", { undo });
    const files = Object.fromEntries(readdirSync(studio.folder).map((file) => [file, studio.read(file)]));
    expect(files).toEqual({ ...FARM, "gate.ink": FARM["gate.ink"].replace("hangs open", "creaks") });
  });
});

describe("no path leaves the adventure's folder", () => {
  it("refuses any name that is not of a plain file within it", async () => {
    const studio = await openStudio();
    const outside = join(dirname(studio.folder), "secret.yaml");
    writeFileSync(outside, "secret");
    const names = [
      "../secret.yaml",
      "..\\secret.yaml",
      "a/../../secret.yaml",
      outside,
      "C:/secret.yaml",
      ".git/config.yaml",
      "run.sh",
      "a\0.ink",
      "",
    ];
    for (const file of names) {
      await studio.send("file", { file }).expect(403);
      await studio.send("save", { file, base: "secret", text: "lost" }).expect(403);
      expect((await studio.send("edit", { type: "delete", file })).status).toBe(400);
    }
    await studio.send("file", { file: "well.ink", version: "../../../key" }).expect(404);
    expect(readFileSync(outside, "utf8")).toBe("secret");
    await studio.ask("save", { file: "parts/more.ink", base: "", text: "> More.\n" });
    expect(studio.read("parts/more.ink")).toBe("> More.\n");
  });

  onUnix("follows no link out of it", async () => {
    const studio = await openStudio();
    const outside = folderWith({ "secret.ink": "secret" });
    symlinkSync(outside, join(studio.folder, "pictures"));
    symlinkSync(join(outside, "secret.ink"), join(studio.folder, "linked.ink"));
    symlinkSync(join(outside, "secret.ink"), join(studio.folder, "well.ink.draft"));
    for (const file of ["linked.ink", "pictures/secret.ink", "pictures/new.ink"])
      await studio.send("save", { file, base: "secret", text: "lost" }).expect(403);
    await studio.send("picture?name=dot.png", PIXEL).expect(403);
    await studio.type("well.ink", "dry", "deep");
    expect([readdirSync(outside), readFileSync(join(outside, "secret.ink"), "utf8")]).toEqual([
      ["secret.ink"],
      "secret",
    ]);
  });

  it("keeps a lone story from its neighbours' files", async () => {
    const stories = folderWith({ "one.ink": "One.\n", "two.ink": "Two.\n" });
    const studio = studioOf(await serve({ stories, catalog: new Catalog(GAMES) }), "one", stories);
    for (const file of ["two.ink", "adventure.yaml"])
      await studio.send("save", { file, base: "Two.\n", text: "lost" }).expect(403);
    expect([studio.read("two.ink"), existsSync(join(stories, "adventure.yaml"))]).toEqual(["Two.\n", false]);
  });

  it("changes none of ours, and opens the same copy each time", async () => {
    const server = await serve();
    await server
      .post("/api/games/fortress-of-terror/studio/save", { file: "adventure.yaml", base: "", text: "lost" })
      .expect(403);
    const copy = { id: "My Fortress of Terror", studio: "/games/My%20Fortress%20of%20Terror/studio" };
    await server.post("/api/games/fortress-of-terror/edit").expect(200, copy);
    await server.post("/api/games/fortress-of-terror/edit").expect(200, copy);
    expect(readdirSync(join(server.dataFolder, "stories"))).toEqual([copy.id]);
  });

  it("answers only to the Narrator's key", async () => {
    const { server } = await openStudio();
    for (const path of ["/games/farm/studio", "/api/games/farm/zip", "/studio/tv/dreamscape"])
      await server.stranger().get(path).expect(401);
    for (const route of ["edit", "studio/file", "studio/save"])
      await server.stranger().post(`/api/games/farm/${route}`).expect(401);
  });
});
