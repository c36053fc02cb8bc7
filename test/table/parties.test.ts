import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog, OWN_STORIES } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "../support/folders.js";
import { narrate, ownPageAt, setDesk } from "../support/seats.js";
import { serve } from "../support/server.js";

const ADA = {
  name: "Ada",
  abilities: { reason: 8 },
  past: { keepsake: "a <glass> eye" },
  gear: [{ name: "axe", weapon: 5 }],
};
const lose = (points) => ({ type: "lose", hero: "h1", ability: "reason", points });
const FREE = { type: "end", hero: "h1", ending: "free" };
const STOP = { type: "dawn" };

const VAULT = `title: The Vault
party: together
first: vault
gear: [candle]
sites: { vault: { name: Vault } }
items:
  candle: { name: candle }
  water: { name: holy water }
  poison: { name: poison, seems: water, use: { label: Drink it, text: It is bitter., bonus: ill } }
bonuses:
  ill: { name: sickness, lasts: site, actions: -2 }
`;

async function serveAll() {
  const stories = folderWith({
    "vault/adventure.yaml": VAULT,
    "vault/vault.ink": "INCLUDE rules.ink\n> A vault.\n-> hub\n=== hub\n+ [Wait]\n  > You wait.\n  -> hub\n",
    "yard/adventure.yaml": "title: The Yard\nparty: together\nfirst: yard\nsites: { yard: { name: Yard } }\n",
    "yard/yard.ink": "INCLUDE rules.ink\n> A yard.\n-> hub\n=== hub\n+ [Wait]\n  > You wait.\n  -> hub\n",
  });
  const server = await serve({ stories, catalog: new Catalog(GAMES).load(OWN_STORIES) });
  const play = async (body, ...commands) => narrate(server, await server.create(body), ...commands);
  return { server, play, parties: () => partiesAt(server) };
}

const partiesAt = async (server) => (await server.get("/api/parties").expect(200)).body;

/** Ada has lost 2 of her 8 Reason in the dream, and gone free. */
async function afterADream(server) {
  const made = await server.create({ setup: { heroes: [ADA] } });
  const table = await narrate(server, made, { type: "begin" }, lose(2), FREE);
  const [party] = await partiesAt(server);
  return { table, party, folder: join(server.dataFolder, "parties", party.id) };
}

const exported = async (server, { id }) => (await server.get(`/api/parties/${id}/export`).expect(200)).text;
const importing = (server, text) => server.post("/api/parties/import", text);

