import fs, { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { Compiler, CompilerOptions } from "inkjs/types";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startAdventure, startersOf } from "../../src/catalog/starters.js";
import { GAMES } from "../../src/games/index.js";
import { run } from "../support/cli.js";
import { serveCompiling } from "../support/held-compiler.js";
import { itLong, sliceOf } from "../support/long.js";
import { scratchFolder } from "../support/server.js";

describe("dreamscape new", () => {
  it.each(sliceOf(Object.keys(startersOf(GAMES))))(
    "starts from %s with no faults, and it plays to the end",
    async (from) => {
      const folder = join(scratchFolder(), "salt-mill");
      expect(await run("new", folder, "--from", from)).toMatchObject({ status: 0, stderr: "" });
      expect(await run("check", folder)).toMatchObject({ status: 0, stdout: "salt-mill: no faults\n" });
      const { stdout } = await run("simulate", "salt-mill", "--stories", folder, "--runs", "2", "--json");
      expect(JSON.parse(stdout)).toMatchObject({ runs: 2, stuck: 0 });
    },
    180_000,
  );

  itLong("starts from the small adventure unless told, titled after its folder, and most parties win it", async () => {
    const folder = join(scratchFolder(), "salt-mill");
    await run("new", folder);
    expect(readFileSync(join(folder, "adventure.yaml"), "utf8")).toContain('\ntitle: "Salt mill"\n');
    const { stdout } = await run("simulate", "salt-mill", "--stories", folder, "--runs", "20", "--json");
    const { stuck, outcomes } = JSON.parse(stdout);
    expect(stuck).toBe(0);
    expect(outcomes["all moonset"]).toBeGreaterThan(10);
  });

  it("refuses a folder that has files in it, and leaves them untouched", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "green.ink"), "Mine.");
    const { status, stderr } = await run("new", folder);
    expect(status).toBe(1);
    expect(stderr).toMatch(/has files in it already.*Give a new or empty folder/);
    expect(readdirSync(folder)).toEqual(["green.ink"]);
    expect(readFileSync(join(folder, "green.ink"), "utf8")).toBe("Mine.");
  });

  it("takes a folder that holds only a new repository", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, ".git"));
    expect(await run("new", folder)).toMatchObject({ status: 0 });
    expect(readdirSync(folder)).toEqual(expect.arrayContaining([".git", "adventure.yaml"]));
  });
});

describe("on a full disk", () => {
  const FULL = /^That could not be saved, so nothing has changed\. The disk is full\. Free some space/;

  function fillDiskAfter(files) {
    const write = fs.writeFileSync;
    const spy = vi.spyOn(fs, "writeFileSync").mockImplementation((file, content) => {
      if (spy.mock.calls.length <= files) return write(file, content);
      write(file, "");
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
    });
    syncBuiltinESMExports();
    onTestFinished(() => {
      spy.mockRestore();
      syncBuiltinESMExports();
    });
  }

  it.each(["tales/salt-mill", "."])("a new adventure in %s says so, and leaves things as they were", (path) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, ".git"));
    fillDiskAfter(2);
    expect(() => startAdventure(GAMES, join(folder, path))).toThrow(FULL);
    expect(readdirSync(folder)).toEqual([".git"]);
  });

  it("New adventure and an upload on Home say so, and leave nothing", async () => {
    const server = await serveCompiling({});
    fillDiskAfter(2);
    for (const path of ["/api/games", "/api/games/upload?name=mill.ink"]) {
      expect((await server.post(path, { name: "Mill" }).expect(507)).body.error.message).toMatch(FULL);
      expect(readdirSync(join(server.dataFolder, "stories"))).toEqual([]);
    }
  });
});

/** Clicks every way through a story, a few choices deep, with nothing bound. Gives all that was said and offered. */
function playAsInInky(folder, file) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const complaints = [];
  const complain = (message) => complaints.push(message);
  const files = { ResolveInkFilename: (name) => name, LoadInkFileContents: read };
  const story = new Compiler(read(file), new CompilerOptions(file, [], false, complain, files)).Compile();
  Object.assign(story, { allowExternalFunctionFallbacks: true, onError: complain });
  const seen = new Set();
  (function explore(depth) {
    while (story.canContinue) seen.add(story.Continue().trim());
    const saved = story.state.toJson();
    for (const { index, text } of depth > 0 ? [...story.currentChoices] : []) {
      seen.add(text.trim());
      story.state.LoadJson(saved);
      story.ChooseChoiceIndex(index);
      explore(depth - 1);
    }
  })(4);
  return { complaints, seen: [...seen].join("\n") };
}

describe("the small adventure, in plain ink", () => {
  const REACHED = {
    "frame.ink": ["It is still that night"],
    "green.ink": ["mind my ram", "Go to orchard"],
    "mill.ink": ["Win the fight", "Play a card to move on", "End: moonset"],
    "orchard.ink": ["comes down with the pole", "Go to mill"],
  };

  it("has no file that is not played here", () => {
    const files = readdirSync(new URL("../../starters/adventure", import.meta.url));
    expect(files.filter((name) => name.endsWith(".ink")).sort()).toEqual(Object.keys(REACHED));
  });

  it.each(Object.entries(REACHED))("plays %s with no error or warning", (file, lines) => {
    const { complaints, seen } = playAsInInky(startAdventure(GAMES, scratchFolder()), file);
    expect(complaints).toEqual([]);
    for (const line of lines) expect(seen).toContain(line);
  });
});

it("gives a copy of the dreamscape whose cell and frame open in plain ink", () => {
  const folder = startAdventure(GAMES, scratchFolder(), "dreamscape");
  for (const file of ["cell.ink", "frame.ink"]) expect(playAsInInky(folder, file).complaints).toEqual([]);
});
