import { describe, expect, it } from "vitest";
import { Friends } from "../../support/crypt.js";
import { fullCatalog } from "../../support/every-game.js";

const edition = fullCatalog.edition("overslept");
const TOWN = ["market", "mill", "belfry", "hall", "lane", "meadow"];

const party = (heroes = 3) => new Friends({ edition, heroes });
const endings = (friends) => friends.state.dream.heroes.map(({ ending }) => ending?.id);

/** Gives every hero's card the same result. */
function everyone(friends, outcome) {
  for (const _ of friends.state.dream.heroes) friends.rule(outcome);
  return friends;
}

/** On the weir with the crank, having left the town at this hour. The first site is reached at six. */
function leavingAt(hour, friends = party()) {
  for (const site of TOWN.slice(0, hour - 5)) friends.goto(site);
  return everyone(friends.give("crank").goto("weir"), "success");
}

const wakeKeeper = (friends) => friends.pick("Go in to").pick("one drop").pick("Follow her");
const blame = (friends, answer = "Say nothing") => friends.pick("Wait for the town").pick(answer);

describe("the clock", () => {
  it("takes an hour for a new site, and none for passing through an old one", () => {
    const friends = party().goto("market").goto("mill");
    expect(friends.aloud).toContain("Seven strikes");
    friends.goto("market");
    expect(friends.view.site).toBe("hall");
    expect(friends.aloud).toContain("Eight o'clock");
  });

  it("opens the way to the weir at nine, and leaves no other at eleven", () => {
    const friends = party();
    const offered = TOWN.map((site) => friends.goto(site).offers("go up to the weir"));
    expect(offered).toEqual([false, false, false, true, true, false]);
    expect(friends.pick("Move on").view.site).toBe("weir");
  });

  it("spares an hour for those who guess what Eel Lane is listening for", () => {
    const pastThePike = () => party().goto("lane").try("washing lines", "success");
    expect(pastThePike().pick("rent collector").goto("mill").aloud).toContain("Seven strikes");
    expect(everyone(pastThePike().pick("Carry them"), "success").goto("mill").aloud).toContain("Eight o'clock");
  });
});

describe("the weir", () => {
  it.each([
    [9, 3],
    [10, 2],
    [11, 1],
  ])("for a party that sets out at %i, goes at mistake %i", (hour, mistakes) => {
    const friends = leavingAt(hour);
    for (let made = 0; made < mistakes; made++) everyone(friends.pick("meadow gate"), "failure");
    expect(endings(blame(friends.pick("off the wall")))).toEqual(["flood", "flood", "flood"]);
  });

  it("offers the river gate only before noon, and with the keeper awake", () => {
    const offered = [leavingAt(10), wakeKeeper(leavingAt(10)), wakeKeeper(leavingAt(11))];
    expect(offered.map((friends) => friends.offers("Wind the river gate"))).toEqual([false, true, false]);
  });

  it("is a degree easier to wind for the crank, the tallow and each failed try", () => {
    const friends = wakeKeeper(leavingAt(10).give("tallow")).pick("river gate");
    expect(friends.action).toBe("daunting Strength");
    expect(everyone(friends, "failure").pick("river gate").action).toBe("challenging Strength");
    expect(endings(blame(everyone(friends, "success")))).toEqual(["dry", "dry", "dry"]);
  });

  it("lets a party that gave up on the keeper go back and wake her", () => {
    const friends = leavingAt(10).pick("Go in to").pick("Let her lie").pick("Go back in").pick("Follow her");
    expect(friends.offers("Wind the river gate")).toBe(true);
  });

  it("drowns a hero who fails at the pin, and opens the gate for the rest", () => {
    const friends = everyone(leavingAt(11).pick("town gate"), "failure");
    blame(friends.turnTo("Mira").try("knock out the pin", "failure"));
    expect(endings(friends)).toEqual(["dead", "lane", "lane"]);
  });

  it("drowns nobody if the pike has been unhooked", () => {
    const friends = party().goto("lane").try("take out the hooks", "success");
    everyone(leavingAt(10, friends).pick("meadow gate"), "failure");
    blame(friends.try("knock out the pin", "failure"));
    expect(endings(friends)).toEqual(["barley", "barley", "barley"]);
  });
});

it("gives six heroes epilogues with no line in common", () => {
  const friends = blame(everyone(leavingAt(10, party(6)).pick("meadow gate"), "success"), "Say that it was you");
  const lines = friends.state.dream.heroes.flatMap(({ ending }) => ending.epilogue);
  expect(lines.length).toBeGreaterThanOrEqual(12);
  expect(new Set(lines).size).toBe(lines.length);
});
