import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "../support/folders.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";
import { FARM, openStudio, PIXEL, stepsOf, studioOf, wordsIn } from "../support/studio.js";

const IMPROVISED = [
  { type: "say", text: "A goose in {armour} #1 blocks the lane.\nIt hisses." },
  { type: "summon", name: "war goose", ph: 7, def: 2 },
  { type: "call", difficulty: "daunting", ability: "presence", deed: "Stare it down" },
  { type: "adjust", difficulty: "easy" },
  { type: "decree", outcome: "failure" },
  { type: "say", text: "It does not blink." },
];

async function improviseAt(server, game, commands = IMPROVISED) {
  let table = await server.create({ game });
  for (const command of commands) table = await server.act(table, command);
  return table;
}

describe("Keep this", () => {
  it("makes a site of the words, the creature and the action, and leaves the chart alone", async () => {
    const studio = await openStudio();
    const table = await improviseAt(studio.server, "farm", [...IMPROVISED, { type: "goto", site: "well", value: 1 }]);
    const { body } = await studio.server.post(`/api/tables/${table.id}/keep`).expect(201);
    expect(body).toEqual({ id: "farm", name: "War goose", studio: "/games/farm/studio#file=war-goose.ink" });
    await studio.server.post(`/api/tables/${table.id}/keep`).expect(201, body);
    const { chart, creatures } = parse(studio.read("adventure.yaml"));
    expect(chart).toEqual(parse(FARM["adventure.yaml"]).chart);
    expect(creatures["war-goose"]).toEqual({ name: "war goose", co: 5, ph: 7, in: 5, es: 5, dmg: 0, def: -2 });
    const { regions, marks } = await studio.review({
      file: "war-goose.ink",
      scene: "war-goose",
      steps: stepsOf(["Stare it down", "failure"]),
    });
    expect(marks).toEqual([]);
    expect(wordsIn(regions.stage)).toMatch(
      /A goose in \{armour\} #1 blocks the lane. It hisses. Stare it down: failure It does not blink. Stare it down easy Presence.*Attack the war goose/,
    );
  });

  itLong("keeps a scene from one of ours in a copy, with its picture", async () => {
    const server = await serve();
    const table = await improviseAt(server, "overslept", [{ type: "begin" }, ...IMPROVISED]);
    const { id } = (await server.post(`/api/tables/${table.id}/keep`).expect(201)).body;
    const { sites, first } = parse(studioOf(server, id).read("adventure.yaml"));
    expect([id, sites["war-goose"].picture]).toEqual(["My Town That Overslept", sites[first].picture]);
  });

  it("keeps a scene from one ink file in an adventure of its own", async () => {
    const stories = folderWith({ "cave.ink": "INCLUDE rules.ink\n> Dark.\n+ [Wait] -> END\n" });
    const server = await serve({ stories, catalog: new Catalog(GAMES) });
    const table = await improviseAt(server, "cave");
    await server.post(`/api/tables/${table.id}/keep`).expect(201);
    expect(studioOf(server, "Kept scenes").read("war-goose.ink")).toContain("> It hisses.");
    expect(readdirSync(stories)).toEqual(["cave.ink"]);
  });

  it("says so if nothing has been made up", async () => {
    const { server } = await openStudio();
    const { body } = await server.post(`/api/tables/${(await server.create({ game: "farm" })).id}/keep`).expect(422);
    expect(body.error.message).toContain("nothing to keep yet");
  });
});

it("Share gives a zip that Home takes, with the same files and no others", async () => {
  const own = { ...FARM, "pictures/północ.png": PIXEL };
  const { server } = await openStudio({ ...own, ".git/config.yaml": "private", "diary.txt": "private" });
  const { body, headers } = await server.get("/api/games/farm/zip").responseType("blob").expect(200);
  expect(headers["content-disposition"]).toMatch(/^attachment; filename="?farm.zip/);
  const friend = await serve({ catalog: new Catalog(GAMES) });
  await friend.post("/api/games/upload?name=farm.zip", body).expect(201);
  const folder = join(friend.dataFolder, "stories", "farm");
  expect(readdirSync(folder).sort()).toEqual([...Object.keys(FARM), "pictures"].sort());
  for (const [file, content] of Object.entries(own))
    expect(readFileSync(join(folder, file))).toEqual(Buffer.from(content));
});
