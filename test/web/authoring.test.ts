import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { watch } from "../support/feed.js";
import { folderWith } from "../support/folders.js";
import { itLong } from "../support/long.js";
import { writeOrchard } from "../support/orchard.js";
import { narrate, ownPageAt, pageAt } from "../support/seats.js";
import { KEY, scratchFolder, serve } from "../support/server.js";

const soon = (look) => expect.poll(look, { timeout: 30_000 });
const gamesAt = async (server) => (await server.get("/api/games").expect(200)).body;
const idsAt = async (server) => (await gamesAt(server)).map(({ id }) => id);
const heard = ({ view }) => view.passage.map(({ text }) => text).join("\n");
const choose = (server, table, label) =>
  narrate(server, table, table.moves.find((move) => move.label.includes(label)).command);
const bare = (options) => serve({ catalog: new Catalog(GAMES), ...options });
const OWN_COPY = "is not among your games, so this table plays on its own copy";
const toTheMill = { type: "goto", site: "mill", value: 1 };

/** A table in the middle of the mill's scene, and the means to edit the mill. */
async function atTheMill() {
  const stories = writeOrchard(scratchFolder());
  const catalog = new Catalog(GAMES);
  const server = await serve({ catalog, stories });
  const table = await narrate(server, await server.create({ game: "orchard", setup: { heroes: 1 } }), toTheMill);
  const file = join(stories, "orchard", "mill.ink");
  const original = readFileSync(file, "utf8");
  return { server, table, stories, catalog, file, original, first: catalog.edition("orchard").hash };
}

async function expectToTravel(server, table, line) {
  const elsewhere = await bare();
  const { body } = await server.get(`/api/tables/${table.id}/export`).expect(200);
  const copy = (await elsewhere.post("/api/tables/import", body).expect(201)).body;
  expect(heard(await narrate(elsewhere, copy, toTheMill))).toContain(line);
}

