import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { Content } from "../../../src/games/dreamscape/content/content.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { catalog } from "../../support/catalog.js";
import { sliceOf } from "../../support/long.js";
import { at, Night, PLAIN_HERO } from "../../support/night.js";
import { serve } from "../../support/server.js";

const edition = catalog.edition("dreamscape");
const SITES = Object.keys(Content.of(edition).manifest.sites);
const pair = (setup) => new Night({ heroes: [PLAIN_HERO, { name: "Bram" }], ...setup });
const killed = (night) =>
  night.do({ type: "summon", name: "wolf" }).pick("Attack").do({ type: "wound", damage: 99 }).pay();

describe("the party", () => {
  it("is three ready-made heroes with five cards each, unless set-up says otherwise", () => {
    const { heroes } = new Night({ heroes: undefined }).state.dream;
    expect(heroes.map(({ hand }) => hand.length)).toEqual([5, 5, 5]);
  });

  it("is one to six", () => {
    expect(new Set(new Night({ heroes: 6 }).state.dream.heroes.map(({ name }) => name)).size).toBe(6);
    expect(() => new Night({ heroes: 7 })).toThrow(/at most 6/);
    expect(() => new Night({ heroes: [] })).toThrow(/at least 1/);
  });

  it("gives a blank hero a name, a past with no foes, and ordinary abilities", () => {
    const { hero } = new Night({ heroes: [{ name: "", past: { friend: " " } }] });
    const { foes, ...past } = hero.past;
    expect([hero.name, ...Object.values(past)].filter(Boolean)).toHaveLength(6);
    expect(foes).toBe("");
    expect(new Set(Object.values(hero.abilities))).toEqual(new Set([5]));
  });

  it("takes a hand size for the night over what quests have earned", () => {
    expect(new Night({ hero: { quests: 2 } }).hero.hand).toHaveLength(3);
    expect(new Night({ hero: { quests: 2 }, handSize: 6 }).hero.hand).toHaveLength(6);
  });

  it("comes to the next night with its own hand size", () => {
    const { state } = new Night({ hero: { quests: 29 }, handSize: 4 });
    expect(
      dreamscape.parties.setup(edition, dreamscape.parties.of(state, libraryOf(edition))).places[0].sheet.handSize,
    ).toBe(9);
  });
});

describe("the opening", () => {
  it("briefs the Narrator and warns of a small hand, while the TV shows only its title", async () => {
    const server = await serve();
    const { view, links } = await server.create({ setup: { heroes: [{ name: "Ada", quests: 0 }] } });
    expect(view.briefing.lines[0].text).toContain("dream");
    expect(view.briefing.warnings[0]).toContain("cannot win");
    expect((await server.get(links.handout)).text).not.toContain("They took you");
  });

  it("puts the prologue on the TV, or the Narrator's own, and then the first cell", async () => {
    const server = await serve();
    const tv = async (table) => (await server.get(table.links.handout)).text;
    expect(await tv(await server.act(await server.create(), { type: "prologue" }))).toContain("They took you");
    const own = await server.act(await server.create(), { type: "prologue", text: "You were arrested at lunch." });
    expect(await tv(own)).toContain("You were arrested at lunch.");
    expect(await tv(await server.act(own, own.moves[0].command))).toContain("The Cell");
  });
});

describe.each(SITES)("the site %s", (site) => {
  /** What three heroes with one past hear on first coming here, and what the last hears on coming back. */
  const visits = () => {
    const night = new Night({ heroes: ["Ada", "Bram", "Cato"].map((name) => ({ ...PLAIN_HERO, name })) });
    const first = ["h1", "h2", "h3"].map((hero) => {
      night.do({ type: "cut", hero });
      return (night.view.site === site ? night : night.goto(site, 1)).handout.aloud;
    });
    return { first, again: night.goto(site, 1).handout.aloud };
  };

  it("reads each of them an arrival of their own", () => {
    expect(new Set(visits().first.map(([text]) => text)).size).toBe(3);
  });

  it("notices a return", () => {
    const { first, again } = visits();
    expect(again.filter((line) => !first.flat().includes(line))).not.toEqual([]);
  });

  it("has notes on what is going on, how to play it, and stalling", () => {
    const leads = at(site, 1).view.guide.map(({ lead }) => lead);
    expect(leads.join()).toMatch(/(?=.*What is going on)(?=.*Play)(?=.*If they stall)/);
  });

  it("has a picture, and can be read in the book with nothing raw in it", () => {
    const page = dreamscape.views.book(edition).sites.find(({ id }) => id === site);
    const texts = [...page.guide, ...page.sections.flatMap(({ entries }) => entries)].map(({ text }) => text);
    expect(page.picture).not.toBeNull();
    expect(page.sections[0].entries.filter(({ instead }) => instead).length).toBeGreaterThan(2);
    expect(texts.filter((text) => /[{}~\uE000]|->|==|\w_\w/.test(text))).toEqual([]);
  });
});

describe("a Short night", () => {
  it("leads every card to the Crystal Ball from a hero's fifth scene on", () => {
    const ways = (night) => night.view.chart.ways.map(({ site }) => site);
    const fourth = (length) => new Night({ length }).goto("road").goto("road").goto("fountain", 7);
    expect(ways(fourth("short"))).toEqual(["tower", "prisoner"]);
    expect(fourth("short").goto("fountain", 7).pick("Move on").play("9-moons").at).toBe("crystal-ball 9");
    expect(ways(fourth("evening").goto("fountain", 7))).toEqual(["tower", "prisoner"]);
  });
});

