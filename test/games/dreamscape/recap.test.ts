import { describe, expect, it } from "vitest";
import { Content } from "../../../src/games/dreamscape/content/content.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { Refusal } from "../../../src/util/refusal.js";
import { at, Night, PLAIN_HERO } from "../../support/night.js";
import { randomNarrator } from "../../support/random-play.js";

const beatsOf = ({ state, world }) => dreamscape.views.recap(state, world.library).players;
const wordsOf = (night) =>
  beatsOf(night)
    .map(({ title, text }) => `${title}: ${text}`)
    .join("\n");

/** Brings in a creature of the Narrator's own, and gives its key. */
function summon(night, name, more = {}) {
  night.do({ type: "summon", name, ...more });
  return night.scene.creatures.length - 1;
}

describe("the dream's recap", () => {
  it("tells a deed where it was done, under the creature's latest name", () => {
    const night = at("road", 2).rule("failure").try("Rob", "success").goto("cave");
    expect(wordsOf(night)).toMatch(/The Road: .*Ada set out to rob the peddler/);
    night.do({ type: "rename", what: "creature", id: "peddler", name: "Old Tom" });
    expect(wordsOf(night)).toContain("Ada set out to rob Old Tom");
  });

  it("quotes a place from a hero's past, which may be in any person", () => {
    const night = new Night({ hero: { past: { place: "the inn where you first worked" } } }).goto("friend");
    expect(beatsOf(night).at(-1).text).toMatch(/had come to “The inn where you first worked”/i);
  });

  it("tells a fight won, by the name that the foe had when the scene ended", () => {
    const night = at("cell");
    const creature = summon(night, "pike", { ph: 3 });
    night.do({ type: "change", creature, damage: 3 }).do({ type: "change", creature, name: "Old Jaws" }).goto("road");
    expect(wordsOf(night)).toContain("Ada brought down Old Jaws");
    expect(wordsOf(night)).not.toContain("pike");
  });

  it("names no hidden creature, standing or fallen", () => {
    const night = at("cell");
    const creature = summon(night, "lurker", { ph: 3, presence: "hidden" });
    expect(wordsOf(night)).not.toContain("lurker");
    expect(wordsOf(night.do({ type: "change", creature, damage: 3 }))).not.toContain("lurker");
  });

  it("calls a disguised find what the hero takes it for", () => {
    const night = at("road");
    const { items } = night.world.library.latest().content.manifest;
    const [id, { name, seems }] = Object.entries(items).find(
      ([, item]) => item.seems && item.name !== items[item.seems].name,
    );
    expect(wordsOf(night.give(id))).toContain(`Ada came by the ${items[seems].name}`);
    expect(wordsOf(night)).not.toContain(name);
  });

  describe("of a death by a card", () => {
    function swallowed(...between) {
      const night = new Night({ heroes: [PLAIN_HERO, { name: "Bo" }] }).goto("road");
      const creature = summon(night, "pike", { co: 30, ph: 30 });
      night.stack(["1-orbs", "2-orbs"]).do({ type: "strike", creature, strike: "swallow" });
      for (const command of between) night.do(command);
      return night.do({ type: "play", hero: "h1", card: "1-orbs" });
    }
    const DEATH = /The Road: .*Ada (died|met with death)/;

    it("waits until the table has heard it, and would tell it if it did not wait", () => {
      const night = swallowed({ type: "cut", hero: "h2" });
      expect(wordsOf(night)).not.toMatch(/died|death/);
      const state = structuredClone(night.state);
      for (const moment of state.dream.chronicle.flatMap(({ moments }) => moments)) moment.isTold = true;
      expect(wordsOf({ ...night, state })).toMatch(DEATH);
      expect(wordsOf(night.do({ type: "cut", hero: "h1" }))).toMatch(DEATH);
    });

    it("forgets it when the result is overruled", () => {
      const night = swallowed();
      expect(wordsOf(night)).toMatch(DEATH);
      expect(wordsOf(night.do({ type: "overrule", outcome: "success" }))).not.toMatch(/died|death/);
    });

    it("still tells it from a save that has no chronicle", () => {
      const night = swallowed();
      const state = structuredClone(night.state);
      delete state.dream.chronicle;
      expect(wordsOf({ ...night, state })).toContain("Ada met with death");
    });
  });

  it.each(["one", "two", "three"])("shows only pictures that the TV has, whatever the Narrator does (%s)", (seed) => {
    const night = new Night({ heroes: [PLAIN_HERO, { name: "Bo" }, { name: "Cy" }], seed });
    const narrator = randomNarrator(seed);
    const { opening } = night.world.library.latest().content.manifest;
    const shown = new Set([null, Content.of(night.world.library.latest()).pictureId(opening.picture)]);
    for (let step = 0; step < 250; step++) {
      shown.add(night.handout.picture);
      expect(beatsOf(night).filter(({ picture }) => !shown.has(picture))).toEqual([]);
      try {
        night.do(narrator(night.moves, night.view).command);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  });

  it("keeps the saved state from growing with the night", () => {
    const night = at("road");
    const sizeAfter = (scenes, from) => {
      for (let scene = from; scene < from + scenes; scene++)
        night
          .goto("cell")
          .goto("road")
          .do({ type: "give", name: `bell ${scene}` });
      return JSON.stringify(night.state.dream.chronicle).length;
    };
    expect(sizeAfter(12, 10)).toBeGreaterThan(sizeAfter(12, 30) * 0.9);
  });
});