describe("live editing", () => {
  it("finishes the scene on its old version, and starts the next on the new", async () => {
    const { server, table, catalog, file, original, first } = await atTheMill();
    const edited = original
      .replace("+ [Look in]", "+ [Knock]\n    > Nobody.\n    -> hub\n+ [Look in]")
      .replace("Flour", "Soot");
    // Many editors write beside the file, and rename.
    writeFileSync(`${file}~`, edited.replace("backwards", "sideways"));
    renameSync(`${file}~`, file);
    await soon(() => catalog.edition("orchard").hash).not.toBe(first);

    expect(heard(await choose(server, table, "Look in"))).toBe("Flour hangs in the air.");
    const next = await narrate(server, table, toTheMill);
    expect(heard(next)).toBe("The wheel turns sideways.");
    expect(heard(await choose(server, next, "Look in"))).toBe("Soot hangs in the air.");
    await expectToTravel(server, table, "sideways");
  });

  it("says that the scene has been edited, and offers to start it again", async () => {
    const { server, table, file, original } = await atTheMill();
    expect(await ownPageAt(server, table.links.console)).not.toContain("Start this scene again");
    writeFileSync(file, original.replace("backwards", "sideways"));
    await soon(() => ownPageAt(server, table.links.console)).toContain("Start this scene again");
    const next = await narrate(server, table, (await server.table(table)).view.replay);
    expect([heard(next), next.view.replay]).toEqual(["The wheel turns sideways.", null]);
  });

  itLong("exports only the versions that were played, and their pictures once", async () => {
    const { server, table, file, original } = await atTheMill();
    for (const word of ["sideways", "upwards", "inwards"]) {
      writeFileSync(file, original.replace("backwards", word));
      await soon(() => ownPageAt(server, `${table.links.console}/book`)).toContain(word);
      await narrate(server, table, { type: "say", text: word });
    }
    await narrate(server, table, toTheMill);
    const { stories, albums } = (await server.get(`/api/tables/${table.id}/export`)).body;
    expect([stories.length, albums.length]).toEqual([2, 1]);
  });

  it("carries a table's pictures to a server that never had them", async () => {
    const [server, elsewhere] = [await serve(), await bare()];
    const table = await narrate(server, await server.create(), { type: "goto", site: "road", value: 5 });
    const copy = await elsewhere.post("/api/tables/import", (await server.get(`/api/tables/${table.id}/export`)).body);
    await elsewhere.restart();
    const [picture] = /\/pictures\/\w+/.exec(await pageAt(elsewhere, copy.body.links.handout));
    await elsewhere.stranger().get(picture).expect(200).expect("Content-Type", /svg/);
  });

  it("offers no new game of an adventure that has gone", async () => {
    const { server, stories } = await atTheMill();
    expect(await ownPageAt(server, "/")).toContain("New game with this party");
    rmSync(join(stories, "orchard"), { recursive: true });
    await soon(() => ownPageAt(server, "/")).not.toContain("New game with this party");
  });

  it("shows a broken edit on the console alone, plays the last good version, and takes the mended one", async () => {
    const { server, table, file, original } = await atTheMill();
    const desk = await watch(server, `${table.links.console}/feed`, { Authorization: `Bearer ${KEY}` });
    const tv = await pageAt(server, table.links.handout);
    const pushed = [];
    writeFileSync(file, original.replace("    -> hub", "    -> nowhere"));
    await soon(async () => pushed.push(...(await desk.take())) && pushed.join()).toMatch(/mill\.ink:8: .*nowhere/);
    expect(await pageAt(server, table.links.handout)).toBe(tv);
    expect(await ownPageAt(server, "/")).toContain("The last good version plays");
    expect(heard(await narrate(server, table, toTheMill))).toContain("backwards");
    await expectToTravel(server, table, "backwards");

    writeFileSync(file, original.replace("backwards", "again"));
    await soon(() => ownPageAt(server, table.links.console)).not.toContain("mill.ink:8");
    expect(heard(await narrate(server, table, toTheMill))).toContain("again");
  });

  it("plays on when the adventure is deleted, also after a restart", async () => {
    const { server, table, stories } = await atTheMill();
    rmSync(join(stories, "orchard"), { recursive: true });
    await soon(() => idsAt(server)).toEqual([]);
    expect(heard(await choose(server, table, "Look in"))).toContain("Flour");
    await server.restart();
    expect(heard(await narrate(server, table, toTheMill))).toContain("backwards");
    await expectToTravel(server, table, "backwards");
  });

  it("tells the console alone that the adventure has gone, until the next move or until it is back", async () => {
    const { server, table, stories } = await atTheMill();
    const desk = await watch(server, `${table.links.console}/feed`, { Authorization: `Bearer ${KEY}` });
    const tv = await pageAt(server, table.links.handout);
    const consolePage = () => ownPageAt(server, table.links.console);
    expect(await consolePage()).not.toContain(OWN_COPY);
    rmSync(join(stories, "orchard"), { recursive: true });
    await soon(async () => (await desk.take()).join()).toContain(OWN_COPY);
    expect(await pageAt(server, table.links.handout)).toBe(tv);
    writeOrchard(stories);
    await soon(consolePage).not.toContain(OWN_COPY);

    rmSync(join(stories, "orchard"), { recursive: true });
    await soon(() => idsAt(server)).toEqual([]);
    await soon(consolePage).toContain(OWN_COPY);
    await choose(server, table, "Look in");
    expect(await consolePage()).not.toContain(OWN_COPY);
  });

  it("says once, and not at each move, that an imported table's adventure is not here", async () => {
    const { server, table } = await atTheMill();
    const elsewhere = await bare();
    const { body: exported } = await server.get(`/api/tables/${table.id}/export`);
    const { body: copy } = await elsewhere.post("/api/tables/import", exported).expect(201);
    expect(await ownPageAt(elsewhere, copy.links.console)).toContain(OWN_COPY);
    for (let move = 0; move < 2; move++) {
      await narrate(elsewhere, copy, toTheMill);
      expect(await ownPageAt(elsewhere, copy.links.console)).not.toContain(OWN_COPY);
    }
  });

  it("lists an adventure that appears, whatever is wrong with its neighbour", async () => {
    const stories = folderWith({ "broken/adventure.yaml": "title: [" });
    const server = await bare({ stories });
    writeOrchard(stories);
    await soon(() => idsAt(server)).toEqual(["orchard"]);
    expect(await ownPageAt(server, "/")).toContain("broken cannot be played until this is mended");
  });
});

