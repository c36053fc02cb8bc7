import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { Chance } from "../../../src/engine/chance.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { GAMES } from "../../../src/games/index.js";
import { catalog } from "../../support/catalog.js";
import { sized } from "../../support/long.js";
import { Unnarrated } from "../../support/unnarrated.js";

const STARTERS = join(import.meta.dirname, "../../../starters");
const starter = (name) => new Catalog(GAMES).load(join(STARTERS, name)).edition(name);
const MOST_MOVES = 20_000;
const SEEDS = sized(["1"], ["1", "2", "3", "4", "5"]);

const NIGHTS = [
  ["the dreamscape, Short", () => catalog.edition("dreamscape"), { length: "short" }, [1, 2, 4]],
  ["the dreamscape, Evening", () => catalog.edition("dreamscape"), { length: "evening" }, sized([1], [1, 2, 4])],
  ["the dreamscape, By the book", () => catalog.edition("dreamscape"), { length: "book" }, sized([1], [1, 2, 4])],
  ["Overslept", () => catalog.edition("overslept"), {}, sized([2], [1, 2, 4])],
  ["the small starter", () => starter("adventure"), {}, [1, 2, 4]],
  ["the blank starter", () => starter("blank"), {}, [1, 2, 4]],
].flatMap(([name, edition, setup, parties]) => parties.map((heroes) => ({ name, edition, setup, heroes })));

const PLAYERS = {
  sensible(chance) {
    const bot = dreamscape.simulation.bots.sensible(chance);
    return (game) => game.moveFor(bot.choose(game.state, game.library));
  },
  random: (chance) => (game) => chance.pick(game.everyMove),
};

/** Plays to the last epilogue, by nothing but the seats' own moves. */
function playOut(game, next, see = () => {}) {
  for (let moves = 0; !game.isOver || game.everyMove.length > 0; moves++) {
    if (moves > MOST_MOVES) throw new Error("It never ended.");
    see(game);
    const move = next(game);
    if (!move) throw new Error(`Stuck, among: ${game.everyMove.map(({ label }) => label).join(" | ")}`);
    game.do(move.command);
  }
  return game;
}

/** The same moment with other secrets: notes, labels, targets, scores, the order of the choices, and who is hiding. */
function withOtherSecrets(state) {
  const twin = structuredClone(state);
  for (const scene of twin.dream.scenes) {
    Object.assign(scene, { notes: ["SECRET"], sums: ["SECRET"] });
    for (const [place, choice] of scene.choices.entries()) {
      const label = choice.player || choice.unnoticed ? `SECRET ${place}` : choice.label;
      for (const task of scene.agenda) if (task.label === choice.label) task.label = label;
      Object.assign(choice, { label, note: "SECRET", seems: "rash" });
      if (choice.action) choice.action.difficulty = "impossible";
    }
    if (scene.choices.length > 0) {
      scene.choices = [{ label: "SECRET", path: "0", unnoticed: true }, ...scene.choices.toReversed()];
    }
    for (const task of scene.agenda)
      if (task.kind === "test") Object.assign(task, { deed: "SECRET", difficulty: "easy" });
    for (const creature of scene.creatures) {
      for (const score of ["co", "ph", "in", "es", "dmg"]) creature[score] += 7;
      if (creature.presence === "hidden" && !scene.seen.includes(creature.key)) creature.name = "SECRET";
    }
    const [last] = scene.creatures.slice(-1);
    if (last) scene.creatures.push({ ...last, key: last.key + 1, name: "SECRET", presence: "hidden" });
  }
  return twin;
}

function screensOf({ views, rules }, state, library) {
  const seats = state.dream.heroes.map(({ id }) => [
    views.seat(state, id, library),
    rules.moves(state, { seat: id, host: true }, library),
  ]);
  return {
    seats,
    handout: views.handout(state, library),
    console: [views.console(state, library), rules.moves(state, "narrator", library)],
    home: rules.status(state, library),
  };
}

/** The screens that would look different if the secrets were. */
function leaksAt({ state, library }, game = dreamscape) {
  const [real, other] = [state, withOtherSecrets(state)].map((each) => screensOf(game, each, library));
  return Object.keys(real).filter((screen) => !isDeepStrictEqual(real[screen], other[screen]));
}

function leaksInNight(game, next, rules) {
  const [leaks, withheld] = [new Set(), new Set()];
  playOut(game, next, () => {
    for (const screen of leaksAt(game, rules)) leaks.add(screen);
    const choices = game.dream.scenes.flatMap((scene) => scene.choices);
    for (const { label, player } of choices) if (player && player !== label) withheld.add(label);
    for (const { label, player, unnoticed } of choices) if (!unnoticed) withheld.delete(player ?? label);
  });
  const told = game.log.flatMap((entry) => (entry.story ? [] : (entry.public ?? [])));
  if (told.some((text) => withheld.has(text.replace(/^[^:]*: /, "")))) leaks.add("log");
  return [...leaks];
}

describe("a whole night with no Narrator", () => {
  it.each(NIGHTS)("ends by the seats' moves alone: $name, for $heroes", ({ edition, setup, heroes }) => {
    const compiled = edition();
    for (const seed of SEEDS) {
      const game = new Unnarrated(compiled, { ...setup, heroes, seed });
      playOut(game, PLAYERS.sensible(Chance.seeded(seed)));
      expect(game.dream.heroes.every(({ ending }) => ending)).toBe(true);
    }
  });

  const secretive = NIGHTS.filter(({ setup, heroes }) => setup.length !== "book" && sized(heroes === 2, true));
  it.each(secretive)("keeps its secrets, whatever is pressed: $name, for $heroes", ({ edition, setup, heroes }) => {
    const compiled = edition();
    for (const seed of SEEDS.slice(0, 2)) {
      const game = new Unnarrated(compiled, { ...setup, heroes, seed });
      expect(leaksInNight(game, PLAYERS.random(Chance.seeded(seed)))).toEqual([]);
    }
  });
});

describe("the guard on secrets", () => {
  const inCell = () => new Unnarrated(catalog.edition("dreamscape")).do({ type: "begin" });
  const planted = (screen, secretOf) => ({
    ...dreamscape,
    views: {
      ...dreamscape.views,
      [screen]: (state, ...rest) => [dreamscape.views[screen](state, ...rest), secretOf(state.dream.scenes[0])],
    },
  });

  it.each([
    ["a note", ({ notes }) => notes],
    ["a target", ({ choices }) => choices.flatMap(({ action }) => action?.difficulty ?? []).sort()],
    ["how many choices there are", ({ choices }) => choices.length],
    ["a hidden creature", ({ creatures }) => creatures.length],
  ])("fails on a planted leak of %s", (_, secretOf) => {
    const game = inCell().do({ type: "summon", kind: "cat", presence: "hidden" });
    expect(leaksAt(game)).toEqual([]);
    expect(leaksAt(game, planted("seat", secretOf))).toEqual(["seats"]);
    expect(leaksAt(game, planted("handout", secretOf))).toEqual(["handout"]);
  });
});
