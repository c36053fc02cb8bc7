import { describe, expect, it } from "vitest";
import { BRUTE, fighting } from "../../support/fight.js";
import { at, Night } from "../../support/night.js";

const warningOn = (night, label) => night.view.prompt.options.find((option) => option.label.includes(label)).warning;
const road = (value) => at("road", value).rule("failure");

describe("a choice that would do harm", () => {
  it.each([
    ["Move on", () => at("prisoner", 5), "starts a fight: 53 damage a blow"],
    ["Move on", () => at("prisoner", 5).give("mail"), "starts a fight: 50 damage a blow"],
    ["Pick the padlock", () => at("prisoner", 8), "may start a fight: 53 damage a blow"],
    ["Move on", () => at("foe").pick("Speak to"), "starts a fight: 8 damage a blow"],
    ["Refuse", () => at("cave"), "starts a fight: 51 damage a blow"],
    ["Drink", () => at("fountain", 5), "starts a fight: 14 damage a blow"],
    ["Eat some fruit", () => at("forest", 5).give("fruit"), "starts a fight: 5 damage a blow"],
    ["Move on", () => at("forest", 5, { length: "book" }), "starts a fight: 5 damage a blow"],
    ["Move on", () => at("forest", 8), "may cost 5 damage"],
    ["Search the shelves", () => at("library"), "a mishap starts a fight"],
    ["Touch", () => at("library"), "may start a fight"],
    ["Knock", () => at("tower", 8), "starts a fight"],
    ["Move on", () => road(5), "provokes an attack"],
    ["Pet it", () => road(8), "costs 1 damage"],
    ["Read the headstones", () => at("graveyard", 1).pick("Look around"), "a mishap kills the hero"],
  ])("says so: %s, case %#", (label, arrive, warning) => {
    expect(warningOn(arrive(), label)).toBe(warning);
  });

  it.each([
    ["Pick the padlock", () => at("prisoner", 2)],
    ["Move on", () => at("forest", 5)],
    ["Offer it fruit", () => at("forest", 5).give("fruit")],
    ["Drink", () => at("fountain", 8)],
    ["Knock", () => at("tower", 2)],
  ])("is not confused with a harmless one: %s, case %#", (label, arrive) => {
    expect(warningOn(arrive(), label)).toBeNull();
  });

  it("is found out without changing the game", () => {
    const night = at("prisoner", 5);
    const before = structuredClone(night.state);
    warningOn(night, "Move on");
    expect(night.state).toEqual(before);
  });
});

describe("what is in hand", () => {
  it("is lost by closing in, which says so and is not the first option", () => {
    const night = fighting(BRUTE, { gear: ["sword", "shield"] });
    expect(night.view.prompt.options[0].label).not.toBe("Close in");
    expect(warningOn(night, "Close in")).toBe("loses the use of the sword and the shield");
    expect(night.try("Close in", "success").view.fight.inHand).toBe("no weapon");
  });

  it.each([
    ["bucket", "cot-leg"],
    ["cot-leg", "bucket"],
  ])("is the cot leg, with the bucket for a shield, after finding the %s first", (...gear) => {
    const night = fighting(BRUTE, { gear });
    expect(night.view.fight.inHand).toBe("the cot leg (+2) and the bucket (shield 1)");
    expect(warningOn(night, "Use the bucket")).toBe("leaves no shield");
    expect(night.rule("failure").rule("failure").owed).toBe(12 + 2 - 1);
  });
});

describe("a scene that an unplanned fight interrupts", () => {
  const ambushed = (night) =>
    night.do({ type: "summon", ...BRUTE, ph: 1 }).do({ type: "fight", creature: night.scene.creatures.length - 1 });

  it.each([
    ["won", (night) => night.rule("success").rule("success")],
    ["fled", (night) => night.pick("Flee").rule("success").rule("success")],
    ["called off", (night) => night.do({ type: "calm" })],
  ])("goes on from where it was, once the fight is %s", (_, end) => {
    const night = end(ambushed(at("road", 2)));
    expect(night.deed).toBe("Notice the traveller early");
    expect(night.rule("failure").aloud).toContain("It is a peddler");
  });

  it("keeps its place through a spell", () => {
    const night = at("road", 2, { hero: { codes: { spirit: "A" } } }).do({ type: "wound", damage: 1 });
    ambushed(night.pay()).try("Cast a cure", "success").do({ type: "calm" });
    expect(night.rule("failure").aloud).toContain("It is a peddler");
  });

  it("leaves it to the story if the foe is the story's own", () => {
    const night = at("road", 2).do({ type: "fight", creature: 0 }).do({ type: "calm" });
    expect([night.deed, night.offers("Look over the goods")]).toEqual([null, true]);
  });
});

it.each([
  [true, /porridge has been eaten/, "Dead until dawn", /alive/],
  [false, /not a mark on the body/, "Dead", /Dead in the cell/],
])("tells one fate on the TV and the console, when losses fade is %s", (lossesFade, epilogue, fate, carries) => {
  const night = new Night({ lossesFade }).do({ type: "lose", ability: "spirit", points: 5 }).do({ type: "epilogue" });
  expect(night.aloud).toMatch(epilogue);
  expect(night.handout.heroes[0].fate).toBe(fate);
  expect(night.view.ending.fates[0].carries[0]).toMatch(carries);
});