describe("a party", () => {
  it("comes to Home when its game ends, and outlasts its table, with its journal's pictures", async () => {
    const server = await serve();
    const { table, party } = await afterADream(server);
    expect(party.heroes).toEqual([
      { name: "Ada", role: "", carries: ["axe (+5)"], lost: ["Reason 6 (was 8)"], isDead: false },
    ]);
    await narrate(server, table, { type: "epilogue" });
    const journal = await ownPageAt(server, `/api/tables/${table.id}/journal/h1`);
    expect(journal).toContain("data:image/svg+xml;base64,");
    await server.post(`/api/tables/${table.id}/delete`).expect(200);
    rmSync(join(server.dataFolder, "bin"), { recursive: true });
    await server.restart();
    const [{ link }] = party.games[0].journals;
    expect(await ownPageAt(server, link)).toBe(journal);
    expect(await ownPageAt(server, "/")).toContain(`/games/dreamscape?party=${party.id}`);
    for (const path of [link, "/api/parties"]) await server.stranger().get(path).expect(401);
  });

  it("counts a game once, however often its ending is undone, and keeps its name", async () => {
    const server = await serve();
    const { table, party } = await afterADream(server);
    await server.post(`/api/parties/${party.id}/rename`, { name: " " }).expect(400);
    await server.post(`/api/parties/${party.id}/rename`, { name: "The Eyes" }).expect(200);
    await server.undo(table);
    expect(await partiesAt(server)).toEqual([]);
    await narrate(server, table, lose(1), FREE);
    expect(await partiesAt(server)).toMatchObject([
      { name: "The Eyes", games: [{ table: table.id }], heroes: [{ lost: ["Reason 5 (was 8)"] }] },
    ]);
  });

  it("is not made by an ending that is only read ahead to, but can be kept before the end", async () => {
    const server = await serve();
    const table = await narrate(server, await server.create({ setup: { heroes: [ADA] } }), { type: "begin" });
    await setDesk(server, table, { hold: true });
    const ahead = await narrate(server, table, FREE);
    expect(await partiesAt(server)).toEqual([]);
    await server.undo(ahead);
    await setDesk(server, table, { hold: false });
    await server.post(`/api/tables/${table.id}/party`).expect(200);
    expect(await partiesAt(server)).toMatchObject([{ name: "Ada", games: [{ over: false, journals: [] }] }]);
  });

  it("is made again from its table if a crash came before it was written", async () => {
    const server = await serve();
    const { party, folder } = await afterADream(server);
    await server.stop();
    rmSync(folder, { recursive: true });
    await server.restart();
    expect(await ownPageAt(server, "/")).toContain(`party-${party.id}`);
  });

  it("does not add up the losses of two tables played at once, and can go on from either", async () => {
    const server = await serve();
    const { party } = await afterADream(server);
    const [one, other] = [await server.create({ party: party.id }), await server.create({ party: party.id })];
    await narrate(server, one, lose(1), FREE);
    const ended = await narrate(server, other, lose(3), FREE);
    const reasonIn = async (body) =>
      (await server.create({ party: party.id, ...body })).view.hero.abilities.find(({ id }) => id === "reason").score;
    expect([await reasonIn({}), await reasonIn({ after: one.id })]).toEqual([3, 5]);
    expect((await partiesAt(server))[0].heroes[0].lost).toEqual(["Reason 3 (was 8)"]);
    await server.undo(ended);
    expect(await reasonIn({})).toBe(5);
  });

  it("gains no game from a copy of a finished table", async () => {
    const server = await serve();
    const { table, party } = await afterADream(server);
    await server.post(`/api/tables/${table.id}/copy`).expect(201);
    await ownPageAt(server, "/");
    expect(await partiesAt(server)).toEqual([party]);
  });

  it("goes to the bin and back, and is not remade by opening its table", async () => {
    const server = await serve();
    const { table, party } = await afterADream(server);
    await server.post(`/api/parties/${party.id}/delete`).expect(200);
    await server.restart();
    await narrate(server, table, { type: "epilogue" });
    expect(await partiesAt(server)).toEqual([]);
    await server.post("/api/tables", { game: "dreamscape", party: party.id }).expect(404);
    await server.post(`/api/parties/${party.id}/restore`).expect(200);
    expect(await partiesAt(server)).toMatchObject([{ id: party.id }]);
  });

  it.each([
    ["garbled", (text) => text.slice(0, 50)],
    ["changed", (text) => text.replace("Ada", "Eve")],
    ["from a newer release", (text) => text.replace('"format":2', '"format":3')],
  ])("is left as it is when its file is %s, and Home and play go on", async (_, damage) => {
    const server = await serve();
    const { table, folder } = await afterADream(server);
    const file = join(folder, "party.json");
    const damaged = damage(readFileSync(file, "utf8"));
    writeFileSync(file, damaged);
    await narrate(server, table, { type: "epilogue" });
    expect(await ownPageAt(server, "/")).toContain("A party that will not open");
    expect(await ownPageAt(server, table.links.console)).toContain("This game was not added to its party");
    expect(readFileSync(file, "utf8")).toBe(damaged);
  });
});

