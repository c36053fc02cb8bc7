import { expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { tomb } from "../../../src/games/tomb/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { Refusal } from "../../../src/util/refusal.js";
import { itLong } from "../../support/long.js";
import { library, Party, randomOverride } from "../../support/tomb.js";

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const partyFor = (seed) => new Party({ players: (seed % 6) + 1, marks: true, rascally: true }, `seed ${seed}`);

function expectLegal(party) {
  const { state, status } = party;
  tomb.rules.schemas.state.parse(state);
  expect(party.moves().length === 0).toBe(status.over);
  for (const { hp, most, standing, specials } of state.players.flatMap(({ character }) => character ?? [])) {
    const ids = new Set(specials.map(({ id }) => id));
    expect([hp <= most, hp === 0, ids.size]).toEqual([true, standing === "dead", 6]);
  }
  if (state.peril?.kind === "monster") expect(state.peril.hp > 0 && state.peril.hp <= state.peril.most).toBe(true);
}

it.each(SEEDS)("accepts every offered move and stays legal, whatever the Narrator overrides (seed %i)", (seed) => {
  const [party, chance] = [partyFor(seed), Chance.seeded(`narrator ${seed}`)];
  for (let step = 0; step < 150 && !party.status.over; step++) {
    const before = JSON.stringify(party.state);
    const moves = party.moves();
    for (const command of moves) tomb.rules.play(party.state, command, { chance, library });
    expect(JSON.stringify(party.state)).toBe(before);
    if (party.state.stage === "delving")
      for (const { id } of party.state.players)
        expect(party.moves({ seat: id, host: false })).toEqual(moves.filter(({ who }) => who === id));
    if (chance.between(0, 2) > 0) party.do(chance.pick(moves));
    else {
      try {
        party.do(randomOverride(chance, party));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }
    expectLegal(party);
  }
});

it.each([
  ["first", (moves) => moves[0]],
  ["last", (moves) => moves.at(-1)],
  ["any", (moves, chance) => chance.pick(moves)],
])("ends when the %s move is always taken", (_, choose) => {
  for (const party of SEEDS.map(partyFor)) {
    for (let step = 0; step < 3000 && !party.status.over; step++) party.do(choose(party.moves(), party.chance));
    expect(party.status.over).toBe(true);
  }
});

itLong("is won by the bot 30 to 80 times in 100, and never sticks", () => {
  const runs = Array.from({ length: 100 }, (_, seed) =>
    runOnce(tomb, library.latest(), tomb.rules.readyMade, `bot ${seed}`),
  );
  const wins = runs.filter(({ outcome }) => outcome === "victory").length;
  expect(runs.filter(({ stuck }) => stuck)).toEqual([]);
  expect(wins).toBeGreaterThanOrEqual(30);
  expect(wins).toBeLessThanOrEqual(80);
});
