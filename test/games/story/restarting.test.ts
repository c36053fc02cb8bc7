import { expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { story } from "../../../src/games/story/index.js";

function worldOf(hash, ink) {
  const edition = {
    ...story.content.compile({ name: "tale", story: "tale.ink", texts: { "tale.ink": ink }, pictures: {} }),
    hash,
    game: story.id,
  };
  return { chance: Chance.seeded("lost"), library: libraryOf(edition) };
}

/** What is read on restarting, when the first choice has been made and the story has since been edited so. */
function restarted(ink, edit = (same) => same) {
  const [before, after] = [worldOf("lost", ink), worldOf("latest", edit(ink))];
  const { state } = story.rules.play(
    story.rules.begin(story.rules.readyMade, before).state,
    { type: "choose", choice: 0 },
    before,
  );
  return story.rules
    .restartLost(state, (hash) => hash === "lost", after)
    .passage.map(({ text }) => text)
    .join(" ");
}

const MARKET = `VAR gold = 10
VAR name = "nobody"
VAR lit = false
VAR next = -> home
LIST pack = (map), rope, lamp
~ lit = true
* [Shop]
  ~ gold = 2.5
  ~ name = "Ann"
  ~ lit = false
  ~ next = -> inn
  ~ pack += (rope, lamp)
  ~ pack -= map
  -> road
=== road ===
{name} has {gold} gold, {lit: a light|no light}, and {LIST_COUNT(pack)} of {LIST_COUNT(LIST_ALL(pack))}: {pack}.
<- next
* [Rest] -> END
=== home ===
Home is near.
-> DONE
=== inn ===
An inn is near.
-> DONE`;

it("keeps numbers, text, lists and diverts, and what was put back to its first value", () => {
  expect(restarted(MARKET)).toBe("Ann has 2.5 gold, no light, and 2 of 3: rope, lamp. An inn is near.");
});

it.each([
  ["a variable that has gone", (ink) => ink.replaceAll("name", "who"), "nobody has 2.5 gold"],
  ["one of another kind", (ink) => ink.replace("gold = 10", 'gold = "no"'), "Ann has no gold"],
  ["a list's item that has gone", (ink) => ink.replaceAll("rope", "cord"), "1 of 3: lamp."],
  ["a list's old order", (ink) => ink.replace("(map), rope, lamp", "lamp, axe, rope, (map)"), "2 of 4: lamp, rope."],
  ["a divert to a knot that has gone", (ink) => ink.replace(/\binn\b/g, "barn"), "Home is near."],
])("leaves behind %s", (_, edit, words) => {
  expect(restarted(MARKET, edit)).toContain(words);
});

it("goes back to first values if the others would end the story", () => {
  const ink =
    "VAR been = false\n* [In] -> cave\n=== cave ===\n{been: -> END}\n~ been = true\nIt drips.\n* [Out] -> END";
  expect(restarted(ink)).toBe("It drips.");
});

it("goes back to first values if ink's save cannot be read", () => {
  const world = worldOf("latest", MARKET);
  const state = { ...story.rules.begin(story.rules.readyMade, world).state, knot: "road", saved: "{" };
  expect(story.rules.restartLost(state, () => true, world).passage[0].text).toContain("nobody has 10 gold");
});
