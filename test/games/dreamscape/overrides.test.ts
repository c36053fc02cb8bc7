import { describe, expect, it } from "vitest";
import { asked, BRUTE, facing, fighting } from "../../support/fight.js";
import { at, Night, PLAIN_HERO } from "../../support/night.js";

const cell = () => new Night();
const pair = () => new Night({ heroes: [PLAIN_HERO, { name: "Bram" }] });
const forcing = () => cell().pick("floor grate");
const hurt = () => cell().stack(["1-orbs"]).do({ type: "wound", damage: 4 }).waive();
const brute = () => facing(BRUTE);
const creature = (night) => night.view.creatures[0];
const inPublic = (night) => JSON.stringify([night.handout, night.log.map((entry) => entry.public)]);

// biome-ignore format: a row to a line
const OVERRIDES = [
  [{ type: "call", difficulty: "easy", ability: "presence", against: "spirit" }, brute, asked, ["easy Presence (Spirit)", 4 + 7], /Called for easy/],
  [{ type: "adjust", difficulty: "easy" }, forcing, asked, ["easy Strength", 4], /Made it easy/],
  [{ type: "adjust", trumpBonus: true }, forcing, (n) => n.stack(["1-orbs"], ["1-moons", "9-moons"]).play("1-orbs").view.sums[0], "Strength 5 + 1 Orbs + trump 9 = 15 against 16: failure", /with trump/],
  [{ type: "decree", outcome: "success" }, forcing, (n) => [n.offers("Move on"), n.state.dream.deck.discards], [true, []], /Ruled a success/],
  [{ type: "secret-card" }, () => cell().stack(["1-orbs"], ["5-orbs"]), (n) => [/5 of Orbs.*Road/.test(n.notes), inPublic(n).includes("5 of Orbs"), n.at], [true, false, "cell 1"], /in secret/],
  [{ type: "bonus", name: "luck", amount: 2 }, forcing, (n) => n.play("9-orbs").view.sums[0], "Strength 5 + 9 Orbs + luck 2 = 16 against 16: success", /\+2 luck/],
  [{ type: "end-bonus", bonus: "~luck" }, () => cell().do({ type: "bonus", name: "luck", amount: 2 }), (n) => n.modifier, 0, /Ended Ada's luck/],
  [{ type: "wound", damage: 4 }, cell, (n) => [n.owed, n.pay().offers("Rest")], [4, true], /took 4 damage/],
  [{ type: "heal", cards: 2 }, hurt, (n) => [n.hero.hand.length, n.offers("Rest")], [3, true], /Healed Ada/],
  [{ type: "heal", cards: 9 }, hurt, (n) => [n.hero.hand.length, n.offers("Rest")], [5, false], /Healed Ada/],
  [{ type: "waive" }, () => cell().do({ type: "wound", damage: 4 }), (n) => [n.owed, n.hero.hand.length], [0, 5], /let off 4/],
  [{ type: "lose", ability: "agility", points: 2 }, cell, (n) => n.score("agility"), 3, /2 Agility/],
  [{ type: "give", item: "bucket" }, cell, (n) => [n.count("bucket"), n.offers("Take the bucket")], [1, false], /Gave Ada: bucket/],
  [{ type: "give", name: "axe", weapon: 6 }, () => fighting(BRUTE), (n) => creature(n.rule("success")).damage, 5 + 6 - 1, /axe/],
  [{ type: "take", item: "bucket" }, () => cell().pick("bucket"), (n) => [n.count("bucket"), n.offers("Take the bucket")], [0, true], /Took from Ada/],
  [{ type: "sheet", sheet: { name: "Ida", quests: 2, abilities: { strength: 9 } } }, cell, (n) => [n.hero.name, n.hero.hand.length, n.score("strength")], ["Ida", 3, 9], /Edited Ada/],
  [{ type: "add-hero", sheet: { name: "Bram" } }, cell, (n) => [n.hero.name, n.pick("Cut to Bram").at, n.hero.hand.length], ["Ada", "cell 1", 5], /Added a hero/],
  [{ type: "sit-out", hero: "h2" }, pair, (n) => [n.offers("Cut to"), n.do({ type: "sit-out", hero: "h2", out: false }).offers("Cut to")], [false, true], /Bram sits out/],
  [{ type: "end", ending: "free" }, pair, (n) => [n.view.tabs[0].where, n.labels], ["Free", ["Cut to Bram"]], /Declared Ada: Free/],
  [{ type: "summon", kind: "ghoul", ph: 9 }, cell, (n) => [creature(n).co, creature(n).ph, n.offers("Attack the ghoul")], [5, 9, true], /Brought in: Ghoul/],
  [{ type: "change", creature: 0, ph: 3 }, () => fighting(BRUTE), (n) => n.target, 8 + 3, /Changed: Brute/],
  [{ type: "change", creature: 0, damage: 12 }, () => fighting(BRUTE), (n) => [n.isFighting, n.offers("Kill the brute")], [false, true], /Changed/],
  [{ type: "change", creature: 0, presence: "gone" }, () => at("prisoner"), (n) => [n.handout.faces, n.offers("Speak to him")], [[], false], /Changed/],
  [{ type: "fight", creature: 0, range: "personal" }, brute, (n) => [n.view.range, n.deed, n.offers("floor grate")], ["personal", "Attack the brute", false], /Started a fight/],
  [{ type: "calm" }, () => fighting(BRUTE), (n) => [n.isFighting, n.offers("floor grate")], [false, true], /Ended the fight/],
  [{ type: "range", range: "near missile" }, () => fighting(BRUTE), (n) => n.deed, "Keep the brute from closing", /range is near missile/],
  [{ type: "strike", creature: 0, strike: "blow" }, brute, (n) => [n.rule("failure").owed, n.isFighting], [12 + 2, false], /Brute: blow/],
  [{ type: "goto", site: "prisoner", value: 4 }, () => fighting(BRUTE), (n) => [n.at, n.isFighting, n.offers("Speak to him")], ["prisoner 4", false, true], /Sent Ada to Prisoner/],
  [{ type: "drift" }, () => cell().stack(["1-orbs"], ["6-orbs"]), (n) => n.at, "road 6", /secret 6 of Orbs/],
  [{ type: "say", text: "A bell rings." }, cell, (n) => [n.aloud, n.offers("floor grate")], ["A bell rings.", true], /your own words/],
  [{ type: "rename", what: "creature", id: "giant", name: "bear" }, () => at("prisoner"), (n) => n.offers("Attack the bear"), true, /Renamed Hill giant to Bear/],
  [{ type: "reveal" }, cell, (n) => n.handout.title, "Dreamscape", /Revealed/],
];

describe("an override", () => {
  it.each(OVERRIDES)("%j does what it says, and is logged", (command, scene, look, seen, logged) => {
    const night = scene();
    const before = night.log.length;
    expect(night.do(command).log[before].text).toMatch(logged);
    expect(look(night)).toEqual(seen);
  });

  it.each([
    [{ type: "call", difficulty: "easy", ability: "presence", against: "spirit" }, /Nobody is here/],
    [{ type: "decree", outcome: "success" }, /Nothing is asked/],
    [{ type: "overrule", outcome: "success" }, /not an action/],
    [{ type: "waive" }, /no wound/],
    [{ type: "calm" }, /not in a fight/],
    [{ type: "take", item: "sword" }, /Ada carries/],
    [{ type: "summon" }, /Pick a creature/],
    [{ type: "fight", creature: 3 }, /not in this scene/],
    [{ type: "goto", site: "raod", value: 1 }, /Did you mean "road"/],
    [{ type: "wound", damage: 1, hero: "h9" }, /hero's id/],
    [{ type: "add-hero", sheet: { name: "bram" } }, /Two heroes are called/],
    [{ type: "sheet", sheet: { name: "bram" } }, /Two heroes are called/],
  ])("%j is refused when it makes no sense", (command, refusal) => {
    expect(() => pair().do(command)).toThrow(refusal);
  });

  it("refuses paralysis by a vision before any card is asked for", () => {
    expect(() => facing("master").do({ type: "strike", creature: 0, strike: "paralysis" })).toThrow(/only a vision/);
  });

  it("counts each source of a bonus once, and adds different sources", () => {
    const bonus = (name) => ({ type: "bonus", name, amount: 1 });
    expect(cell().do(bonus("luck")).do(bonus("luck")).do(bonus("wine")).modifier).toBe(2);
  });

  it("puts down a waiting choice that it has made untrue", () => {
    const night = at("road").rule("failure").pick("Look over").pick("Buy the sword").give("sword");
    expect([night.action, night.offers("Buy the sword"), night.offers("Buy the mail")]).toEqual([
      undefined,
      false,
      true,
    ]);
  });

  it("returns to the action that the story was waiting for", () => {
    const night = at("road").do({ type: "wound", damage: 1 }).pay();
    night.do({ type: "call", difficulty: "easy", ability: "agility" }).rule("success");
    expect(night.action).toBe("average Perception");
    expect(night.rule("success").offers("Chat")).toBe(true);
  });

  it("calls an opposed action against the foe being fought, not a bystander", () => {
    const night = at("prisoner")
      .do({ type: "summon", ...BRUTE })
      .pick("Attack the brute");
    expect(night.do({ type: "call", difficulty: "easy", ability: "presence", against: "spirit" }).target).toBe(4 + 7);
  });

  it.each([
    [{ type: "steer", intent: "flee" }],
    [{ type: "range", range: "personal" }],
    [{ type: "change", creature: 0, co: 9 }],
  ])("keeps a strike waiting in a fight, despite %j", (command) => {
    const night = fighting(BRUTE).do({ type: "strike", creature: 0, strike: "breath" });
    expect(night.do(command).deed).toBe("Dodge the breath");
  });

  it("brings a really dead hero back, with a full hand, by sending them to a site", () => {
    const night = cell().do({ type: "lose", ability: "spirit", points: 5 });
    expect(() => night.do({ type: "heal", cards: 1 })).toThrow(/night is over/);
    expect([night.goto("cell").status.over, night.score("spirit"), night.hero.hand.length]).toEqual([false, 1, 5]);
  });
});

describe("overruling a result", () => {
  const overrule = (outcome) => ({ type: "overrule", outcome });

  it("keeps the card spent, and lets the other outcome follow, as often as wanted", () => {
    const night = forcing().play("1-orbs");
    const { hand } = night.hero;
    expect([night.do(overrule("success")).offers("Move on"), night.hero.hand]).toEqual([true, hand]);
    expect(night.view.sums[0]).toMatch(/= 6 against 16: failure\. Ruled a success/);
    expect(night.log.map(({ text }) => text)).toContain("Made it a success");
    expect(night.do(overrule("failure")).offers("Move on")).toBe(false);
  });

  it("takes back all that came of the card, even a death", () => {
    const night = fighting("giant-toad").rule("failure").rule("failure").waive().play("1-orbs");
    expect(night.score("spirit")).toBe(4);
    expect([night.do(overrule("success")).score("spirit"), night.deed]).toEqual([5, "Attack the giant toad"]);
  });
});

describe("renaming", () => {
  const rename = (what, id, name) => ({ type: "rename", what, id, name });

  it("reaches the words already on the TV, and those still to come", () => {
    const night = at("prisoner").do(rename("creature", "giant", "owl"));
    expect(night.aloud).toMatch(/an owl/i);
    expect(night.pick("Speak").aloud).toMatch(/the owl/i);
    expect(night.do(rename("creature", "giant", "")).aloud).toMatch(/the giant/i);
  });

  it("reaches a site's heading and its text", () => {
    const night = at("road").do(rename("site", "road", "bridge"));
    expect([night.handout.heading, night.aloud]).toEqual(["The Bridge", expect.stringMatching(/the bridge/i)]);
    expect(night.aloud).not.toMatch(/road/i);
  });

  it.each(["> x", "x\n> y", "x\r> y", "x\u2028> y", "\uE001\n> y"])("to %j makes no note public", (name) => {
    const night = new Night({ hero: { name } })
      .do(rename("creature", "giant", name))
      .do(rename("site", "prisoner", name));
    night.goto("prisoner");
    expect(night.notes).toContain("Once free he will be");
    night.stack(["1-dragons", "1-orbs"]).do({ type: "wound", damage: 1 }).play("1-dragons");
    expect(night.notes).toContain("until they leave this site");
    // This note begins with the typed words.
    night.do({ type: "call", difficulty: "easy", ability: "agility", deed: name }).rule("success");
    expect(night.notes).toContain("Say what comes of it");
    expect(inPublic(night)).not.toMatch(/Once free|until they leave|Say what comes/);
  });
});

describe("cutting between heroes", () => {
  it("keeps each scene as it was, in mid-fight and mid-wound", () => {
    const night = pair()
      .do({ type: "summon", ...BRUTE })
      .pick("Attack")
      .rule("success")
      .rule("failure");
    const look = () => [night.at, night.aloud, night.deed, night.hero.hand, night.view.creatures, night.view.fight];
    const ada = look();
    night.pick("Cut to Bram").goto("prisoner").pick("Attack").rule("failure");
    const bram = look();
    expect(night.deed).toBe("Defend against the giant");
    night.pick("Cut to Ada");
    expect([look(), night.owed]).toEqual([ada, 14]);
    night.waive().rule("success").pick("Cut to Bram");
    expect(look()).toEqual(bram);
  });

  it("is not needed to override a hero who is out of the spotlight", () => {
    const night = pair().do({ type: "give", item: "bucket", hero: "h2" });
    expect([night.hero.name, night.offers("Take the bucket")]).toEqual(["Ada", true]);
    expect(night.pick("Cut to Bram").offers("Take the bucket")).toBe(false);
  });
});

describe("the Narrator is not turned down", () => {
  it("when granting a second bonus with no name: they add", () => {
    expect(new Night().do({ type: "bonus", amount: 2 }).do({ type: "bonus", amount: 1 }).modifier).toBe(3);
  });

  it("when writing Def as a positive number", () => {
    expect(new Night().do({ type: "summon", name: "troll", def: 2 }).view.creatures[0].def).toBe(-2);
  });

  it("when allowing an untrained hero a spell", () => {
    const cast = { type: "cast", spell: { art: "sorcery", effect: { kind: "other", severity: "irritating" } } };
    expect(() => new Night().do(cast)).toThrow(/allow it anyway/);
    // Instant 5, melee 2, instant 1, one person 1, irritating 1.
    expect(new Night().do({ ...cast, anyway: true }).target).toBe(10);
  });
});
