import { describe, expect, it } from "vitest";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { Night, PLAIN_HERO } from "../../support/night.js";

const seatOf = ({ state, world }, seat) => ({
  ...dreamscape.views.seat(state, seat, world.library),
  moves: dreamscape.rules.moves(state, { seat, host: false }, world.library),
});
const heard = ({ log }) => log.flatMap((entry) => entry.public ?? []).join("\n");

/** Ada is fighting her rival when the spotlight goes to Bram. */
function cutAwayInMidFight() {
  const night = new Night({
    heroes: [PLAIN_HERO, { name: "Bram", past: { friend: "Zed", rival: "Yara" } }],
    cards: "phones",
  });
  return night.goto("foe").pick("Attack").stack(["1-orbs", "2-orbs", "3-orbs"]).pick("Cut to Bram");
}

describe("a hero out of the spotlight", () => {
  it("is asked for their own card, with the names from their own past", () => {
    const night = cutAwayInMidFight();
    const seat = JSON.stringify(seatOf(night, "h1"));
    expect(seat).toContain("Cressida");
    expect(seat).not.toMatch(/Zed|Yara/);
  });

  it("may play the card that was due, and no more until the Narrator cuts back", () => {
    const night = cutAwayInMidFight();
    night.do(seatOf(night, "h1").moves[0].command);
    expect(seatOf(night, "h1")).toMatchObject({ asked: null, scene: { aloud: night.handout.aloud } });
    expect(seatOf(night, "h1").moves.filter(({ command }) => command.type !== "suggest")).toEqual([]);
    expect(night.view.tabs[0].pending).toBe("has played a card");
    expect(heard(night)).not.toContain("You miss");

    night.pick("Cut to Ada");
    expect(night.aloud).toBe("You miss Cressida.");
    expect(heard(night)).toContain("You miss Cressida.");
    expect(seatOf(night, "h1").asked.deed).toBe("Defend against Cressida");
  });

  it("does not have their card overruled in place of the spotlight hero's", () => {
    const night = cutAwayInMidFight().pick("floor grate").play("1-moons");
    night.do(seatOf(night, "h1").moves[0].command);
    expect(() => night.do({ type: "overrule", outcome: "mishap" })).toThrow(/not an action of this hero's/);
  });

  it("keeps an ending from the TV until the Narrator cuts to it", () => {
    const night = cutAwayInMidFight().do({ type: "end", hero: "h1", ending: "free" });
    expect(night.handout.heroes[0].fate).toBeNull();
    expect(night.pick("Cut to Ada").handout.heroes[0].fate).toBe("Free");
    expect(night.pick("Cut to Bram").offers("Cut to Ada")).toBe(false);
  });

  it("is shown nothing of a scene that the table has yet to hear", () => {
    const night = new Night({ heroes: 2, cards: "phones" }).do({ type: "goto", hero: "h2", site: "road", value: 1 });
    expect(seatOf(night, "h2").scene.title).toBe(night.handout.heading);
    expect(heard(night)).not.toMatch(/road/i);
    expect(seatOf(night.pick("Cut to Tobin"), "h2").scene.title).toBe("The Road");
  });
});