describe("an exported party", () => {
  it("is whole on another laptop", async () => {
    const [server, other] = [await serve(), await serve({ catalog: new Catalog(GAMES) })];
    const { party } = await afterADream(server);
    const text = await exported(server, party);
    const copy = (await importing(other, text).expect(201)).body;
    expect(await exported(other, copy)).toBe(text);
    const journalOf = (at, { games }) => ownPageAt(at, games[0].journals[0].link);
    expect(await journalOf(other, copy)).toBe(await journalOf(server, party));
    expect((await importing(other, text).expect(201)).body.name).toBe("Ada (imported)");
  });

  it("says so if a file was lost, and is still read", async () => {
    const server = await serve();
    const { party, folder } = await afterADream(server);
    writeFileSync(join(folder, readdirSync(folder).sort()[0]), "rot");
    const { text, headers } = await server.get(`/api/parties/${party.id}/export`).expect(200);
    expect(headers["content-disposition"]).toContain("Ada party (incomplete).json");
    await importing(server, text).expect(201);
  });

  it("is refused, and leaves nothing behind, if it is not as it was written", async () => {
    const server = await serve();
    const { table, party } = await afterADream(server);
    const text = await exported(server, party);
    for (const [file, message] of [
      [text.slice(0, -100), /cut short/],
      [await ownPageAt(server, `/api/tables/${table.id}/export`), /not an exported party/],
      [text.replace('"reason":6', '"reason":60'), /from 1 to 10/],
      [text.replace('"files":["', '"files":["AAAA'), /damaged or gone/],
      [text.replace('"format":2', '"format":3'), /newer Dreamscape/],
    ]) {
      expect((await importing(server, file)).body.error.message).toMatch(message);
    }
    expect(readdirSync(join(server.dataFolder, "parties"))).toEqual([party.id]);
  });
});

describe("what a party carries", () => {
  const gearAt = ({ view }) => view.hero.gear.map(({ text }) => text);

  it("works in an adventure that does not declare it, and still passes for what it seemed", async () => {
    const { server, play, parties } = await serveAll();
    await play({ game: "vault", setup: { heroes: [ADA] } }, { type: "give", item: "poison", count: 2 }, STOP);
    const [{ id }] = await parties();
    expect(await ownPageAt(server, `/games/yard?party=${id}`)).toContain("2 × holy water");
    const yard = await play({ game: "yard", party: id });
    expect(gearAt(yard)).toEqual(["axe (+5)", "candle", "2 × holy water"]);
    const drunk = await server.act(yard, yard.moves.find(({ label }) => label === "Drink it").command);
    expect(drunk.view.hero.bonuses[0].text).toMatch(/^-2 sickness/);
    await server.act(drunk, STOP);
    expect(gearAt(await play({ game: "vault", party: id }))).toEqual(["axe (+5)", "holy water", "candle"]);
  });

  it("keeps a hero who stayed at home, and does not double one who was renamed", async () => {
    const { play, parties } = await serveAll();
    await play({ game: "yard", setup: { heroes: [ADA, { name: "Bo" }] } }, STOP);
    const [{ id }] = await parties();
    await play(
      { game: "yard", party: id, setup: { heroes: [{ name: "Bo" }] } },
      { type: "sheet", sheet: { name: "Sir Bo" } },
      STOP,
    );
    expect((await parties())[0].heroes.map(({ name }) => name)).toEqual(["Sir Bo", "Ada"]);
  });

  it("includes what it heard in the dream, across another adventure", async () => {
    const { server, play, parties } = await serveAll();
    const firstWords = ({ view }) => view.aloud[0];
    const first = await play({ setup: { heroes: [ADA] } }, { type: "begin" });
    await server.act(first, FREE);
    const [{ id }] = await parties();
    await play({ game: "yard", party: id }, STOP);
    expect(firstWords(await play({ setup: { heroes: [ADA] } }, { type: "begin" }))).toBe(firstWords(first));
    expect(firstWords(await play({ party: id }, { type: "begin" }))).not.toBe(firstWords(first));
  });
});
