import { describe, expect, it } from "vitest";
import { isOverride } from "../../../src/games/forest/commands/schema.js";
import { partyOf, playersOf, Trek } from "../../support/forest.js";

const party = () => partyOf(["ranger:pathfinder", "bard:ballad", "shaman:herb-lore"]);
const SPEED = { type: "attempt", character: "ranger", skill: "speed" };

const propose = (trek, character, decision) =>
  trek.do({ type: "propose", player: trek.seat(character).seat, decision });
const wordFor = (command) => (command.type === "propose" ? `propose ${command.decision?.type}` : command.type);
const kindsOf = (trek, audience) => [...new Set(trek.commands(audience).map(wordFor))];
/** The characters whose phones have this kind of move. */
const whoMay = (trek, kind) => Object.keys(trek.lives).filter((id) => kindsOf(trek, trek.seat(id)).includes(kind));

describe("a player's phone", () => {
  it("picks characters for that player alone, and votes for a quest", () => {
    const trek = new Trek({ players: playersOf(["ranger", "bard"]) });
    const commands = trek.commands(trek.seat("bard"));
    expect(kindsOf(trek, trek.seat("bard"))).toEqual(["propose quest", "take", "put-back"]);
    expect(commands.filter(({ player, character }) => player === "p1" || character === "ranger")).toEqual([]);
  });

  it("may lay the path, and bring out the Mask", () => {
    const laying = new Trek({ players: playersOf(["ranger", "bard"]), quest: "fever" });
    expect(whoMay(laying, "lay")).toEqual(["ranger", "bard"]);
    expect(whoMay(party().give("mask").needing("good"), "mask")).toEqual(["ranger", "bard", "shaman"]);
  });

  it("volunteers that player's own characters, and nobody else's", () => {
    const trek = partyOf(["ranger thief", "bard"]).needing("good");
    const volunteers = trek.commands(trek.seat("ranger")).flatMap(({ decision }) => decision?.character ?? []);
    expect(new Set(volunteers)).toEqual(new Set(["ranger", "thief"]));
    expect(() => propose(trek, "bard", SPEED)).toThrow("not among the moves");
  });

  it("uses that player's own ability without asking, and nobody else's", () => {
    const trek = party().withLife({ ranger: 9 }).needing("epic");
    expect([whoMay(trek, "ballad"), whoMay(trek, "herbs")]).toEqual([["bard"], ["shaman"]]);
    expect(whoMay(trek.try("bard", "speed"), "counter")).toEqual(["ranger"]);
  });

  it("can only propose spending what belongs to the party", () => {
    const trek = party().withLife({ bard: 9 }).give("rope", "compass", "potion", "amulet", "aegis").needing("epic");
    expect(kindsOf(trek, trek.seat("ranger"))).toEqual(
      ["attempt", "bypass", "skip", "drink", "mend"].map((type) => `propose ${type}`),
    );
    expect(kindsOf(trek.try("ranger", "speed"), trek.seat("bard"))).toEqual(["propose counter"]);
  });

  it("never moves the whole table on", () => {
    const trek = party();
    expect(whoMay(trek, "continue")).toEqual([]);
    expect(whoMay(trek.needing("epic").attempt("ranger", "speed"), "continue")).toEqual([]);
  });

  it("of a Shade bets, and has no say in what the party does", () => {
    const trek = party().withShades("bard").withLife({ ranger: 9 }).give("rope", "potion", "mask").needing("good");
    expect([whoMay(trek, "bet"), kindsOf(trek, trek.seat("bard"))]).toEqual([["bard"], ["bet"]]);
    expect(trek.bet("care", "jeering").commands(trek.seat("bard"))).toEqual([]);
  });

  it("has no moves if it is nobody's, even as the host", () => {
    expect(party().commands({ seat: "p9", host: true })).toEqual([]);
  });
});

describe("the host's phone", () => {
  it("moves the table on, and confirms what the party decides", () => {
    const trek = party();
    const host = trek.seat("shaman", true);
    expect(trek.commands(host)).toContainEqual({ type: "continue" });
    expect(trek.needing("good").commands(host)).toContainEqual(SPEED);
  });

  it("has no override, nobody else's ability, and no way to pick the Shades' bet", () => {
    const trek = party().withShades("ranger").needing("epic");
    const host = trek.seat("shaman", true);
    expect(kindsOf(trek, host)).toEqual(["continue"]);
    expect(kindsOf(trek.continue(), host)).toEqual(["propose attempt", "attempt"]);
    expect(trek.commands(host).filter(isOverride)).toEqual([]);
  });

  it("still runs the table when its player is a Shade", () => {
    const trek = party().withShades("bard").needing("good").bet("care", "jeering");
    expect(trek.commands(trek.seat("bard", true))).toContainEqual(SPEED);
  });
});

describe("the Narrator", () => {
  it("can make any player's move, so that a table needs no phones", () => {
    const trek = party().withLife({ ranger: 9 }).give("rope").needing("epic");
    expect(kindsOf(trek, "narrator")).toEqual(["attempt", "bypass", "ballad", "herbs"]);
  });
});

describe("a proposal", () => {
  const proposed = () => propose(party().needing("good"), "ranger", SPEED);

  it("is shown to everyone, and commits the party to nothing", () => {
    const trek = proposed();
    expect(trek.handout.proposals).toEqual([{ name: "Ada", label: expect.stringContaining("Ranger tries speed") }]);
    expect(trek.attempt("bard", "guile").rank).toBe("Good");
  });

  it("changes nobody else's moves", () => {
    const [before, after] = [party().needing("good"), proposed()];
    expect(after.commands(after.seat("bard", true))).toEqual(before.commands(before.seat("bard", true)));
  });

  it("replaces that player's last, and may be withdrawn", () => {
    const trek = propose(proposed(), "ranger", { ...SPEED, skill: "care" });
    expect(trek.state.proposals.map(({ decision }) => decision.skill)).toEqual(["care"]);
    expect(trek.do({ type: "propose", player: "p1" }).state.proposals).toEqual([]);
  });

  it("keeps up with the rank that it would be tried at", () => {
    expect(proposed().sing().handout.proposals[0].label).toContain("at Epic");
  });

  it.each([
    ["the party commits", (trek) => trek.attempt("bard", "guile")],
    ["its player falls", (trek) => trek.withLife({ ranger: 0 })],
    ["the card changes", (trek) => trek.needing("epic")],
  ])("lapses when %s", (_, change) => {
    expect(change(proposed()).state.proposals).toEqual([]);
  });
});
