import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { arena } from "../../../src/games/arena/index.js";
import { ORDERS, SPELLS } from "../../../src/games/arena/rules/spells.js";
import { END, ENEMY, library, READY, sand, statesOf } from "../../support/arena.js";
import { narrate, ownPageAt, pageAt, sit } from "../../support/seats.js";
import { serve } from "../../support/server.js";
import { gameOf } from "../../support/steps.js";

const { views } = arena;

it.each(["person", "narrator"])("other spells and orders change nothing that the enemy sees, as: %s", (enemy) => {
  const chance = Chance.seeded("swap");
  const seenOf = (state) =>
    JSON.stringify([
      [views.handout, views.recap, views.print, arena.rules.status].map((view) => view(state, library)),
      views.setup(library.latest(), state),
      enemy === "person"
        ? [views.seat(state, "enemy", library), arena.rules.moves(state, ENEMY, library)]
        : [views.console(state, library), arena.rules.moves(state, "narrator", library)],
    ]);
  const bot = arena.simulation.bots.gladiator(chance);
  for (const seed of ["a", "b", "c"]) {
    for (const { state } of statesOf({ enemy, character: "hedge-witch" }, seed, (now) => bot.choose(now, library))) {
      const other = { ...state, hand: state.hand.map(() => chance.pick(SPELLS)), order: chance.pick(ORDERS) };
      expect(seenOf(other)).toBe(seenOf(state));
    }
  }
});

const fighter = { name: "Ada", strength: 4, craft: 4 };
const typed = (more) => ({ deck: "real", own: fighter, enemies: [{ card: "ogre", count: 2 }], ...more });

describe("at a table where the Narrator runs the enemy", () => {
  /** Every page of the Narrator's and the TV's, through a game in which Ada picks this spell and loses a Slave. */
  async function pagesWith(spell, ending) {
    const server = await serve();
    const table = await server.create({ game: "arena", setup: typed({ enemy: "narrator", dice: "real" }) });
    const phone = await sit(server, table, { seat: "arena" });
    const { console: own, handout } = table.links;
    const paths = [own, `${own}/log`, `/api/tables/${table.id}/log`, handout];
    const pages = [];
    async function look() {
      const { undo, revision, ...rest } = await server.table(table);
      pages.push(JSON.stringify([undo, revision, gameOf(rest)]));
      // Links differ from table to table.
      for (const path of paths)
        pages.push(
          (await ownPageAt(server, path)).replace(
            /(href|src|data-api)="[^"]*"|<svg class="qr".*?<\/svg>|http:[^\s<"]*/gs,
            "",
          ),
        );
    }
    for (const command of [{ type: "hold", spell }, READY]) await phone.send("commands", { command });
    await look();
    await narrate(server, table, READY, { type: "put", piece: "p4", to: "f2" });
    await look();
    expect((await phone.send("commands", { command: ending })).status).toBe(200);
    await narrate(
      server,
      table,
      { type: "attack", piece: "p4", target: "p1" },
      ...["6", "1"].map((answer) => ({ type: "answer", answer })),
    );
    await look();
    return { pages, phone: (await phone.look()).html };
  }

  it("the console, its log and the TV are the same whichever spell is held", async () => {
    const [one, other] = [
      await pagesWith("preservation", { ...END, preserve: "last-life" }),
      await pagesWith("hex", END),
    ];
    expect(one.phone).toContain("Preservation");
    expect(one.pages.at(-1)).toContain("Slave 1 dies");
    expect(one.pages).toEqual(other.pages);
  });
});

describe("at a table where the bot runs the enemy", () => {
  async function closeQuarters(dice) {
    const server = await serve();
    const setup = typed({
      dice,
      own: { ...fighter, strength: 1, spells: ["preservation"] },
      enemies: [{ name: "Hydra", strength: 20, count: 2 }],
    });
    const made = await server.create({ game: "arena", setup });
    const places = [
      ["character", "a5"],
      ["p4", "a6"],
      ["p5", "b6"],
    ].map(([piece, to]) => ({ type: "put", piece, to }));
    return { server, table: await narrate(server, made, READY, ...places) };
  }

  it.each(["rolled", "real"])("one Undo takes back its whole turn and the move before, with %s dice", async (dice) => {
    const { server, table } = await closeQuarters(dice);
    const after = await server.act(table, END);
    expect(after).toMatchObject({ undo: "Ada ends the turn", view: { hand: [], sheet: { lives: 3 } } });
    expect(await pageAt(server, table.links.handout)).toContain("Hydra 2 attacks Ada");
    expect(gameOf(await server.undo(after))).toEqual(gameOf(table));
  });
});

it("the console drops the spells for another person's turn, since they may take it there", () => {
  const bout = sand({ hero: "d4", ogre: "d8" }, { spells: ["fireball"] });
  expect(bout.view.hand).toMatchObject([{ name: "Fireball" }]);
  expect(bout.pass().view.hand).toBeNull();
  expect(bout.play({ type: "settings", isOpenHanded: true }).view.hand).toHaveLength(1);
});
