import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../support/folders.js";
import { heldCompiler, serveCompiling } from "../support/held-compiler.js";
import { itLong } from "../support/long.js";
import { ownPageAt } from "../support/seats.js";
import { scratchFolder, serve } from "../support/server.js";

const soon = (look) => expect.poll(look, { timeout: 20_000 });
const tide = (line = "It turns.") => folderWith({ "tide.ink": `${line}\n-> END\n` });
const opening = async (server, game) => (await server.post("/api/tables", { game })).body.view?.passage[0].text;
const gamesAt = async (server) => (await server.get("/api/games").expect(200)).body;

describe("an adventure that is compiling", () => {
  it("is on Home at once, and its set-up, its book and a new table wait for it", async () => {
    const { compiler, release } = heldCompiler();
    const server = await serveCompiling({ stories: tide(), compiler });
    const asked = Promise.all([
      server.get("/games/tide"),
      server.get("/games/tide/book"),
      server.create({ game: "tide" }),
    ]);
    expect(await ownPageAt(server, "/")).toMatch(/<h3>tide<\/h3>\s*<p>Compiling/);
    await server.get("/games/tied").expect(404);
    release();
    const [setup, book, table] = await asked;
    expect([setup.status, book.status, table.view.passage[0].text]).toEqual([200, 200, "It turns."]);
    expect(await ownPageAt(server, "/")).not.toContain("Compiling");
  });

  itLong("is listed by the API as compiling, if it is slow", async () => {
    const { compiler, release } = heldCompiler();
    const stories = tide();
    const server = await serveCompiling({ stories, compiler });
    const listed = { id: "tide", title: "tide", folder: stories, fault: null };
    expect(await gamesAt(server)).toMatchObject([{ ...listed, compiling: true }]);
    release();
    await soon(() => gamesAt(server)).toMatchObject([{ ...listed, compiling: false }]);
  });

  itLong("is not taken for gone by its table, just after a start", async () => {
    const [stories, dataFolder] = [tide(), scratchFolder()];
    const first = await serveCompiling({ stories, dataFolder });
    const { links } = await first.create({ game: "tide" });
    await first.stop();
    const { compiler, release } = heldCompiler();
    const server = await serveCompiling({ stories, dataFolder, compiler });
    expect(await ownPageAt(server, links.console)).not.toContain("is not among your games");
    release();
  });

  it("stays out of the catalog if it is deleted meanwhile", async () => {
    const { compiler, release } = heldCompiler();
    const stories = tide();
    const server = await serveCompiling({ stories, compiler });
    rmSync(join(stories, "tide.ink"));
    await soon(() => ownPageAt(server, "/")).not.toContain("Compiling");
    release();
    expect(await gamesAt(server)).toEqual([]);
  });

  it("can be played the moment that its file is there", async () => {
    const stories = scratchFolder();
    const server = await serveCompiling({ stories });
    folderWith({ "tide.ink": "It turns.\n-> END\n" }, stories);
    expect(await opening(server, "tide")).toBe("It turns.");
  });
});

describe("edits are seen", () => {
  it("in the INCLUDEs of a story that was named by its file, even one that was missing", async () => {
    const folder = folderWith({ "main.ink": "INCLUDE parts/sea.ink\n-> sea\n", "parts/notes.txt": "" });
    const server = await serveCompiling({ stories: join(folder, "main.ink") });
    await server.post("/api/tables", { game: "main" }).expect(422);
    for (const line of ["It is calm.", "It is rough."]) {
      folderWith({ "parts/sea.ink": `=== sea ===\n${line}\n-> END\n` }, folder);
      await soon(() => opening(server, "main")).toBe(line);
    }
  });

  it.each(["at once", "later"])("in a folder that is moved away and made again %s", async (when) => {
    const stories = folderWith({ "tide.ink": "It turns.\n-> END\n" }, join(scratchFolder(), "stories"));
    const server = await serveCompiling({ stories });
    expect(await opening(server, "tide")).toBe("It turns.");
    renameSync(stories, `${stories} old`);
    if (when === "later") await soon(() => gamesAt(server)).toEqual([]);
    mkdirSync(stories);
    for (const line of ["It ebbs.", "It flows.", "It stands."]) {
      folderWith({ "tide.ink": `${line}\n-> END\n` }, stories);
      await soon(() => gamesAt(server)).toHaveLength(1);
      await soon(() => opening(server, "tide")).toBe(line);
    }
  });
});

it("lists our games on Home with the dream, its sequel and the Forest first", async () => {
  const home = await ownPageAt(await serve(), "/");
  const ids = [...home.matchAll(/href="\/games\/([\w-]+)"/g)].map(([, id]) => id);
  expect(ids.slice(0, 4)).toEqual(["dreamscape", "overslept", "forest-of-fate", "fortress-of-terror"]);
});
