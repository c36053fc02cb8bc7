import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { Chance } from "../../src/engine/chance.js";
import { Tables } from "../../src/table/tables.js";
import { launch, linkOf } from "../support/cli.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { sized } from "../support/long.js";
import { exportedFrom, noticeOn } from "../support/saves.js";
import { clientOf, KEY, scratchFolder } from "../support/server.js";
import { gameOf, send, tableFolders } from "../support/steps.js";

// `npm run kills` is this test in the mode "long".
const KILLS = sized(2, 200);
const MOST_COMMANDS_A_LIFE = 12;
const LONGEST_FUSE_MS = 40;

/** Passes on an answer, or undefined if the server died before it gave one. */
const unlessKilled = (request) => request.then(undefined, () => undefined);

/** Plays one game after another at random, and remembers every step that the server acknowledged. */
class Witness {
  acknowledged = 0;
  /** Each table that was played to its end. */
  #ended = [];
  /** The table at each step up to the present one. */
  #steps = [];
  /** The route of a request that got no answer. The server may have saved it, or not. */
  #unanswered;

  constructor(adventure) {
    this.adventure = adventure;
    this.chance = Chance.seeded(adventure);
  }

  get table() {
    return this.#steps.at(-1);
  }

  #record(route, table) {
    if (route === "undo") {
      this.#steps.pop();
      expect(gameOf(table)).toEqual(gameOf(this.#steps.pop()));
    }
    this.#steps.push(table);
    this.#unanswered = undefined;
  }

  /** A new table comes by import, so that no restart waits for a story to compile. */
  async begin(client) {
    if (this.table && !this.table.over) return;
    if (this.table) this.#ended.push(this.table);
    const tables = new Tables(scratchFolder(), fullCatalog);
    const file = await exportedFrom(tables, await tables.create(this.adventure, `kills ${this.#ended.length}`));
    this.#steps = [(await client.post("/api/tables/import", JSON.parse(file)).expect(201)).body];
  }

  /** It stops early if the game ends or the server dies. */
  async play(client, commands) {
    for (let sent = 0; sent < commands && !this.table.over; sent++) {
      const route = this.#steps.length > 1 && this.chance.between(1, 5) === 1 ? "undo" : "commands";
      const body = route === "undo" ? {} : { command: this.chance.pick(this.table.moves).command };
      this.#unanswered = route;
      const answer = await unlessKilled(send(client, this.table, route, body));
      if (!answer) return;
      expect(answer.status, answer.text).toBe(200);
      this.#record(route, answer.body);
      this.acknowledged++;
    }
  }

  async findAllThere(client) {
    const found = await client.table(this.table);
    if (this.#unanswered && found.revision === this.table.revision + 1) this.#record(this.#unanswered, found);
    else expect(found).toEqual(this.table);
    this.#unanswered = undefined;
    expect(noticeOn(await client.get(found.links.console).expect(200)) ?? "").not.toMatch(/missing|damaged/i);
  }

  /** Undoes to the first step, which reads every page that was sealed. */
  async walkBack(client) {
    for (const table of this.#ended) expect(await client.table(table)).toEqual(table);
    while (this.#steps.length > 1) this.#record("undo", await client.undo(this.table));
  }
}

async function importUntilKilled(client, exported) {
  const imported = [];
  for (;;) {
    const answer = await unlessKilled(client.post("/api/tables/import", exported));
    if (!answer) return imported;
    expect(answer.status, answer.text).toBe(201);
    imported.push(answer.body);
  }
}

async function start(dataFolder) {
  const server = launch(["--port", "0", "--no-open", "--data", dataFolder], KEY);
  return { ...clientOf((await linkOf(server)).origin), kill: server.kill };
}

it(`loses nothing that it acknowledged, and reports no damage, over ${KILLS} kills`, {
  timeout: KILLS * 30_000,
}, async () => {
  const dataFolder = scratchFolder();
  const chance = Chance.seeded("kills");
  const witnesses = ADVENTURES.map((adventure) => new Witness(adventure));
  let server = await start(dataFolder);
  let imports = 0;
  const commands = () => witnesses.reduce((sum, { acknowledged }) => sum + acknowledged, 0);

  for (let kill = 1; kill <= KILLS; kill++) {
    const witness = witnesses[kill % witnesses.length];
    await witness.begin(server);
    const original = witness.table;
    const exported = (await server.get(`/api/tables/${original.id}/export`).expect(200)).body;
    const before = tableFolders({ dataFolder });
    // The fuse is lit after a count of commands, so that a slow machine gets as far as a fast one.
    const importing = importUntilKilled(server, exported);
    await witness.play(server, chance.between(1, MOST_COMMANDS_A_LIFE));
    const [imported] = await Promise.all([
      importing,
      witness.play(server, Number.POSITIVE_INFINITY),
      setTimeout(chance.between(0, LONGEST_FUSE_MS)).then(server.kill),
    ]);

    server = await start(dataFolder);
    await witness.findAllThere(server);
    // An import that got no answer is there whole, or has left nothing behind.
    const added = tableFolders({ dataFolder }).filter((id) => !before.includes(id));
    expect(added).toEqual(expect.arrayContaining(imported.map(({ id }) => id)));
    for (const id of added) expect(gameOf(await server.table({ id }))).toEqual(gameOf(original));
    imports += imported.length;
    if (KILLS > 10 && kill % 10 === 0)
      console.log(`${kill} kills: ${commands()} commands and ${imports} imports kept.`);
  }

  for (const witness of witnesses) await witness.walkBack(server);
  expect(commands()).toBeGreaterThan(0);
});
