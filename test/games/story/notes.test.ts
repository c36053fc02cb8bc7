import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { story } from "../../../src/games/story/index.js";
import { watch } from "../../support/feed.js";
import { narrate, ownPageAt, pageAt, setDesk, sit } from "../../support/seats.js";
import { exported, pick, tableOf } from "../../support/story.js";

/** The lines after every first choice has been taken, with "> " before those that are read aloud. */
function linesOf(texts) {
  const compiled = story.content.compile({ name: "tale", story: Object.keys(texts)[0], texts, pictures: {} });
  const world = { chance: Chance.seeded("a"), library: libraryOf({ ...compiled, hash: "h", game: "story" }) };
  let { state } = story.rules.begin(story.rules.readyMade, world);
  const passage = [...state.passage];
  while (state.choices.length > 0) {
    state = story.rules.play(state, { type: "choose", choice: 0 }, world).state;
    passage.push(...state.passage);
  }
  return passage.map(({ text, aloud }) => (aloud ? `> ${text}` : text.replace(">", "(>)")));
}

describe.each([
  ["ink", (source) => ({ "tale.ink": source })],
  ["an export", (source) => ({ "tale.json": exported(source)["tale.ink.json"].slice(1) })],
])("in %s, only words written after a > are read aloud", (_, saved) => {
  it.each([
    ["plain lines", "> Fog.\nSecret.\n>Rain.", ["> Fog.", "Secret.", "> Rain."]],
    ["glue after", "> Fog <>\nSecret.", ["> Fog", "Secret."]],
    ["glue before", "> Fog.\n<> Secret.", ["> Fog.", "Secret."]],
    ["glue from a note", "Secret <>\n> Fog.", ["Secret", "> Fog."]],
    ["glue between two public lines", "> Fog <>\n> and rain.", ["> Fog and rain."]],
    ["a divert", "> Fog -> b\n=== b ===\nSecret.\n-> END", ["> Fog", "Secret."]],
    ["a divert to a gather", "> Fog -> b\n- (b) Secret.", ["> Fog", "Secret."]],
    ["a divert in braces", "> Fog {true: lifts -> b}\n=== b ===\nSecret.\n-> END", ["> Fog lifts", "Secret."]],
    ["a divert by a variable", "VAR to = -> b\n> Fog -> to\n=== b ===\nSecret.\n-> END", ["> Fog", "Secret."]],
    ["a tunnel", "-> t -> b\n=== t ===\n> Fog ->->\n=== b ===\nSecret.\n-> END", ["> Fog", "Secret."]],
    ["a thread", "<- t\nSecret.\n-> END\n=== t ===\n> Fog -> DONE", ["> Fog", "Secret."]],
    ["a function that prints", "> Fog {f()} lifts.\n=== function f() ===\nSecret", ["> Fog", "Secret", "> lifts."]],
    ["a function that returns", '> Fog {f()}.\n=== function f() ===\n~ return "lifts"', ["> Fog lifts."]],
    ["a mark in braces", "{true:> Fog.|Other.} Secret.", ["> Fog.", "Secret."]],
    ["a mark in a variable", 'VAR x = ">"\n> Fog.\n{x} Secret.', ["> Fog.", "(>) Secret."]],
    ["braces in a public line", "> {false:A|B} {true:c}{false:d} {e|f} {1 + 1}.", ["> B c e 2."]],
    ["a block", "{ false:\n> No.\n- else:\n> Fog.\nSecret.\n}\n> Rain.", ["> Fog.", "Secret.", "> Rain."]],
    ["tags", "# Secret\n> Fog. # Secret\n# > Secret\nSecret.", ["> Fog.", "Secret."]],
    ["a choice's own text", "* > Go[.] on. -> b\n=== b ===\nSecret.\n-> END", ["> Go on.", "Secret."]],
    ["a private choice", "* Secret -> b\n=== b ===\n> Fog.\n-> END", ["Secret", "> Fog."]],
  ])("with %s", (_, source, lines) => {
    expect(linesOf(saved(source))).toEqual(lines);
  });

  it("and a > that starts no line makes no notes", () => {
    const source = 'VAR a = ">"\nSo {3} > 2, {a}. # > tag\n* [> Go] Gone.';
    expect(linesOf(saved(source))).toEqual(["> So 3 > 2, >.", "> Gone."]);
  });
});

const CELLAR = `# title: The Cellar
> Steps lead down.
SECRET one.
-> SECRET_hub
=== SECRET_hub ===
+ [Listen for the ghoul # SECRET] SECRET two.
  -> SECRET_hub
+ [Descend] > It is cold <>
  SECRET three.
  -> SECRET_hub`;

describe("a story with notes", () => {
  it("shows players no note, knot or tag, and its choices only while they vote", async () => {
    const { server, table } = await tableOf(CELLAR, { voting: "closed" });
    const phone = await sit(server, table, { name: "Ada" });
    const seen = async () =>
      [
        ...(await Promise.all([table.links.handout, table.links.join, phone.link].map((path) => pageAt(server, path)))),
        await ownPageAt(server, `/api/tables/${table.id}/log?for=players`),
        await ownPageAt(server, `/tables/${table.id}/print/scene`),
      ].join();
    await narrate(server, table, { type: "choose", choice: 0 }, { type: "choose", choice: 1 });
    expect(await seen()).toContain("It is cold");
    expect(await seen()).not.toMatch(/SECRET|ghoul/);
    await setDesk(server, table, { recap: true });
    expect(await seen()).not.toMatch(/SECRET|ghoul/);

    await narrate(server, table, { type: "voting", open: true });
    expect(await pageAt(server, table.links.handout)).toContain("Listen for the ghoul");
    expect(await seen()).not.toMatch(/SECRET/);
  });

  it("sends the TV nothing for a move that is all notes", async () => {
    const { server, table } = await tableOf(CELLAR);
    const tv = await watch(server, table.links.feed);
    await tv.take();
    const next = await pick(server, table, "Listen for the ghoul");
    expect(next.view.passage).toEqual([{ text: "SECRET two.", aloud: false }]);
    expect(await tv.take()).toEqual([]);
  });

  it("says so at set-up, where it can be switched off", async () => {
    const { server, table } = await tableOf(CELLAR, { privateNotes: false });
    expect(await ownPageAt(server, "/games/tale")).toMatch(
      /only those are projected[\s\S]*setup\.privateNotes" checked/,
    );
    expect(table.view.passage).toEqual([
      { text: "> Steps lead down.", aloud: true },
      { text: "SECRET one.", aloud: true },
    ]);
    expect(await pageAt(server, table.links.handout)).toContain("SECRET one.");
  });
});
