import { describe, expect, it } from "vitest";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { cryptWith, Friends } from "../../support/crypt.js";
import { deeds } from "../../support/fight.js";
import { Night } from "../../support/night.js";

const inTheTomb = (options) => new Friends(options).goto("tomb");
const gearOf = (friends, name) => friends.named(name).gear.map((held) => held.name);
const seatMoves = ({ state, world }, seat) => dreamscape.rules.moves(state, { seat, host: false }, world.library);
const waking = (yaml) => `${yaml}death: wake\n`;
const alone = (yaml) => yaml.replace("together", "alone");

/** A fight at the gate, with a creature of these traits. */
function against(traits, opening = "even") {
  const edition = cryptWith((yaml) => yaml.replace("def: 0", `def: 0, traits: ${traits}`));
  return new Friends({ edition }).do({ type: "summon", kind: "ghoul" }).do({ type: "fight", creature: 0, opening });
}

/** Everyone who can runs, and every card succeeds. */
function fleeAll(friends) {
  for (let step = 0; step < 20 && friends.isFighting; step++) {
    if (friends.labels.includes("Flee")) friends.pick(/^Flee$/);
    else friends.rule("success");
  }
  return friends;
}

describe("three friends enter a crypt", () => {
  it("find the key, kill the ghoul, and come out rich", () => {
    const friends = new Friends();
    expect(friends.aloud).toContain("The 3 of you stand at the gate");
    friends.turnTo("Tobin").pick("Search the urn").play("9-moons");
    expect(friends.aloud).toBe("Tobin fishes out an iron key.");
    friends.turnTo("Kesh").pick("Move on").play("2-moons").pick("Unlock the door");
    expect([friends.view.site, gearOf(friends, "Tobin").includes("iron key")]).toEqual(["tomb", false]);

    // Kesh's Strength 5 and cudgel 3, Mira's 7 and 4, and Tobin's 4 and 2 come to 25, against Ph 20.
    expect(deeds(friends, "success", "success", "success", "success")).toEqual([
      "Kesh: Attack the ghoul",
      "Mira: Attack the ghoul",
      "Tobin: Attack the ghoul",
      "Kesh: Defend against the ghoul",
    ]);
    expect(friends.view.creatures[0].damage).toBe(25);
    expect(friends.pick("Take the crown").status).toMatchObject({ over: true, outcome: "all rich-at-last" });
    expect(friends.handout.heroes.map(({ fate }) => fate)).toEqual(Array(3).fill("Rich at last"));
  });

  it("are done when the story stops, with nowhere left to go", () => {
    const friends = inTheTomb().do({ type: "calm" }).pick("Let it lie");
    expect([friends.status.outcome, friends.aloud]).toEqual(["all the-end", "You climb back to the daylight."]);
    expect(friends.goto("gate").hands).toEqual([5, 5, 5]);
  });

  it("keep their gear, and the adventure's, when they come back to the gate", () => {
    const friends = new Friends().try("Search", "success").goto("stair").pick("Go back up");
    expect(gearOf(friends, "Mira")).toEqual(["sword", "leather coat", "buckler", "candle", "iron key"]);
    expect(new Night({ heroes: 1 }).hero.gear).toEqual([]);
  });

  it("bring what is typed on a sheet, whichever rows were left blank", () => {
    const friends = new Friends({ heroes: [{ name: "Ada", gear: [null, { name: "axe", weapon: 6 }] }] });
    expect(friends.goto("tomb").rule("success").view.creatures[0].damage).toBe(5 + 6);
  });

  it("hand things to one another", () => {
    const friends = new Friends().try("Search", "success").do({ type: "hand", item: "key", to: "h3" });
    expect(["Mira", "Kesh"].map((name) => gearOf(friends, name).includes("iron key"))).toEqual([false, true]);
    expect(() => friends.do({ type: "hand", item: "key", to: "h2" })).toThrow(/not something that Mira carries/);
  });

  it("all move on a secret card, but not from a site that is off the chart", () => {
    const friends = new Friends().do({ type: "drift" });
    expect(friends.state.dream.scenes).toMatchObject([{ site: "stair", heroes: ["h1", "h2", "h3"] }]);
    expect(() => friends.do({ type: "drift" })).toThrow(/No card leads on from here/);
  });
});

