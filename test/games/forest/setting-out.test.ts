import { describe, expect, it } from "vitest";
import { forest } from "../../../src/games/forest/index.js";
import { NAMES, partyOf, playersOf, Trek } from "../../support/forest.js";
import { GRANTS, ITEMS } from "../../support/plain-forest.js";

const joined = (count, trek = new Trek()) =>
  NAMES.slice(0, count).reduce((table, name) => table.do({ type: "join", name }), trek);
const take = (trek, seat, character, ability) =>
  trek.do({ type: "take", player: trek.state.players[seat].id, character, ability });
const vote = (trek, seat, quest) =>
  trek.do({ type: "propose", player: trek.state.players[seat].id, decision: { type: "quest", quest } });
const partyIn = (trek) => Object.keys(trek.lives);
const SEEDS = ["a", "b", "c", "d", "e", "f", "g", "h"];

describe("the characters", () => {
  it("each start with 10 life and no status", () => {
    const trek = new Trek({ players: 6, quest: "fever" });
    expect(trek.lives).toEqual({ warrior: 10, ranger: 10, thief: 10, shaman: 10, sorcerer: 10, bard: 10 });
    expect(trek.statuses).toEqual({});
  });

  it("each take one of their own two abilities", () => {
    const trek = take(joined(2), 0, "warrior", "bodyguard");
    expect(trek.character("warrior").ability).toBe("bodyguard");
    expect(() => take(trek, 1, "ranger", "bodyguard")).toThrow("not among the moves");
    expect(() => partyOf(["ranger:ward", "bard"])).toThrow(/"ward" is not one of the Ranger's abilities/);
  });

  it("cannot be taken twice, until one is put back", () => {
    const trek = take(joined(2), 0, "bard", "ballad");
    expect(() => take(trek, 1, "bard", "rousing-song")).toThrow("not among the moves");
    take(trek.do({ type: "put-back", character: "bard" }), 1, "bard", "rousing-song");
    expect(trek.character("bard").player).toBe(trek.state.players[1].id);
    expect(() => partyOf(["bard", "bard"])).toThrow("There is only one Bard");
  });

  it.each([2, 3])("may go two to a player with %i players, but not three", (players) => {
    const trek = take(take(joined(players), 0, "warrior", "bodyguard"), 0, "bard", "ballad");
    expect(partyIn(trek)).toEqual(["warrior", "bard"]);
    expect(() => take(trek, 0, "thief", "slip-away")).toThrow("not among the moves");
  });

  it("go one to a player with four players, so that a second pick replaces the first", () => {
    expect(partyIn(take(take(joined(4), 0, "warrior", "bodyguard"), 0, "bard", "ballad"))).toEqual(["bard"]);
    expect(() => partyOf(["warrior bard", "thief", "ranger", "shaman"])).toThrow("Only two or three players");
  });

  it("go back to one a player when a fourth player joins", () => {
    const trek = new Trek({ players: playersOf(["warrior bard", "thief ranger", "shaman sorcerer"]) });
    expect(partyIn(trek.do({ type: "join", name: "Dev" }))).toEqual(["warrior", "thief", "shaman"]);
  });

  it("are dealt to whoever has not picked by the time the quest is chosen", () => {
    const trek = take(joined(3), 1, "bard", "ballad").continue();
    expect(trek.state.party.map(({ player }) => player)).toEqual(trek.state.players.map(({ id }) => id));
  });

  it("cannot be changed once the quest is chosen", () => {
    const trek = partyOf(["warrior", "bard"]);
    expect([trek.offers("take"), trek.offers("put-back")]).toEqual([false, false]);
  });
});

describe("the players", () => {
  it("who are ready-made step aside when someone joins by name", () => {
    const trek = new Trek({ players: 6 });
    expect(forest.seating.seats(trek.state)).toEqual([]);
    trek.do(forest.seating.welcome(trek.state, "Ada"));
    expect([trek.state.players.map(({ name }) => name), partyIn(trek)]).toEqual([["Ada"], []]);
  });

  it("who are ready-made can be sat in once the quest is chosen", () => {
    const { state } = new Trek({ players: 2, quest: "fever" });
    expect(forest.seating.seats(state).map(({ name }) => name)).toEqual(["Warrior", "Ranger"]);
    expect(forest.seating.welcome(state, "Ada")).toBeUndefined();
  });

  it("are six at most", () => {
    expect(forest.seating.welcome(joined(6).state, "Gus")).toBeUndefined();
    expect(() => joined(6).do({ type: "join", name: "Gus" })).toThrow("6 players at most");
    expect(() => new Trek({ players: 7 })).toThrow("at most 6");
  });

  it("may be one alone, who takes two characters", () => {
    const { state } = take(joined(1), 0, "bard", "ballad").continue();
    expect([state.players.length, state.party.length, state.cards.length]).toEqual([1, 2, 8]);
  });

  it.each([0, 1])("are made up to two when there are %i, and nobody has given a name", (players) => {
    expect(new Trek({ players }).continue().state.players).toHaveLength(2);
  });
});

describe("the quest", () => {
  it.each(Object.entries(GRANTS))("%s is read aloud, and grants the %s", (quest, loot) => {
    const trek = new Trek().do({ type: "quest", quest });
    expect([trek.aloud, trek.loot]).toEqual([`The ${quest} is behind you.`, [loot]]);
  });

  it("with the most votes is taken", () => {
    for (const seed of SEEDS) {
      const trek = vote(vote(vote(joined(3, new Trek({ seed })), 0, "barrow"), 1, "wyrm"), 2, "wyrm");
      expect(trek.continue().state.quest).toBe("wyrm");
    }
  });

  it("is said to be random until someone has voted", () => {
    const trek = joined(2);
    expect(trek.view.choices.onwards.label).toMatch(/a random quest$/);
    expect(vote(trek, 0, "wyrm").view.choices.onwards.label).toMatch(/most votes$/);
  });

  it("counts only a player's latest vote", () => {
    const trek = vote(vote(vote(joined(2), 0, "barrow"), 0, "fever"), 0, "wyrm");
    expect(trek.state.proposals).toHaveLength(1);
    expect(trek.continue().state.quest).toBe("wyrm");
  });

  it("falls by chance to either side of a tie, and to no other", () => {
    const taken = SEEDS.map((seed) => vote(vote(joined(2, new Trek({ seed })), 0, "barrow"), 1, "wyrm").continue());
    expect(new Set(taken.map(({ state }) => state.quest))).toEqual(new Set(["barrow", "wyrm"]));
  });
});

describe("the number of cards", () => {
  const LENGTHS = { easy: [6, 9, 11, 13, 15], normal: [8, 11, 13, 16, 18], hard: [9, 12, 15, 18, 20] };

  it.each(Object.entries(LENGTHS).flatMap(([mode, row]) => row.map((cards, index) => [mode, index + 2, cards])))(
    "on %s, for %i players, is %i, all different",
    (difficulty, players, cards) => {
      const { cardsAhead } = new Trek({ difficulty, players, quest: "fever" });
      expect([cardsAhead.length, new Set(cardsAhead).size]).toEqual([cards, cards]);
    },
  );

  it("is Normal's unless another is asked for", () => {
    expect(new Trek({ players: 4, quest: "fever" }).cardsAhead).toHaveLength(13);
  });

  it("counts characters, not players", () => {
    expect(partyOf(["warrior bard", "thief ranger"], { difficulty: "normal" }).cardsAhead).toHaveLength(13);
  });

  it("is dealt from a shuffled deck, the same way for the same seed", () => {
    const dealt = (seed) => new Trek({ seed, quest: "fever" }).cardsAhead;
    expect(dealt("a")).toEqual(dealt("a"));
    expect(dealt("a")).not.toEqual(dealt("b"));
  });
});

describe("Easy's extra item", () => {
  const lootWith = (setup) => new Trek({ difficulty: "easy", quest: "fever", ...setup }).loot;

  it("is random unless it is chosen", () => {
    const extras = SEEDS.map((seed) => lootWith({ seed })[1]);
    expect(ITEMS.slice(1)).toEqual(expect.arrayContaining(extras));
    expect(new Set(extras).size).toBeGreaterThan(1);
    expect(lootWith({ extra: "flute" })).toEqual(["potion", "flute"]);
  });

  it("may be done without", () => {
    expect(lootWith({ extra: "none" })).toEqual(["potion"]);
  });

  it("is never a second of what the quest grants", () => {
    expect(new Set(lootWith({ extra: "potion" })).size).toBe(2);
  });

  it("is never an artefact", () => {
    expect(() => lootWith({ extra: "mask" })).toThrow('"mask" is not an item');
  });

  it.each(["normal", "hard"])("is not given on %s", (difficulty) => {
    expect(lootWith({ difficulty, extra: "flute" })).toEqual(["potion"]);
  });
});
