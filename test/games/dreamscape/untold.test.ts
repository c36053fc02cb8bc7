import { describe, expect, it } from "vitest";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { playersLogAfter } from "../../support/logs.js";
import { Night, PLAIN_HERO } from "../../support/night.js";

const logOf = (night) => playersLogAfter(dreamscape, [night]).map(({ text }) => text);
const phoneOf = ({ state, world }, seat = "h1") => dreamscape.views.seat(state, seat, world.library);
const recapOf = ({ state, world }) =>
  dreamscape.views
    .recap(state, world.library)
    .players.map(({ text }) => text)
    .join(" ");

/** Ada has to avoid being swallowed, and the Narrator has cut to Bo. Her card fails, and she dies. */
function swallowedOffStage(spirit) {
  const ada = { ...PLAIN_HERO, abilities: { spirit } };
  const night = new Night({ heroes: [ada, { name: "Bo" }], cards: "phones" }).goto("road");
  night.do({ type: "summon", name: "the pike", co: 30, ph: 30 }).stack(["1-orbs", "2-orbs"]);
  night.do({ type: "strike", creature: night.scene.creatures.length - 1, strike: "swallow" });
  night.do({ type: "cut", hero: "h2" });
  const before = { strip: night.handout.heroes, sheet: phoneOf(night).sheet, entries: logOf(night).length };
  return { night, before, play: () => night.do({ type: "play", hero: "h1", card: "1-orbs" }) };
}

describe("a card played while the Narrator is cut away", () => {
  it.each([
    ["a death", 5],
    ["a real death", 1],
  ])("shows players nothing but the card until the story tells of %s", (_, spirit) => {
    const { night, before, play } = swallowedOffStage(spirit);
    play();
    expect(night.log.map(({ text }) => text)).toContain("Ada died");
    expect(logOf(night).slice(before.entries)).toEqual([
      expect.stringMatching(/^Ada: .*Road/),
      expect.stringMatching(/^Ada played the 1 of Orbs/),
    ]);
    expect(night.handout.heroes).toEqual(before.strip);
    expect(phoneOf(night)).toMatchObject({
      sheet: before.sheet,
      hand: { length: 2 },
      scene: { isOwn: false },
      asked: null,
    });
    expect(recapOf(night)).toContain("Of Ada, we have yet to hear the latest.");

    night.do({ type: "say", text: "A bell rings." });
    expect(logOf(night).slice(-2)).toEqual([expect.stringMatching(/^Bo: /), "A bell rings."]);

    const told = logOf(night).length;
    night.do({ type: "cut", hero: "h1" });
    const [heading, ...rest] = logOf(night).slice(told);
    expect(heading).toMatch(/^Ada: /);
    expect(rest.slice(0, night.handout.aloud.length + 1)).toEqual([...night.handout.aloud, "Ada died"]);
    expect(phoneOf(night).sheet.abilities.find(({ id }) => id === "spirit").score).toBe(spirit - 1);
  });

  it("keeps back the death that ends the game, until that hero's epilogue", () => {
    const { night, play } = swallowedOffStage(1);
    night.do({ type: "end", ending: night.view.stock.endings[0].id });
    play();
    expect(night.status.over).toBe(true);
    expect([night.handout.heroes[0].fate, logOf(night).includes("Ada died")]).toEqual([null, false]);
    night.do({ type: "epilogue", hero: "h1" });
    expect(night.handout.heroes[0].fate).not.toBeNull();
    const log = logOf(night);
    expect(log.slice(log.indexOf("Ada: the epilogue"))).toContain("Ada died");
  });

  it("still has its story told if dawn comes first", () => {
    const night = swallowedOffStage(5).play().do({ type: "dawn" });
    expect(night.aloud).toContain("It is warm and dark inside the pike");
    expect(logOf(night)).toContain("Ada died");
  });
});

it("gives players only the outcome that stands, however often it is changed", () => {
  const night = swallowedOffStage(5).night.do({ type: "cut", hero: "h1" }).play("1-orbs");
  const afterTheCard = () => logOf(night).slice(logOf(night).findIndex((text) => text.startsWith("Ada played")) + 1);
  const death = afterTheCard();
  expect(death).toContain("Ada died");
  night.do({ type: "overrule", outcome: "success" });
  expect(afterTheCard()).toEqual(["The jaws close on the place where you just were."]);
  night.do({ type: "overrule", outcome: "failure" });
  expect(afterTheCard()).toEqual(death);
});

describe("a hidden creature", () => {
  const playersSee = (night, from = 0) =>
    JSON.stringify([
      night.handout,
      phoneOf(night),
      dreamscape.rules.moves(night.state, { seat: "h1", host: false }, night.world.library),
      recapOf(night),
      logOf(night).slice(from),
    ]);
  const withTroll = (presence) => new Night({ cards: "phones" }).do({ type: "summon", name: "the troll", presence });

  it("can be brought in, and is first seen when the hero notices it", () => {
    const night = withTroll("hidden").do({ type: "fight", creature: 0, opening: "sneaking" });
    night.do({ type: "change", creature: 0, ph: 9, presence: "hidden" });
    expect(playersSee(night)).not.toMatch(/troll/i);
    expect(night.rule("success").aloud).toContain("you turn in time to face the troll");
    expect(night.handout.faces).toMatchObject([{ name: "The troll" }]);
  });

  it("joins a fight unseen, and is first seen when it strikes", () => {
    const night = withTroll("hidden").do({ type: "summon", name: "the imp" });
    night.do({ type: "fight", creature: 1 }).do({ type: "fight", creature: 0 }).rule("failure");
    expect(night.deed).toBe("Defend against the imp");
    expect(playersSee(night)).not.toMatch(/troll/i);
    expect(night.rule("success").deed).toBe("Defend against the troll");
    expect(night.handout.faces).toHaveLength(2);
  });

  it("leaves the TV in mid-fight, and is not named again until the Narrator shows it", () => {
    const night = withTroll().do({ type: "fight", creature: 0 });
    const from = logOf(night).length;
    night.do({ type: "change", creature: 0, presence: "hidden" });
    expect(phoneOf(night).asked.deed).toBe("Attack something unseen");
    for (const outcome of ["failure", "success", "failure", "success"]) {
      expect(playersSee(night.rule(outcome), from)).not.toMatch(/troll/i);
    }
    night.do({ type: "change", creature: 0, presence: "shown" });
    expect(night.handout.faces).toMatchObject([{ name: "The troll" }]);
  });

  it("is not given away by being struck down where it hides", () => {
    const night = withTroll("hidden").do({ type: "change", creature: 0, damage: 99 });
    expect(playersSee(night)).not.toMatch(/troll|dropped/i);
  });
});
