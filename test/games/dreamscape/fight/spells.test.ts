import { describe, expect, it } from "vitest";
import { asked, BRUTE, deeds, facing, fighting } from "../../../support/fight.js";

const hero = { codes: { reason: "A", spirit: "B" }, abilities: { reason: 8, spirit: 6 } };
const damage = (amount) => ({ kind: "damage", amount });
/** Instant 5, melee 2, instant 1, one person 1, 6 damage 3. */
const FIRE = { name: "fire", art: "sorcery", effect: damage(6) };
const FIRE_COST = 12;
const cast = (night, changes = {}, creature = 0) =>
  night.do({ type: "cast", creature, spell: { ...FIRE, ...changes } });
const points = (night) => night.view.hero.magic.map((each) => each.points);

describe("a hero's spell", () => {
  it("draws on a pool of the score squared, one for each art", () => {
    expect(points(facing(BRUTE, hero))).toEqual([64, 36]);
  });

  it.each([
    ["sorcery", "Reason", FIRE_COST + 6, [64 - 18, 36]],
    ["mysticism", "Spirit", FIRE_COST + 7, [64, 36 - 19]],
  ])("of %s is an action with %s, and the target's resistance adds to it: %i", (art, ability, cost, left) => {
    const night = cast(fighting(BRUTE, { hero }), { art });
    expect(asked(night)).toEqual([`difficulty ${cost} ${ability}`, cost]);
    expect(points(night.rule("success"))).toEqual(left);
  });

  it.each([
    ["success", 6],
    ["failure", 0],
    ["mishap", 0],
  ])("takes the attack's place, ignores Def, and is paid for even so: a %s deals %i", (outcome, dealt) => {
    const night = cast(fighting(BRUTE, { hero })).rule(outcome);
    expect([night.view.creatures[0].damage, points(night)[0]]).toEqual([dealt, 64 - 18]);
    expect(deeds(night, "success", "failure")).toEqual(["Defend against the brute", "Attack the brute"]);
  });

  it("starts a fight, if it harms", () => {
    expect(cast(facing(BRUTE, hero)).rule("success").deed).toBe("Defend against the brute");
  });

  it("costs nothing if it is put down before a card", () => {
    const night = cast(fighting(BRUTE, { hero })).pick("Never mind");
    expect([night.deed, points(night)]).toEqual(["Attack the brute", [64, 36]]);
  });

  it("is all that harms the squirrels", () => {
    expect(fighting("squirrels", { gear: ["sword"] }).rule("success").view.creatures[0].damage).toBe(0);
    expect(cast(fighting("squirrels", { hero })).rule("success").view.creatures[0].standing).toEqual(["dropped"]);
  });

  it("strikes as many foes as its area holds, and only the highest resistance counts", () => {
    const crowd = [BRUTE, { ...BRUTE, name: "sage", in: 9 }, { ...BRUTE, name: "seer", in: 20 }];
    const night = cast(fighting(crowd, { hero }), { people: 2 });
    expect(night.target).toBe(FIRE_COST + 1 + 9);
    expect(night.rule("success").view.creatures.map((each) => each.damage)).toEqual([6, 6, 0]);
  });

  it("heals cards, up to the full hand, with no resistance", () => {
    const cure = { art: "mysticism", range: "personal", effect: { kind: "heal", amount: 3 } };
    const healed = (hand) => facing([], hero).stack(hand).do({ type: "cast", spell: cure });
    expect(healed(["1-orbs"]).target).toBe(5 + 1 + 1 + 1 + 3);
    expect(healed(["1-orbs"]).rule("success").hero.hand).toHaveLength(4);
    expect(healed(["1-orbs", "2-orbs", "3-orbs"]).rule("success").hero.hand).toHaveLength(5);
  });

  it.each([
    ["without code A or B", () => cast(fighting(BRUTE)), /Sorcery needs Reason code A or B/],
    ["beyond its range", () => cast(fighting(BRUTE, { hero, range: "near missile" })), /beyond this spell/],
    [
      "beyond the points left",
      () => cast(fighting(BRUTE, { hero: { ...hero, abilities: { reason: 4 } } })),
      /costs 18 points, and Ada has 16/,
    ],
    [
      "in a fight, if it takes longer than an exchange",
      () => cast(fighting(BRUTE, { hero }), { time: "10 minutes" }),
      /about a minute/,
    ],
  ])("is refused %s", (_, attempt, refusal) => {
    expect(attempt).toThrow(refusal);
  });

  it("may take the whole minute of an exchange, for a point less", () => {
    expect(cast(fighting(BRUTE, { hero }), { time: "1 minute" }).target).toBe(18 - 1);
  });

  it("is put down, unpaid, if the hero backs out of its range", () => {
    const night = cast(fighting(BRUTE, { hero })).try("Back away", "success");
    expect([night.action, points(night)]).toEqual([undefined, [64, 36]]);
    expect(night.offers("Cast a bolt")).toBe(true);
  });
});

describe("a creature's spell", () => {
  const struck = (art) =>
    facing(BRUTE)
      .give("mail")
      .give("shield")
      .do({ type: "strike", creature: 0, strike: "spell", spell: { art, effect: damage(7) } });

  it.each([
    ["sorcery", "average Perception (Reason)", 8 + 6],
    ["mysticism", "average Presence (Spirit)", 8 + 7],
  ])("of %s is avoided with %s, and ignores armour and shields", (art, action, target) => {
    expect(asked(struck(art))).toEqual([action, target]);
    expect([struck(art).rule("success").owed, struck(art).rule("failure").owed]).toEqual([0, 7]);
  });

  it("works on a mishap, and the Narrator is told to add a side effect", () => {
    const night = struck("sorcery").rule("mishap");
    expect([night.owed, night.notes]).toEqual([7, expect.stringMatching(/side effect/)]);
    expect(struck("sorcery").rule("failure").notes).not.toMatch(/side effect/);
  });
});

describe("the wizard", () => {
  const duel = (perception) => fighting("wizard", { range: "near missile", hero: { abilities: { perception } } });

  it.each([
    ["success", 0],
    ["failure", 5],
  ])("casts a 5-damage bolt for 12 + the hero's Perception, of his 81 points, on a %s too", (outcome, owed) => {
    const night = duel(7).pick("Hold back");
    expect(asked(night)).toEqual(["average Perception (Reason)", 8 + 9]);
    expect(night.rule(outcome).owed).toBe(owed);
    expect(night.view.creatures[0].traits).toContain(`${81 - 19} spell points`);
  });

  it.each([
    [1, 6],
    [5, 4],
    [9, 3],
  ])("has against Perception %i points for %i bolts, and then closes to melee", (perception, bolts) => {
    const night = duel(perception);
    for (let bolt = 0; bolt < bolts; bolt++) {
      expect(deeds(night.pick("Hold back"), "success")).toEqual(["Avoid the bolt"]);
    }
    expect(deeds(night, "failure", "failure")).toEqual(["Keep the wizard from closing", "Attack the wizard"]);
    expect(night.rule("failure").owed).toBe(4 + 2);
  });
});