describe("who acts", () => {
  it("changes the choices that depend on the hero", () => {
    const friends = new Friends();
    expect([friends.offers("Bend"), friends.pick("Let Tobin act").offers("Bend")]).toEqual([true, false]);
  });

  it("can change in mid-conversation, and takes over a choice that has had no card", () => {
    const friends = new Friends().pick("Talk to").turnTo("Tobin").pick("blessing");
    expect(friends.view.prompt.action.told).toMatch(/^Presence 6/);
    expect(friends.turnTo("Kesh").view.prompt.action.told).toMatch(/^Presence 8/);
    expect(friends.rule("success").turnTo("Mira").aloud).toBe("He mutters over Kesh.");
  });

  it("pays for what they did, whoever's tab is open", () => {
    const friends = new Friends().turnTo("Tobin").try("Search", "failure").turnTo("Mira");
    expect([friends.labels, friends.handout.active.name]).toEqual([["Back to Tobin"], "Tobin"]);
    expect(friends.pick("Back to").stack(["9-moons", "8-moons"]).pay().hands).toEqual([5, 1, 5]);
  });

  it("is the only one whose phone can play, though every phone sees the scene", () => {
    const friends = new Friends({ cards: "phones" }).turnTo("Tobin").pick("Search");
    expect(["h1", "h2", "h3"].map((seat) => seatMoves(friends, seat).length)).toEqual([0, 5, 0]);
    expect(dreamscape.views.seat(friends.state, "h3", friends.world.library)).toMatchObject({
      standing: "Tobin is acting.",
      scene: { aloud: friends.handout.aloud },
    });
  });

  it("goes round everyone for a story, and comes back", () => {
    const friends = new Friends().goto("stair").turnTo("Tobin").pick("Call the roll");
    expect(friends.aloud).toBe('"Here," says Tobin. "Here," says Kesh. "Here," says Mira.');
    friends.do({ type: "sit-out", hero: "h3" }).pick("Run down").pay().pay();
    expect([friends.hands, friends.hero.name, friends.offers("Creep")]).toEqual([[4, 4, 5], "Tobin", true]);
  });

  it.each([
    [["success", "failure", "success"], "Nothing stirs."],
    [["failure", "mishap", "success"], "Something below has heard you."],
  ])("tests everyone, and needs half to succeed: %s", (outcomes, told) => {
    const friends = new Friends().goto("stair").pick("Creep");
    expect(deeds(friends, ...outcomes).map((deed) => deed.split(":")[0])).toEqual(["Mira", "Tobin", "Kesh"]);
    expect(friends.aloud).toBe(told);
  });
});

