import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import { GAMES } from "../../src/games/index.js";
import { folderWith } from "../support/folders.js";
import { sliceOf } from "../support/long.js";
import { serve } from "../support/server.js";
import { FARM, openStudio, startStudio, stepsOf, studioOf, wordsIn } from "../support/studio.js";

const stageOf = async (studio, request) => wordsIn((await studio.review(request)).regions.stage);

describe("a rehearsal", () => {
  it("takes the hero, the arrival value and the outcome that are picked", async () => {
    const studio = await openStudio();
    const climb = (outcome) =>
      stageOf(studio, { scene: "gate", picks: { hero: "Kesh" }, steps: stepsOf(["Climb it", outcome]) });
    expect(await climb("success")).toContain("Kesh is over in one.");
    expect(await climb("mishap")).toContain("It comes off its hinges.");
    const yard = (picks) => stageOf(studio, { file: "yard.ink", picks });
    expect(await yard({ value: "5" })).toContain("A wolf looks up.");
    expect(await yard({ value: "6" })).not.toMatch(/looks up|Tie the gate/);
    expect(await yard({ value: "6", item: "rope" })).toContain("Tie the gate");
  });

  it("keeps notes off its TV", async () => {
    const { regions, tv } = await (await openStudio()).review();
    expect(regions.stage).toContain("It is never shut.");
    expect(tv.join("")).toContain("The gate hangs open.");
    expect(tv.join("")).not.toContain("never shut");
  });

  it("replays after an edit, whether a choice has been moved or reworded, and stops at one that has gone", async () => {
    const studio = await openStudio();
    const request = { scene: "gate", steps: [{ label: "Climb it", outcome: "failure", place: 0, among: 3 }] };
    await studio.type("gate.ink", "[Climb it", "[Vault it");
    expect(await stageOf(studio, request)).toContain("Vault it: failure It swings");
    await studio.type("gate.ink", "+ [Vault it", "+ [Kick it]\n+ [Climb it");
    await studio.type("gate.ink", "drops you", "throws you");
    expect(await stageOf(studio, request)).toContain("Climb it: failure It swings, and throws you.");
    await studio.type("gate.ink", "[Climb it", "[Scale it");
    expect(await stageOf(studio, request)).toContain("no longer on offer");
  });

  it("finds the source of a line, and of words in any file", async () => {
    const studio = await openStudio();
    const locate = async (words) => (await studio.ask("locate", { words, scene: "gate" })).place;
    expect(await locate("Mira is over in one.")).toEqual({ file: "gate.ink", line: 9 });
    expect(await locate("A wolf looks up.")).toEqual({ file: "yard.ink", line: 4 });
    expect(await locate("Your hand slips, and you make it worse.")).toBeNull();
    expect(await studio.ask("search", { words: "THE WELL" })).toEqual([
      { file: "well.ink", line: 2, text: "> The well is dry." },
    ]);
  });

  it("shows an error that only playing finds", async () => {
    const studio = await openStudio();
    await studio.type("well.ink", "-> hub", "-> round\n=== round ===\n-> round");
    expect(await stageOf(studio, { file: "well.ink" })).toMatch(/well\.ink.*loop/);
  });
});

