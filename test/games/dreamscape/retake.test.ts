import { describe, expect, it } from "vitest";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { playersLogAfter } from "../../support/logs.js";
import { at, PLAIN_HERO } from "../../support/night.js";

const overrule = (outcome, hero) => ({ type: "overrule", outcome, hero });
const FAILED = "You are in the keyhole up to the shoulder";
const OPENED = "The shackle swings open";

/** Ada has failed to pick the padlock of a friendly giant. */
const failed = () =>
  at("prisoner", 2, { heroes: [PLAIN_HERO, { name: "Bo" }] })
    .pick("Pick the padlock")
    .play("1-orbs");

const playersLog = ({ state, log }) =>
  playersLogAfter(dreamscape, [{ state, log }])
    .map(({ text }) => text)
    .join("\n");

describe("a result that other steps have followed", () => {
  it("can be changed, and keeps those that still fit", () => {
    const night = failed().give("sword").do({ type: "rename", what: "creature", id: "giant", name: "ogre" });
    expect(night.view.lastCard).toMatchObject({ outcome: "failure", since: 2 });
    night.do(overrule("success"));
    expect([night.count("sword"), night.offers("Ask about the openings")]).toEqual([1, true]);
    expect(night.aloud).toMatch(new RegExp(`${OPENED}.*The ogre beams`));
    expect(night.notes).toMatch(/Kept, from after the card: .*sword.*Renamed/);
  });

  it("sets aside a choice that is no longer on offer, and takes no other in its place", () => {
    const night = failed().pick("Speak to him").do(overrule("success"));
    expect(night.notes).toContain("Set aside, since it no longer follows: Ada: Speak to him.");
    expect(night.aloud).not.toContain("Prickly");
  });

  it("keeps a choice that has moved in the list, and tells the new outcome ahead of it", () => {
    const night = at("fountain", 8).pick("study the water").play("1-swords").pick("Try to carry some away");
    night.do(overrule("success"));
    expect(night.aloud).toMatch(/DRINK, AND BE MENDED.*wet hands/);
  });

  it("keeps another hero's journey just as it was, and brings the changed scene back to the TV", () => {
    const night = failed().do({ type: "cut", hero: "h2" }).do({ type: "drift" });
    const { scene } = night;
    night.do(overrule("success", "h1"));
    expect([night.hero.name, night.aloud]).toEqual(["Ada", expect.stringContaining(OPENED)]);
    expect(night.do({ type: "cut", hero: "h2" }).scene).toEqual({ ...scene, justArrived: false });
  });

  it("leaves only the outcome that stands in the players' log, each line once", () => {
    const night = failed().do({ type: "say", text: "The lock has beaten you." });
    night.do({ type: "lose", ability: "agility" });
    night.do({ type: "cut", hero: "h2" }).do({ type: "cut", hero: "h1" });
    const times = (words) => playersLog(night).split(words).length - 1;
    const told = () => [FAILED, "The lock has beaten you", OPENED, "lost 1 Agility", "played the 1 of Orbs"].map(times);
    expect(told()).toEqual([1, 1, 0, 1, 1]);
    night.do(overrule("success"));
    expect(told()).toEqual([0, 0, 1, 1, 1]);
    night.do(overrule("failure"));
    expect(told()).toEqual([1, 0, 0, 1, 1]);
  });

  it("can be changed after a save", () => {
    const night = failed().pick("Move on");
    night.state = dreamscape.rules.schemas.state.parse(JSON.parse(JSON.stringify(night.state)));
    night.do(overrule("success"));
    expect([night.isFighting, night.isLeaving]).toEqual([false, true]);
  });

  it("is final once another card has been played", () => {
    const night = failed().do({ type: "wound", damage: 1 }).pay();
    expect(night.view.lastCard).toBeNull();
    expect(() => night.do(overrule("success"))).toThrow(/Undo back to their card/);
  });
});