describe("a party's fight", () => {
  const MISSES = ["failure", "failure", "failure"];

  it("has each foe strike one hero an exchange, and the next hero in the next", () => {
    const friends = inTheTomb().do({ type: "summon", name: "rat" }).do({ type: "fight", creature: 1 });
    const exchange = () => deeds(friends, ...MISSES, "success", "success").slice(3);
    expect(exchange()).toEqual(["Mira: Defend against the ghoul", "Tobin: Defend against the rat"]);
    expect(exchange()).toEqual(["Tobin: Defend against the ghoul", "Kesh: Defend against the rat"]);
  });

  it("lets the Narrator aim a blow elsewhere, where other armour meets it", () => {
    const friends = inTheTomb();
    deeds(friends, ...MISSES);
    // Ph 20 and Dmg -12, against Kesh's padded coat.
    expect([friends.pick("Aim it at Kesh").rule("failure").owed, friends.hero.name]).toEqual([7, "Kesh"]);
  });

  it("lets heroes go in any order, but only once", () => {
    const friends = inTheTomb().rule("failure").turnTo("Kesh");
    expect(friends.rule("failure").turnTo("Mira").labels).toEqual(["Back to Tobin"]);
    expect(deeds(friends.pick("Back to"), "failure", "success")).toEqual([
      "Tobin: Attack the ghoul",
      "Mira: Defend against the ghoul",
    ]);
  });

  it("gives a mishap's free blow to whoever earned it, and names them aloud", () => {
    const friends = inTheTomb().rule("failure").rule("mishap");
    expect([friends.deed, friends.aloud]).toEqual([
      "Tobin: Defend against the ghoul",
      expect.stringMatching(/^Tobin, you miss/),
    ]);
  });

  it("takes a spell for one hero's attack only", () => {
    const friends = inTheTomb().rule("failure").pick("Cast a bolt").turnTo("Kesh");
    expect(deeds(friends, "failure", "success")).toEqual([
      "Kesh: Attack the ghoul",
      expect.stringMatching(/^Tobin: Cast a bolt/),
    ]);
    expect(friends.view.creatures[0].damage).toBe(5);
  });

  it("can have the last card overruled, though the turn has passed", () => {
    const friends = inTheTomb().play("1-moons");
    expect([friends.hero.name, friends.view.outcome]).toEqual(["Tobin", "failure"]);
    expect(friends.do({ type: "overrule", outcome: "success" }).view.creatures[0].damage).toBe(11);
  });

  it("gives every hero a free attack for surprise", () => {
    const friends = against("{}", "hero").try("Try for surprise", "success");
    expect(deeds(friends, ...MISSES, "failure").at(-1)).toBe("Mira: Attack the ghoul");
  });

  it("spares those who flee, and ends when the last is away", () => {
    const friends = inTheTomb().try(/^Flee$/, "success");
    expect(deeds(friends, "failure", "failure", "success", "success").slice(2)).toEqual([
      "Tobin: Defend against the ghoul",
      "Mira: Flee from the ghoul",
    ]);
    expect([friends.tabs[0], friends.view.range]).toEqual(["Got away", "melee"]);
    friends.try(/^Flee$/, "success").try(/^Flee$/, "success");
    expect(friends.view.range).toBe("near missile");
    expect(friends.rule("success").rule("success").view.site).toBe("stair");
  });

  it("tests each against fear, and lets one who ran come back", () => {
    const friends = against("{ fear: true }").rule("failure").rule("success").rule("success");
    expect([friends.tabs[0], friends.deed]).toEqual(["Got away", "Tobin: Attack the ghoul"]);
    expect(friends.turnTo("Mira").pick("Come back").tabs[0]).toBe("5 of 5 cards");
  });

  it("cuts a swallowed hero out when the foe drops", () => {
    const friends = against("{ swallows: true }");
    deeds(friends, ...MISSES, "failure", "failure");
    expect([friends.tabs[0], friends.deed]).toEqual(["Swallowed", "Tobin: Attack the ghoul"]);
    expect(friends.do({ type: "change", creature: 0, damage: 20 }).tabs[0]).toBe("5 of 5 cards");
  });

  it("has a paralysing foe keep to its victim, while the rest fight on", () => {
    const friends = against("{ paralysis: { minutes: 6, damage: 2 } }");
    deeds(friends, ...MISSES, "failure", "failure");
    expect(friends.rule("failure").rule("failure").deed).toBe("Mira owes 2 damage");
    expect(friends.waive().deed).toBe("Tobin: Attack the ghoul");
  });

  it("passes over the unconscious, who come round afterwards and can be tended once", () => {
    const friends = inTheTomb().fell("Mira");
    expect([friends.tabs[0], ...deeds(friends, "failure", "failure", "success")]).toEqual([
      "Unconscious",
      "Tobin: Attack the ghoul",
      "Kesh: Attack the ghoul",
      "Tobin: Defend against the ghoul",
    ]);
    expect(friends.do({ type: "calm" }).hands).toEqual([1, 5, 5]);
    expect(friends.turnTo("Kesh").try("first aid to Mira", "success").hands).toEqual([2, 5, 5]);
    expect(friends.offers("first aid")).toBe(false);
  });

  it("lets a cure rouse the unconscious", () => {
    const friends = inTheTomb()
      .fell("Mira")
      .turnTo("Kesh")
      .try(/cure.* on Mira/, "success");
    expect(friends.hands).toEqual([2, 5, 5]);
  });

  it("kills them all when the last one falls", () => {
    expect(inTheTomb().fell("Mira").fell("Tobin").fell("Kesh").status).toMatchObject({
      over: true,
      outcome: "all dead",
    });
  });

  it("takes in a latecomer from the next exchange, and passes over one who sits out", () => {
    const friends = inTheTomb().do({ type: "add-hero" }).do({ type: "sit-out", hero: "h2" });
    const order = deeds(friends, "failure", "failure", "success", ...MISSES).map((deed) => deed.split(":")[0]);
    expect(order).toEqual(["Mira", "Kesh", "Mira", "Mira", "Kesh", "Brannoch"]);
  });
});

