import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { story } from "../../../src/games/story/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { summarise } from "../../../src/simulate/summary.js";
import { hashOf } from "../../../src/util/hash.js";
import { narrate, ownPageAt, pageAt } from "../../support/seats.js";
import { serve } from "../../support/server.js";
import { exported, labelsOf, pick, svg, tableOf, textOf, verdictOn, written } from "../../support/story.js";

const editionOf = (files) => new Catalog([story]).load(written(files)).edition("tale");

describe("tags", () => {
  const NAMED = "# TITLE: Salt: a Tale\n# Author: N. Vey\nHello.\n# title: Later";

  it.each([
    ["ink", NAMED],
    ["an export", exported(NAMED)],
    ["ink that begins with an include", { "tale.ink": `INCLUDE more.ink\n${NAMED}`, "more.ink": "VAR x = 1\n" }],
  ])("name the story and its author, in %s", (_, files) => {
    expect(editionOf(files)).toMatchObject({ title: "Salt: a Tale", blurb: expect.stringContaining("by N. Vey") });
  });

  it("give way to an adventure.yaml, and leave an untitled story its file's name", () => {
    const yaml = "game: story\nstory: Tale.ink.json\ntitle: Brine";
    expect(editionOf({ ...exported(NAMED), "adventure.yaml": yaml }).title).toBe("Brine");
    expect(editionOf("Hello.").title).toBe("tale");
  });

  it("show a picture until the next, and CLEAR wipes the TV", async () => {
    const { server, table } = await tableOf({
      "tale.ink": "# image: Art/Quay.svg\nGulls.\n* [On] Nets.\n- * [In] Door.\n# CLEAR\nDark.\n- * [Out]\n# CLEAR",
      "art/quay.svg": svg("quay"),
    });
    const [tv, quay] = [() => pageAt(server, table.links.handout), hashOf(svg("quay"))];
    const on = await pick(server, table, "On");
    expect(await tv()).toContain(quay);
    const inside = await pick(server, on, "In");
    expect(textOf(inside)).toEqual(["Door.", "Dark."]);
    expect(await tv()).toContain("Dark.");
    expect(await tv()).not.toMatch(new RegExp(`Door|${quay}`));
    await pick(server, inside, "Out");
    expect(await tv()).not.toContain("Dark.");
  });

  it("and a title stay text on every page, and no HTML of a story's reaches one", async () => {
    const mark = "<img src=x>";
    const { server, table } = await tableOf(
      `# title: ${mark}\n# author: ${mark}\n${mark}\n* [${mark} # ${mark}] ${mark}`,
    );
    const own = ["", "/book", "/print/book", "/print/scene", "/log"].map((page) => table.links.console + page);
    for (const path of ["/", "/games/tale", table.links.handout, ...own]) {
      const page = await ownPageAt(server, path);
      expect([path, /<img src="?x/.test(page), page.includes("&lt;img src=x&gt;")]).toEqual([path, false, true]);
    }
  });
});

describe("checking", () => {
  const CALLS = "Hello.\nEXTERNAL chime(n)\n* [Ring]\n  ~ chime(1)\n  -> END";

  it.each([
    ["an export that is not one", { "tale.ink.json": '{"a":1}' }, /^tale\.ink\.json:1: .*Export it again/],
    [
      "an export that loops as it opens",
      { "tale.ink.json": '{"inkVersion":21,"root":["done",{"global decl":["nop",{"->":"global decl"},null]}]}' },
      /endless loop/,
    ],
    [
      "a misspelt story",
      { "adventure.yaml": "game: story\nstory: tael.ink", "tale.ink": "Hello." },
      /^adventure\.yaml:2: .*Did you mean "tale.ink"/,
    ],
  ])("stops play for %s", (_, files, fault) => {
    expect(verdictOn(files).faults).toEqual([expect.stringMatching(fault)]);
  });

  it.each([
    ["an external with no fallback", CALLS, /^tale\.ink:2: chime is for another engine/],
    ["the same in an export", exported(CALLS), /^tale\.ink\.json:1: chime is for another engine/],
    ["a loose end", "-> lane\n=== lane ===\nMud.", /^tale\.ink:3: /],
    ["a missing picture", "Hello.\n# IMAGE: quay.png\nSea.", /^tale\.ink:2: The picture quay\.png is not in/],
    ["a remote picture", "Hello.\n# IMAGE: https://example.invalid/a.png\nSea.", /^tale\.ink:2: .*web address/],
    ["a picture outside", "Hello.\n# IMAGE: ../a.png\nSea.", /^tale\.ink:2: .*outside/],
    ["a note glued on", "Note.\n> Fog <>\nSecret.", /^tale\.ink:2: Glue/],
    ["a loop", "Hi.\n* [Spin] -> a\n=== a ===\nOn.\n-> a", /^tale\.ink:2: After "Spin".*endless loop/],
    ["a hub that runs dry", "-> a\n=== a ===\n* [Once] -> a", /^tale\.ink:3: After "Once".*run out in a/],
  ])("doubts %s", (_, files, doubt) => {
    expect(verdictOn(files)).toEqual({ faults: [], warnings: [expect.stringMatching(doubt)] });
  });

  it("has nothing against glue where there are no notes", () => {
    expect(verdictOn("Fog <>\nlifts -> a\n=== a ===\nslowly.\n-> END")).toEqual({ faults: [], warnings: [] });
  });
});

describe("overrides and edits", () => {
  const MILL = `VAR sacks = 0
* [Lift]
  ~ sacks++
  Heavy.
  * * [Rest] -> loft
=== loft ===
{sacks} up here.
-> END
=== chute(speed) ===
-> END
=== function weigh() ===
~ return 1`;

  it("jumps to a knot with the variables as they stand, but not to one that cannot be entered", async () => {
    const { server, table } = await tableOf(MILL);
    expect(table.view.entrances).toEqual(["loft"]);
    const jumped = await narrate(server, table, table.moves[0].command, { type: "goto", knot: "Loft" });
    expect([textOf(jumped), jumped.over]).toEqual([["1 up here."], true]);
    const command = { type: "goto", knot: "lofty" };
    const { body } = await server.post(`/api/tables/${table.id}/commands`, { revision: jumped.revision, command });
    expect(body.error.message).toMatch(/Did you mean "loft"/);
  });

  it("shows the Narrator's own words until the story has more", async () => {
    const { server, table } = await tableOf(MILL);
    const said = await server.act(table, { type: "say", text: "Tea break." });
    expect(await pageAt(server, table.links.handout)).toContain("Tea break.");
    await pick(server, said, "Lift");
    expect(await pageAt(server, table.links.handout)).not.toContain("Tea break.");
  });

  it("keeps the version that it began on, and starts again on the latest when asked", async () => {
    const { server, catalog, folder, table } = await tableOf(MILL);
    expect(await ownPageAt(server, table.links.console)).not.toContain("has been edited");
    writeFileSync(join(folder, "tale", "tale.ink"), `* [Sneeze] -> END\n${MILL.replace("Heavy", "Light")}`);
    catalog.load(folder);
    expect(await ownPageAt(server, table.links.console)).toContain("has been edited");
    const lifted = await pick(server, table, "Lift");
    expect(textOf(lifted)).toEqual(["Heavy."]);
    const again = await server.act(lifted, { type: "restart" });
    expect([labelsOf(again), again.view.isOutdated]).toEqual([["Sneeze", "Lift"], false]);

    const undone = await server.undo(again);
    rmSync(join(folder, "tale"), { recursive: true });
    const elsewhere = await serve({ catalog: new Catalog([story]) });
    const file = JSON.parse(await ownPageAt(server, `/api/tables/${undone.id}/export`));
    const copy = (await elsewhere.post("/api/tables/import", file).expect(201)).body;
    expect(textOf(await pick(elsewhere, copy, "Rest"))).toEqual(["1 up here."]);
  });
});

it("is simulated to its endings, with the choices and endings never reached", () => {
  const edition = editionOf(`-> hub
=== hub ===
+ [Pace] -> hub
+ {TURNS() > 1} [Leave] -> home
+ [Nap] -> bed
+ {hub < 0} [Fly] -> moon
=== home ===
-> END
=== bed ===
-> END
=== moon ===
-> END`);
  const runs = Array.from({ length: 300 }, (_, seed) => runOnce(story, edition, story.rules.readyMade, String(seed)));
  const { stuck, outcomes, neverReached, choices } = summarise(runs, story.simulation.coverage(edition));
  expect([stuck, Object.keys(outcomes).sort()]).toEqual([0, ["bed", "home"]]);
  expect([neverReached.endings, choices.neverOffered]).toEqual([["moon"], ["tale.ink:6: Fly"]]);
});
