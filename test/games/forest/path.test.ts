import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { playersOf, Trek } from "../../support/forest.js";

const STRIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const laying = (setup = {}) => new Trek({ players: playersOf(["ranger", "thief"]), quest: "fever", ...setup });
const laid = (trek, ...steps) => steps.reduce((table, step) => table.do({ type: "lay", step }), trek);
const openSteps = (trek) => trek.offered("lay").map(({ step }) => step);

/** The quest's place, each card's and the Post's. Each is one stride from the last, and so shares an edge with it. */
function placesOf(path) {
  const places = [[0, 0]];
  for (const step of path) places.push(places.at(-1).map((at, axis) => at + STRIDES[step][axis]));
  return places.map(String);
}

describe("the path", () => {
  it("may start from any edge of the quest", () => {
    expect(openSteps(laying())).toEqual(["north", "east", "south", "west"]);
  });

  it("never lays a card on another, or on the quest", () => {
    const trek = laid(laying(), "north", "east", "south");
    expect(openSteps(trek)).toEqual(["east", "south"]);
    expect(() => laid(trek, "west")).toThrow("not among the moves");
  });

  // These seven steps ring the place to the north of the last card.
  const RING = ["north", "north", "east", "east", "south", "south", "west"];

  it("cannot be laid into a corner", () => {
    expect(openSteps(laid(laying(), ...RING))).toEqual(["south"]);
  });

  it("may end in a corner, since nothing follows the Post", () => {
    expect(openSteps(laid(laying(), "east", ...RING))).toContain("north");
  });

  it("can be taken back a card at a time", () => {
    expect(laying().offers("unlay")).toBe(false);
    expect(laid(laying(), "north", "east").do({ type: "unlay" }).state.path).toEqual(["north"]);
  });

  it("ends with the Finishing Post, and is face down until the party sets out", () => {
    const trek = laid(laying(), ...Array(8 + 1).fill("east"));
    expect([openSteps(trek), trek.state.turned]).toEqual([[], 0]);
    for (const card of trek.cardsAhead) expect(JSON.stringify(trek.handout)).not.toContain(card);
    expect(trek.continue().state.turned).toBe(1);
  });

  it("cannot be changed once the party has set out", () => {
    expect(laying().continue().continue().offers("unlay")).toBe(false);
  });

  it("however it is begun by hand, can be finished, by hand or at random, without crossing itself", () => {
    const paths = fc.record({
      seed: fc.nat().map(String),
      players: fc.integer({ min: 2, max: 6 }),
      turns: fc.array(fc.nat(), { maxLength: 21, size: "max" }),
    });
    const isSound = ({ turns, ...setup }) => {
      const trek = laying({ ...setup, difficulty: "hard" });
      const whole = trek.cardsAhead.length + 1;
      for (const turn of turns.slice(0, whole)) {
        const steps = openSteps(trek);
        expect(steps).not.toEqual([]);
        laid(trek, steps[turn % steps.length]);
      }
      const begun = trek.state.path;
      const { path } = trek.continue().state;
      expect(path.slice(0, begun.length)).toEqual(begun);
      expect([path.length, new Set(placesOf(path)).size]).toEqual([whole, whole + 1]);
    };
    fc.assert(fc.property(paths, isSound), { seed: 825, numRuns: 60 });
  });
});

describe("the side of arrival", () => {
  it.each([
    ["north", "south"],
    ["east", "west"],
    ["south", "north"],
    ["west", "east"],
  ])("for a party walking %s is the %s", (step, side) => {
    expect(laid(laying(), step).continue().continue().state.encounter.side).toBe(side);
  });

  it("follows each bend in the path", () => {
    const trek = laid(laying(), "north", "east", "south").continue();
    const sides = [1, 2, 3].map(() => trek.continue().do({ type: "walk-past" }).state.encounter.side);
    expect(sides).toEqual(["south", "west", "north"]);
  });

  it("chooses the paragraph, together with the skill", () => {
    const careWalking = (step) => laid(laying(), step).continue().meet("crossroads").attempt("ranger", "care");
    const [suited, ...others] = ["south", "north", "east", "west"].map(careWalking);
    expect([suited.aloud, suited.continue().stand().mark]).toEqual(["You try care.", "safe"]);
    for (const other of others) {
      expect([other.aloud, other.continue().mark]).toEqual(["You try care from the wrong side.", "failed"]);
    }
  });

  it("lets a skill that suits beat a stronger one that does not", () => {
    const fromTheWest = (skill) => laid(laying(), "east").continue().meet("crossroads").try("thief", skill).stand();
    expect([fromTheWest("speed").rank, fromTheWest("speed").mark]).toEqual(["Good", "safe"]);
    expect([fromTheWest("guile").rank, fromTheWest("guile").mark]).toEqual(["Great", "failed"]);
  });
});