describe("more of a party's rulings", () => {
  it("keeps a bonus to the hero who has it", () => {
    const friends = new Friends().do({ type: "bonus", amount: 2 });
    expect([friends.modifier, friends.turnTo("Tobin").modifier]).toEqual([2, 0]);
  });

  it("takes along one who sits out, and does them no harm", () => {
    const friends = new Friends().do({ type: "sit-out", hero: "h2" }).goto("stair").pick("Run down").pay().pay();
    expect([friends.hands, friends.owed, friends.scene.heroes]).toEqual([[4, 5, 4], 0, ["h1", "h2", "h3"]]);
  });

  it("lets only the first hero of an exchange change the range", () => {
    const friends = inTheTomb();
    expect([friends.offers("Close in"), friends.rule("failure").offers("Close in")]).toEqual([true, false]);
  });

  it("loses a swallowed hero when the rest flee", () => {
    const friends = inTheTomb();
    friends.state = structuredClone(friends.state);
    friends.named("Kesh").stance.swallowedBy = 0;
    expect(fleeAll(friends).tabs[2]).toBe("Dead");
  });

  it("brings the unconscious round with one card when the fight is fled", () => {
    const friends = fleeAll(inTheTomb().fell("Mira"));
    expect([friends.view.site, friends.hands]).toEqual(["stair", [1, 5, 5]]);
  });

  it("costs the patient a card when first aid goes wrong", () => {
    const friends = inTheTomb().do({ type: "wound", hero: "h1", damage: 1 }).pay().do({ type: "calm" });
    expect(friends.turnTo("Kesh").try("first aid to Mira", "mishap").hands).toEqual([3, 5, 5]);
  });
});

describe("what the table is shown of a party", () => {
  const bereaved = () => new Friends().goto("stair").pick("black font");

  it("recaps the scene, though a dead hero's tab is open", () => {
    const { state, world } = bereaved().turnTo("Mira");
    const { players, narrator } = dreamscape.views.recap(state, world.library);
    expect(players.at(-1).text).toContain("the party had come to the stair");
    expect(narrator[0]).toContain("Gate › Stair");
  });

  it("names the survivors' ending on the TV, and gives the dead nothing to carry back", () => {
    const friends = bereaved().goto("tomb").do({ type: "calm" });
    expect(friends.handout.ending).toBeNull();
    expect(friends.pick("Take the crown").handout.ending).toBe("Rich at last");
    expect(friends.view.ending.fates[0].carries).toEqual([]);
  });
});

describe("death", () => {
  it("is one hero's, and the rest go on with what they carried", () => {
    const friends = new Friends().try("Search", "success").goto("stair").pick("black font");
    expect([friends.tabs[0], friends.named("Mira").lost, friends.hero.name]).toEqual(["Dead", {}, "Tobin"]);
    friends.pick("Unlock").do({ type: "calm" }).pick("Take the crown");
    expect(friends.status.outcome).toBe("some dead, some rich-at-last");
  });

  it("comes to the unconscious with any wound, and the fight goes on", () => {
    const friends = inTheTomb().fell("Mira").do({ type: "wound", hero: "h1", damage: 1 });
    expect([friends.tabs[0], friends.deed]).toEqual(["Dead", "Tobin: Attack the ghoul"]);
  });

  it.each([
    ["together", (yaml) => yaml],
    ["alone", alone],
  ])("does not come of passing out with no foe near, nor does anyone move: %s", (_, change) => {
    const friends = new Friends({ edition: cryptWith(change) }).goto("stair").fell("Mira");
    expect([friends.view.site, friends.hands]).toEqual(["stair", [1, 5, 5]]);
  });

  it("ends a lone hero's game and nobody else's", () => {
    const friends = inTheTomb({ edition: cryptWith(alone) }).fell("Mira");
    expect(friends.tabs).toEqual(["Dead", "Gate", "Gate"]);
  });

  it("is woken from among friends, or at the start if all have fallen", () => {
    const friends = new Friends({ edition: cryptWith(waking) }).goto("stair").pick("black font");
    expect([friends.view.site, friends.hands, friends.named("Mira").lost]).toEqual([
      "stair",
      [5, 5, 5],
      { spirit: 1, reason: 1 },
    ]);
    friends.goto("tomb").fell("Mira").fell("Tobin").fell("Kesh");
    expect([friends.view.site, friends.hands, friends.named("Kesh").lost]).toEqual([
      "gate",
      [5, 5, 5],
      { spirit: 1, reason: 1 },
    ]);
    expect(gearOf(friends, "Mira")).toContain("sword");
  });
});