describe("an Evening", () => {
  it("leads three more card values to the Crystal Ball with each scene, from a hero's seventh", () => {
    const night = new Night();
    const spans = Array.from({ length: 9 }, () => night.goto("road").view.chart.ways).map(
      (ways) => ways.find(({ site }) => site === "crystal-ball")?.span,
    );
    expect(spans.slice(4)).toEqual([undefined, "1-3", "1-6", "1-9", "1-10"]);
  });

  it.each([
    ["evening", "Still a prisoner"],
    ["book", undefined],
  ])("and not the book, makes a second refusal final: %s", (length, fate) => {
    const night = new Night({ length });
    const refused = () =>
      night
        .goto("crystal-ball")
        .pick("Lay hands")
        .waive()
        .try("mind on it", "success")
        .waive()
        .try("own up", "failure");
    expect(refused().view.ending).toBeNull();
    expect(refused().view.ending?.fates[0].fate).toBe(fate);
  });
});

describe("the end of the night", () => {
  it("comes when every hero is free or really dead", () => {
    const night = pair().do({ type: "end", ending: "free" });
    expect([night.status.over, night.labels]).toEqual([false, ["Cut to Bram"]]);
    night.pick("Cut to Bram").do({ type: "lose", ability: "spirit", points: 5 });
    expect([night.status.outcome, night.moves]).toEqual(["some dead, some free", []]);
  });

  it("waits for a hero who sits out, and offers to bring them back or to call dawn", () => {
    const night = pair().do({ type: "sit-out", hero: "h2" }).do({ type: "end", ending: "free" });
    expect([night.status.over, night.labels, night.view.runningLong]).toEqual([false, ["Bring Bram back in"], true]);
    expect(night.do({ type: "dawn" }).status.outcome).toBe("some captive, some free");
  });

  it("gives each hero still dreaming one last plea at dawn, even out of a fight", () => {
    const night = pair().goto("road", 8).rule("failure").pick("Attack").do({ type: "dawn" });
    night.try("own up", "success").pick("Cut to Bram").try("own up", "failure");
    expect(night.view.ending.fates.map(({ name, fate }) => `${name}: ${fate}`)).toEqual([
      "Ada: Free",
      "Bram: Still a prisoner",
    ]);
  });

  it("is suggested once an Evening has had 11 scenes for each hero, and never by the book", () => {
    const after = (scenes, length) => {
      const night = pair({ length });
      for (let played = 2; played < scenes; played++) night.goto("fountain", 7);
      return night;
    };
    expect([21, 22].map((scenes) => after(scenes, "evening").view.runningLong)).toEqual([false, true]);
    expect([after(22, "evening").do({ type: "dawn" }), after(60, "book")].map(({ view }) => view.runningLong)).toEqual([
      false,
      false,
    ]);
  });

  it("gives everyone an epilogue, a hero who sat out too", () => {
    const night = pair().do({ type: "sit-out", hero: "h2" }).do({ type: "dawn" }).try("own up", "success");
    expect(night.do({ type: "epilogue", hero: "h1" }).aloud).toMatch(/Ada.*Stealing a goose/);
    expect(night.do({ type: "epilogue", hero: "h2" }).aloud).toContain("Bram");
  });

  it("lists lost points as carried back, or as fading if set-up said so", () => {
    const carried = (setup) =>
      killed(new Night(setup)).do({ type: "end", ending: "free" }).view.ending.fates[0].carries;
    expect(carried()).toContain("For good: Reason 4 (was 5), Spirit 4 (was 5).");
    expect(carried({ lossesFade: true })).toContain("These losses fade at dawn: Reason 4 (was 5), Spirit 4 (was 5).");
  });

  it("says that it was a dream only when the Narrator does", () => {
    const night = new Night().do({ type: "end", ending: "free" }).do({ type: "epilogue" });
    expect(JSON.stringify(night.handout)).not.toMatch(/dream/i);
    expect(night.do({ type: "reveal" }).aloud).toContain("was a dream");
  });

  it("has no read-aloud line that gives the secret away, but for the reveal", () => {
    const { frame, sites } = dreamscape.views.book(edition);
    const sections = [...frame, ...sites.flatMap((site) => site.sections)];
    const telling = sections.filter(({ entries }) =>
      entries.some(({ kind, text }) => kind === "aloud" && /dream/i.test(text)),
    );
    expect(telling.map(({ knot }) => knot)).toEqual(["reveal"]);
  });
});

it.each(sliceOf(["evening", "short", "book"], 2))("the bot finishes a night at length %s", (length) => {
  const run = runOnce(dreamscape, edition, dreamscape.rules.schemas.setup.parse({ length }), length);
  expect(run).toMatchObject({ outcome: expect.stringMatching(/free|dead|captive/) });
});

it("the bot goes on fleeing when it has no attack to make first", () => {
  const caster = { codes: { reason: "A" }, abilities: { reason: 8 } };
  const night = new Night({ hero: caster }).do({ type: "summon", kind: "wizard" });
  night.do({ type: "fight", creature: 0, range: "near missile" }).try("Close in", "failure").pick("Flee");
  const bot = dreamscape.simulation.bots.sensible(Chance.seeded("bot"));
  expect(bot.choose(night.state, night.world.library)).toEqual({ type: "pass" });
});
