import { expect, it } from "vitest";
import { forest } from "../../../src/games/forest/index.js";
import { partyOf } from "../../support/forest.js";
import { playersLogAfter } from "../../support/logs.js";
import { cardNeeding } from "../../support/plain-forest.js";

const logOf = (trek) => playersLogAfter(forest, [trek]).map(({ text }) => text);
const verdictsIn = (trek) => logOf(trek).flatMap((text) => /is (not |more than )?enough$/.exec(text)?.[0] ?? []);

/** The result waits, since the party has Second Sight to answer it with. */
function failedAttempt() {
  const trek = partyOf(["shaman:second-sight", "ranger"]).needing("legendary", "guile").try("shaman", "guile");
  expect(verdictsIn(trek)).toEqual(["is not enough"]);
  return trek;
}

it("gives players only the result that the Narrator has ruled", () => {
  const trek = failedAttempt();
  const [missed] = trek.handout.aloud;
  expect(logOf(trek)).toContain(missed);
  trek.do({ type: "decree", margin: "met" }).do({ type: "decree", margin: "beaten" });
  expect(verdictsIn(trek)).toEqual(["is more than enough"]);
  expect(logOf(trek)).not.toContain(missed);
});

it.each([
  { type: "walk-past" },
  { type: "dare", character: "shaman", skill: "guile", rank: 2 },
  { type: "replace", encounter: cardNeeding("fair") },
])("takes back a result that $type has done away with", (command) => {
  expect(verdictsIn(failedAttempt().do(command))).toEqual([]);
});

it("keeps what Second Sight foresaw, which is part of the story, when the next try is ruled on", () => {
  const trek = failedAttempt().do({ type: "recharge", character: "shaman", uses: 2 });
  trek.do({ type: "second-sight" }).try("shaman", "guile");
  trek.do({ type: "decree", margin: "met" });
  expect(verdictsIn(trek)).toEqual(["is not enough", "is enough"]);
  expect(logOf(trek).join()).toContain("It has not happened");
});