describe("the other games", () => {
  it("a new encounter plays from any side, to any result", async () => {
    const studio = await startStudio("forest");
    await studio.edit({ type: "add", list: "encounters", name: "The Toll Troll" });
    expect(await studio.faults()).toBe("");
    const request = {
      file: "toll-troll.ink",
      scene: "toll-troll",
      picks: { side: "east" },
      steps: stepsOf(["Play a trick", "missed"]),
    };
    expect(await stageOf(studio, request)).toMatch(/The Toll Troll, from the east.*You try guile.*It goes badly/);
    await studio.edit({ type: "rename", list: "encounters", id: "toll-troll", name: "Ogre" });
    expect([studio.read("ogre.ink").includes("p1100"), await studio.faults()]).toEqual([true, ""]);
  });

  it("a new room is joined to the map, and a monster can be beaten", async () => {
    const studio = await startStudio("tomb");
    await studio.edit({ type: "add", list: "rooms", name: "Larder", after: "pantry" });
    await studio.edit({ type: "rename", list: "rooms", id: "pantry", name: "Buttery" });
    expect(await studio.faults()).toBe("");
    expect(await stageOf(studio, { file: "larder.ink" })).toContain("Larder: write here");
    expect(await stageOf(studio, { file: "cheese.ink", scene: "cheese", steps: stepsOf("Skip to winning") })).toContain(
      "hazelnut",
    );
  });

  it("a plain story plays, and takes a new part", async () => {
    const stories = folderWith({ "tale.ink": "A door.\n* [Open it]\n  It creaks.\n  -> END\n" });
    const studio = studioOf(await serve({ stories, catalog: new Catalog(GAMES) }), "tale", stories);
    const label = "A new part, and a choice that leads to it";
    await studio.edit({ type: "insert", label, answers: { label: "Walk away" }, file: "tale.ink", line: 4 });
    expect(await studio.faults()).toBe("");
    expect(await stageOf(studio, { steps: stepsOf("Open it") })).toMatch(/A door.*It creaks/);
    expect(await stageOf(studio, { steps: stepsOf("Walk away") })).toContain("Say what happens here.");
  });

  it.each(sliceOf(["fortress-of-terror", "dwarven-tomb", "arena", "overslept", "dreamscape", "forest-of-fate"], 3))(
    "a copy of %s opens in every view",
    async (id) => {
      const server = await serve();
      const studio = studioOf(server, (await server.post(`/api/games/${id}/edit`)).body.id);
      const { regions, tv, lists } = await studio.review();
      expect([wordsIn(regions.tally), tv.length > 0, regions.stage.includes("data-step")]).toEqual([
        "no faults Try it",
        true,
        true,
      ]);
      const views = [...regions.tabs.matchAll(/data-view="(\w+)"/g)].map(([, view]) => view).slice(1);
      for (const view of [...views, ...lists.map(({ key }) => key), "history", "trial"])
        expect(wordsIn((await studio.review({ view })).regions.pane), view).not.toBe("");
    },
  );
});

describe("Try it", () => {
  const reportOf = (studio) =>
    expect.poll(async () => wordsIn((await studio.review({ view: "trial" })).regions.pane), { timeout: 30_000 });

  it("shows what was never reached and where heroes die, on the chart and in the margins", async () => {
    const yaml = FARM["adventure.yaml"]
      .replace("party: together", "party: alone")
      .replace("1-6: yard, 7-10: well", "1-10: yard");
    const yard = 'INCLUDE rules.ink\n{has("rope"): -> hub}\n-> die\n=== hub ===\n+ [Tie the gate] -> hub\n';
    const studio = await openStudio({ ...FARM, "adventure.yaml": yaml, "yard.ink": yard });
    await studio.ask("try");
    // Each of three heroes must come to the yard, and nobody is given a rope.
    await reportOf(studio).toMatch(/Bots played 200 nights .* A night takes about \d+ minutes/);
    const { regions, marks } = await studio.review({ view: "chart", entry: "yard" });
    expect(wordsIn(regions.pane)).toContain("Yard 100% of nights, 600 deaths Well never reached");
    expect(marks).toMatchObject([
      { line: 1, message: "The bots: 100% of nights, 600 deaths." },
      { line: 5, about: "Tie the gate" },
    ]);
  });

  it("can be stopped, and refuses an adventure that has faults", async () => {
    const studio = await openStudio();
    await studio.ask("try");
    await studio.ask("stop");
    expect(await studio.review()).toMatchObject({ isTrying: false });
    await reportOf(studio).not.toContain("200 nights");
    await studio.type("gate.ink", "-> hub", "-> hob");
    await expect(studio.ask("try")).rejects.toThrow("until its faults are mended");
  });
});
