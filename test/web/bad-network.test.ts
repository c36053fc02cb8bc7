import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PromptHistory } from "../../src/table/staleness.js";
import { Table } from "../../src/table/table.js";
import { playBadly } from "../support/bad-network.js";
import { ADVENTURES, fullCatalog } from "../support/every-game.js";
import { itLong, sliceOf } from "../support/long.js";
import { narrate } from "../support/seats.js";
import { serve } from "../support/server.js";

const SAY = { type: "say", text: "A bell rings twice." };
const boardOf = ({ moves }) => moves;

/** For each game: overrides that do and do not answer a prompt, and how its console says what is being asked. */
const GAMES = {
  dreamscape: {
    setup: { cards: "phones" },
    first: [{ type: "begin" }, { type: "summon", name: "Ogre", ph: 60 }, { type: "fight", creature: 0 }],
    overrides: [SAY, { type: "decree", outcome: "success" }, { type: "call", difficulty: "easy", ability: "agility" }],
    askedOn({ view }, { type, hero = view.hero.id }) {
      const { where, pending } = view.tabs.find(({ id }) => id === hero);
      return ["say", "call", "cut"].includes(type) ? null : [hero, where, pending];
    },
  },
  "forest-of-fate": {
    overrides: [SAY, { type: "decree", margin: "met" }, { type: "continue" }, { type: "continue" }],
    askedOn: ({ view }, { type }) => (type === "say" ? null : [view.stage, view.phase, view.where]),
  },
  "fortress-of-terror": {
    overrides: [SAY],
    askedOn: (table, { type }) => (type === "say" ? null : boardOf(table)),
  },
  "dwarven-tomb": {
    overrides: [SAY, { type: "settle" }],
    askedOn: ({ view }, { type }) =>
      ["say", "make", "refresh"].includes(type) ? null : [view.heading, view.peril?.name],
  },
  arena: {
    setup: { enemy: "person" },
    overrides: [SAY],
    askedOn: (table, { type }) => (type === "say" ? null : boardOf(table)),
  },
  ferry: {
    overrides: [SAY, { type: "choose", choice: 0 }],
    askedOn: ({ view }, { type }) => (type === "say" ? null : view.choices.map(({ command }) => command)),
  },
};

async function play(game) {
  const { setup, first = [], ...rest } = GAMES[game];
  const server = await serve({ catalog: fullCatalog });
  const table = await narrate(server, await server.create({ game, setup }), ...first);
  return playBadly(server, table, { seed: `${process.env.FUZZ_SEED ?? "storm"} ${game}`, requests: 110, ...rest });
}

function plant(object, method, fault) {
  const real = object[method];
  const spy = vi.spyOn(object, method).mockImplementation(function (...args) {
    return fault(this, (...given) => real.apply(this, given), ...args);
  });
  onTestFinished(() => spy.mockRestore());
}

describe("over a network that delays, reorders, doubles and cuts off requests", () => {
  it.each(sliceOf(ADVENTURES))(
    "each acknowledged command of %s is applied once, to the prompt that was seen",
    async (game) => {
      const { faults, applied, fromPhones, late, stale } = await play(game);
      expect(faults).toEqual([]);
      expect(applied).toBeGreaterThan(20);
      for (const count of [fromPhones, late, stale]) expect(count).toBeGreaterThan(0);
    },
  );

  it("a server that forgets a request's key is caught", async () => {
    plant(Table.prototype, "act", (_, act, revision, input, sent) => act(revision, input, { ...sent, key: undefined }));
    expect((await play("ferry")).faults.join()).toMatch(/applied/);
  });

  itLong("a server that takes a late command for a new prompt is caught", async () => {
    plant(PromptHistory.prototype, "mustBeCurrent", () => undefined);
    expect((await play("dreamscape")).faults.join()).toMatch(/misdirected: \{/);
  });

  itLong("a server that undoes whatever came last is caught", async () => {
    plant(Table.prototype, "undo", (table, undo, _, sent) => undo(table.save.revision, sent));
    expect((await play("ferry")).faults).toContain('misdirected: "undo"');
  });
});