describe("New adventure", () => {
  it("is written where it is always loaded, says where, and plays at once", async () => {
    const server = await bare();
    const { body } = await server.post("/api/games", { name: "Zoë's <b>Mill</b>" }).expect(201);
    expect(body.folder).toBe(join(server.dataFolder, "stories", "Zoë's b Mill b"));
    expect(await ownPageAt(server, "/")).toContain(join(server.dataFolder, "stories", "Zoë&#39;s b Mill b"));
    await server.restart();
    expect((await server.create({ game: body.id })).moves.length).toBeGreaterThan(0);
  });

  it("never takes a name that Windows keeps for a device, whatever follows a dot", async () => {
    const server = await bare();
    expect((await server.post("/api/games", { name: "Nul.2" }).expect(201)).body.id).toBe("Nul story.2");
  });

  it("cuts an uploaded story's long name between characters, so that a restart finds it by the same one", async () => {
    const server = await bare();
    const name = encodeURIComponent(`${"x".repeat(79)}🌙.ink`);
    const { body } = await server.post(`/api/games/upload?name=${name}`, "Hello.\n-> END\n").expect(201);
    await server.restart();
    expect(await idsAt(server)).toEqual([body.id]);
  });

  it.each(["../../up", "con", "..."])(
    "keeps a name such as %s inside that folder, and never writes over one",
    async (name) => {
      const server = await bare();
      const made = [
        await server.post("/api/games", { name }).expect(201),
        await server.post("/api/games", { name }).expect(201),
      ];
      expect(readdirSync(join(server.dataFolder, "stories")).sort()).toEqual(made.map(({ body }) => body.id).sort());
      expect(made[0].body.id).not.toBe(made[1].body.id);
    },
  );

  it("shuffles a Forest pack in with ours, and its table travels whole", async () => {
    const server = await bare();
    const { id } = (await server.post("/api/games", { name: "Ours", from: "forest" }).expect(201)).body;
    const table = await server.create({ game: id, setup: { quest: "wyrm" } });
    expect(table.view.stock.encounters).toHaveLength(36 + 1);
    const met = await narrate(
      server,
      table,
      { type: "continue" },
      { type: "replace", encounter: "scarecrow" },
      { type: "continue" },
    );
    expect(met.view.paragraph).toBe(1000);

    const elsewhere = await bare();
    const { body } = await server.get(`/api/tables/${table.id}/export`);
    const copy = (await elsewhere.post("/api/tables/import", body).expect(201)).body;
    const { view } = await narrate(elsewhere, copy, { type: "replace", encounter: "heron" });
    await elsewhere.get(`/pictures/${view.picture}`).expect(200);
  });

  it("refuses a pack that takes one of our numbers or ids", () => {
    const ink = readFileSync(new URL("../../starters/forest/scarecrow.ink", import.meta.url), "utf8");
    const folder = folderWith({
      "pack/adventure.yaml": "extends: forest-of-fate\ntitle: Pack\nencounters:\n  heron: { title: Again }\n",
      "pack/heron.ink": ink.replaceAll("p1021", "p825"),
    });
    expect(new Catalog(GAMES).load(folder).faults.get("pack").split("\n")).toEqual([
      expect.stringMatching(/^adventure\.yaml:4: .* has a "heron" too/),
      expect.stringMatching(/^heron\.ink:\d+: .* has a paragraph 825 too/),
    ]);
  });
});

describe("an uploaded story", () => {
  const upload = (server, name, bytes) =>
    server
      .post(`/api/games/upload?name=${encodeURIComponent(name)}`, Buffer.from(bytes))
      .type("application/octet-stream");

  it("is kept as it came, listed and played", async () => {
    const server = await bare();
    const bytes = Buffer.from("\uFEFFThe café is shut.\r\n* [Knock]\r\n-> END", "utf16le");
    const { id } = (await upload(server, "A café.ink", bytes).expect(201)).body;
    expect(readFileSync(join(server.dataFolder, "stories", "A café.ink"))).toEqual(bytes);
    expect(heard(await server.create({ game: id }))).toBe("The café is shut.");
    expect((await upload(server, "A café.ink", "Another.").expect(201)).body.id).toBe("A café 2");
  });

  it.each([
    ["bad.ink", "Hello.\n-> nowhere", 422, /^bad\.ink:2: .*nowhere/],
    ["part.ink", "INCLUDE rest.ink", 422, /^part\.ink:1: "rest\.ink" is not a file/],
    ["north.ink", Buffer.from("Hello.\nP\xf3\xb3noc", "latin1"), 422, /^north\.ink:2: .*Save it as UTF-8/],
    ["photo.png", "", 400, /is not a story/],
    ["huge.ink", Buffer.alloc(5 * 1024 * 1024 + 1, "a"), 413, /5 MB/],
  ])("is refused with the cause, and leaves nothing behind: %s", async (name, bytes, status, message) => {
    const server = await bare();
    expect((await upload(server, name, bytes).expect(status)).body.error.message).toMatch(message);
    expect(readdirSync(join(server.dataFolder, "stories"))).toEqual([]);
  });

  it("needs the key", async () => {
    const server = await bare();
    await server.stranger().post("/api/games/upload?name=a.ink").send("Hello.").expect(401);
    expect(existsSync(join(server.dataFolder, "stories", "a.ink"))).toBe(false);
  });
});

it("never lets a picture's script run", async () => {
  const stories = writeOrchard(scratchFolder(), (text, file) =>
    file === "adventure.yaml" ? `${text}opening: { picture: a.svg }\n` : text,
  );
  folderWith({ "orchard/a.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>' }, stories);
  const server = await bare({ stories });
  await server.get("/games/orchard").expect(200);
  const [, path] = /<img src="(\/pictures\/\w+)"/.exec(await ownPageAt(server, "/"));
  expect((await server.get(path).expect(200)).headers["content-security-policy"]).toMatch(
    /^sandbox; default-src 'none'/,
  );
});
