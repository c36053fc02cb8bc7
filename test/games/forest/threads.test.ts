import { describe, expect, it } from "vitest";
import { forest } from "../../../src/games/forest/index.js";
import { faultInWords } from "../../../src/util/faults.js";
import { partyOf } from "../../support/forest.js";
import { editionOf, plainTexts } from "../../support/plain-forest.js";

const NOTE = "A note for the Narrator.";

/** Meeting the need of the good bog leaves a plume, which the great bog asks about. Everything else is plain. */
function textsWith(asked = "plume") {
  const texts = plainTexts();
  texts["good-bog.ink"] = texts["good-bog.ink"].replaceAll("~ safe()", '~ safe()\n~ write_down("Plume")');
  texts["great-bog.ink"] = `${texts["great-bog.ink"].replace(
    NOTE,
    `${NOTE}
Ranger notices: A footprint.
The ranger notices: A second thing.
Bard notices: A tune.
{ written("${asked}"):
> The plume is admired.
~ one_easier("speed")
~ one_easier("speed")
~ one_harder("care")
}`,
  )}
=== epitaph ===
> The bog kept {fallen}.
-> END
=== afterword ===
> The plume took root.
-> END`;
  return texts;
}

const edition = editionOf(textsWith());
const party = (options) => partyOf(["ranger", "bard:ballad", "shaman:second-sight"], { edition, ...options });
const plumed = () => party().face("ranger", "force", "good");
const needsAt = (trek) => trek.needing("great").state.encounter.approaches.map(({ need }) => need);

describe("a thread", () => {
  it("changes a later card's words, and its needs by one rank at most", () => {
    const [trek, plain] = [plumed(), party()];
    expect([needsAt(trek), needsAt(plain)]).toEqual([
      [4, 3, 3, 2],
      [3, 3, 3, 3],
    ]);
    expect([trek.aloud, plain.aloud].map((aloud) => aloud.includes("plume"))).toEqual([true, false]);
  });

  it("is left by an item too", () => {
    const trek = party().give("rope").needing("good").do({ type: "bypass" });
    expect(trek.needing("great").aloud).toContain("plume");
  });

  it("is not left by a result that Second Sight takes back", () => {
    const trek = party().needing("good").try("ranger", "force").do({ type: "second-sight" });
    expect(trek.try("ranger", "speed").stand().needing("great").aloud).not.toContain("plume");
  });

  it("is a fault if it eases a skill that the card does not offer", () => {
    const texts = textsWith();
    texts["great-bog.ink"] = texts["great-bog.ink"].replace('one_harder("care")', 'one_harder("wits")');
    expect(() => editionOf(texts)).toThrow(/"wits" is not a skill of this card/);
  });

  it("is a fault if no card writes its word down", () => {
    expect(() => editionOf(textsWith("plum"))).toThrow(
      expect.objectContaining({
        faults: [expect.toSatisfy((fault) => /great-bog.*"plume"/.test(faultInWords(fault)))],
      }),
    );
  });
});

describe("what a character notices", () => {
  it("is on their own phone and the Narrator's console, and nowhere else", () => {
    const trek = party().needing("great");
    const heard = ["p1", "p2", "p3"].map((seat) => trek.phone(seat).notices.map(({ text }) => text));
    expect(heard).toEqual([["A footprint."], ["A tune."], []]);
    expect(trek.view.notices).toHaveLength(2);
    expect(JSON.stringify([trek.handout, trek.log, trek.phone("p3")])).not.toMatch(/footprint|tune/);
  });

  it("is kept from the fallen", () => {
    expect(party().withShades("ranger").needing("great").continue().phone("p1").notices).toEqual([]);
  });
});

it("marks whoever has faced the fewest cards, once someone has faced more", () => {
  const due = (trek) => trek.handout.party.flatMap(({ id, isDue }) => (isDue ? [id] : []));
  const trek = party();
  expect(due(trek)).toEqual([]);
  expect(due(trek.face("ranger", "speed", "good").face("bard", "speed", "good"))).toEqual(["shaman"]);
});

describe("the ending", () => {
  it("tells how each thread ended, who fell where, and what was carried home", () => {
    const trek = plumed()
      .give("potion")
      .withLife({ shaman: 1 })
      .face("shaman", "force", "great")
      .do({ type: "go-home" });
    expect(trek.aloud).toMatch(
      /The Healing Potion comes home with you\. The plume took root\. The bog kept the Shaman\.$/,
    );
  });

  it("says nothing of a thread that was never picked up, or of someone who was raised", () => {
    const trek = party().withLife({ shaman: 1 }).face("shaman", "force", "great").withLife({ shaman: 3 });
    expect(trek.do({ type: "go-home" }).aloud).not.toMatch(/plume|bog/);
  });

  it("lets each player keep a journal, and not before", () => {
    const trek = plumed();
    const cover = () => forest.views.journal(trek.state, "p2", trek.world.library);
    expect(cover()).toBeUndefined();
    trek.do({ type: "go-home" });
    expect(cover()).toEqual({ title: "fever", subtitle: expect.stringMatching(/'s journal/) });
    expect(trek.log.find(({ cue }) => cue?.lead)).toMatchObject({
      public: "You try force.",
      cue: { title: "good-bog" },
    });
  });
});
