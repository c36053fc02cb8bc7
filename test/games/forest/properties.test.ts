import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { forest } from "../../../src/games/forest/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { Refusal } from "../../../src/util/refusal.js";
import { catalog } from "../../support/catalog.js";
import { NAMES, playersOf, Trek } from "../../support/forest.js";
import { GRANTS, ITEMS, STATUSES } from "../../support/plain-forest.js";

const edition = catalog.edition("forest-of-fate");
const ENCOUNTERS = Object.keys(edition.content.manifest.encounters);
const LOOT = [...ITEMS, ...Object.values(GRANTS)];

/** Any override at all, with no thought for whether it makes sense just now. Some will be refused. */
function randomOverride(chance, { players, party }) {
  const idOf = (list) => (list.length > 0 ? chance.pick(list).id : "nobody");
  const [player, character] = [idOf(players), idOf(party)];
  const coin = () => chance.pick([true, false]);
  const life = { type: "life", character, life: chance.pick([0, 0, 1, 2, 5, 20]) };
  const give = { type: "give", loot: chance.pick(LOOT) };
  return chance.pick([
    ...[life, life, life, give, give, give],
    { type: "lose", loot: chance.pick(LOOT) },
    { type: "join", name: chance.pick(["", ...NAMES]) },
    { type: "rename", player, name: chance.pick(NAMES) },
    { type: "dismiss", player },
    { type: "status", character, status: chance.pick([undefined, ...Object.values(STATUSES).flat()]) },
    { type: "recharge", character, uses: chance.between(0, 3) },
    { type: "dare", character, skill: chance.pick(Object.keys(STATUSES)), rank: chance.between(1, 4) },
    { type: "decree", margin: chance.pick(["beaten", "met", "missed"]) },
    { type: "replace", encounter: chance.pick(ENCOUNTERS) },
    { type: chance.between(1, 6) === 1 ? "go-home" : "walk-past" },
    { type: "say", text: "An owl calls." },
    { type: "settings", difficulty: chance.pick([undefined, "easy", "hard"]), narrator: coin(), teach: coin() },
  ]);
}

/** A move of the Narrator's, a seat's or the host's. Its type is picked first, so that rare ones get their turn. */
function randomMove(chance, trek) {
  const seats = forest.seating.seats(trek.state).map(({ id }) => ({ seat: id, host: chance.between(0, 3) === 0 }));
  const commands = ["narrator", ...seats].flatMap((audience) => trek.commands(audience));
  const type = chance.pick([...new Set(commands.map((command) => command.type))]);
  return chance.pick(commands.filter((command) => command.type === type));
}

/** An override may be turned down. A move that was offered may not, and no story may fail. */
function playAnything(chance, trek) {
  if (!trek.status.over && chance.between(0, 3) > 0) return trek.do(randomMove(chance, trek));
  try {
    return trek.do(randomOverride(chance, trek.state));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "story") throw error;
    return trek;
  }
}

function everyViewOf({ state, world: { library } }) {
  const { console, handout, recap, print, seat, setup } = forest.views;
  return [
    ...[console, handout, recap, print].map((view) => view(state, library)),
    ...forest.seating.seats(state).map(({ id }) => seat(state, id, library)),
    setup(edition, state),
  ];
}

const isEachOnce = (list) => new Set(list).size === list.length;

describe("over random moves and overrides", () => {
  const picks = Object.entries(edition.content.house.characters).map(([id, { abilities }]) =>
    fc.constantFrom(...abilities.map((ability) => `${id}:${ability}`)),
  );
  const named = fc
    .tuple(...picks)
    .chain((entries) => fc.shuffledSubarray(entries, { minLength: 2 }))
    .map(playersOf);
  const games = fc.record({
    seed: fc.nat().map(String),
    players: fc.oneof({ arbitrary: named, weight: 3 }, fc.integer({ min: 0, max: 6 })),
    difficulty: fc.constantFrom("easy", "normal", "hard"),
  });

  it("the state stays valid, a game that is not over has a move, and every view can be built", () => {
    const staysSound = (setup) => {
      const trek = new Trek({ edition, ...setup });
      const chance = Chance.seeded(`table ${setup.seed}`);
      for (let step = 0; step < 100; step++) {
        const before = trek.state;
        const asWritten = JSON.stringify(before);
        playAnything(chance, trek);

        expect(JSON.stringify(before)).toBe(asWritten);
        expect(trek.commands().length > 0).toBe(!trek.status.over);
        expect(Object.values(trek.lives).filter((life) => life < 0 || life > 10)).toEqual([]);
        expect([trek.loot, Object.values(trek.statuses)].filter((list) => !isEachOnce(list))).toEqual([]);
        expect(JSON.stringify(everyViewOf(trek))).not.toMatch(/undefined|NaN|\[object/);
      }
      expect(JSON.stringify(trek.log)).not.toMatch(/undefined|NaN|\[object/);
    };
    fc.assert(fc.property(games, staysSound), {
      seed: 825,
      numRuns: 10,
      endOnFailure: true,
    });
  });
});

describe.each(["reader", "guesser"])("the %s bot", (bot) => {
  it.each([2, 3, 4, 5, 6])("finishes its games with %i players", (players) => {
    for (const difficulty of ["easy", "normal", "hard"]) {
      const run = runOnce(forest, edition, forest.rules.schemas.setup.parse({ players, difficulty }), difficulty, {
        bot,
      });
      expect(run.stuck ?? run.outcome).toMatch(/^(all|some|one|nobody) home$/);
    }
  });
});
