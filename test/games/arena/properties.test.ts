import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { arena } from "../../../src/games/arena/index.js";
import { SPELLS } from "../../../src/games/arena/rules/spells.js";
import { runOnce } from "../../../src/simulate/run.js";
import { ENEMY, library, PLAYER, statesOf } from "../../support/arena.js";

const movesAt = (state, audience = "narrator") => arena.rules.moves(state, audience, library);
const commandsIn = (value) =>
  Object.entries(value ?? {}).flatMap(([key, inner]) => {
    if (key === "command") return inner ? [JSON.stringify(inner)] : [];
    return typeof inner === "object" ? commandsIn(inner) : [];
  });

function expectLegal(state, before) {
  const { pieces, marks } = arena.rules.schemas.state.parse(state).position;
  for (const key of ["id", "at"]) expect(new Set(pieces.map((piece) => piece[key])).size).toBe(pieces.length);
  // A Barrier may be laid on someone, who can then stay.
  const hasEntered = ({ id, at }) => !before.position.pieces.some((was) => was.id === id && was.at === at);
  const isBarred = (piece) =>
    piece.role !== "character" &&
    hasEntered(piece) &&
    marks.some(({ kind, at }) => kind === "barrier" && at === piece.at);
  const isDead = ({ role, lives }) => lives < (role === "character" && state.ending ? 0 : 1);
  expect(pieces.filter((piece) => isBarred(piece) || isDead(piece) || piece.strength < 0)).toEqual([]);
}

describe.each(["bot", "person", "narrator"])("with the enemy run by: %s", (enemy) => {
  it.each([
    ["first", (moves) => moves[0]],
    ["last", (moves) => moves.at(-1)],
  ])("always taking the %s move ends the game", (_, pick) => {
    const steps = [...statesOf({ enemy }, "ends", (state) => pick(movesAt(state)).command)];
    expect(steps.at(-1).state.stage).toBe("over");
  });
});

it.each(SPELLS.map((spell, seed) => [spell, seed]))(
  "random play with %s stays legal, and takes what it offers",
  (spell, seed) => {
    const chance = Chance.seeded(`random ${seed}`);
    const setup = {
      enemy: ["bot", "person"][seed % 2],
      dice: ["rolled", "real", "rolled"][seed % 3],
      isEmperorMad: seed % 5 === 0,
      own: { name: "Ada", strength: 3, craft: 6, lives: 2, spells: [spell, chance.pick(SPELLS), chance.pick(SPELLS)] },
    };
    function choose(state) {
      const moves = movesAt(state, state.position.side === "arena" ? PLAYER : ENEMY).filter(
        ({ command }) => command.type !== "drop",
      );
      const type = chance.pick([...new Set(moves.map(({ command }) => command.type))]);
      const saved = JSON.stringify(state);
      for (const { command } of chance.shuffled(moves).slice(0, 3))
        arena.rules.play(state, arena.rules.schemas.command.parse(command), { chance, library });
      expect(JSON.stringify(state)).toBe(saved);
      return chance.pick(moves.filter(({ command }) => command.type === type)).command;
    }
    let before = null;
    for (const { state } of statesOf(setup, `${seed}`, choose)) {
      expectLegal(state, before ?? state);
      before = state;
      // A seat's page has a button for each of its moves, and for nothing else.
      const buttons = new Set(commandsIn(arena.views.seat(state, "arena", library)));
      expect([...buttons].sort()).toEqual(commandsIn(movesAt(state, PLAYER)).sort());
    }
  },
);

it("the bot finishes every game, wins a fair share, and meets all three endings", () => {
  const runs = Array.from({ length: 100 }, (_, seed) =>
    runOnce(arena, library.latest(), arena.rules.readyMade, `${seed}`),
  );
  const outcomes = runs.map(({ outcome, stuck }) => stuck ?? outcome);
  expect(new Set(outcomes)).toEqual(new Set(["victory", "mercy", "death"]));
  const wins = outcomes.filter((outcome) => outcome === "victory").length;
  expect(wins).toBeGreaterThanOrEqual(30);
  expect(wins).toBeLessThanOrEqual(80);
});
