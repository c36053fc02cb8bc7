import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { GAMES } from "../../src/games/index.js";
import { catalog } from "../support/catalog.js";
import { itLong } from "../support/long.js";
import { serve } from "../support/server.js";
import { FARM, openStudio, PIXEL, startStudio, stepsOf, studioOf, wordsIn } from "../support/studio.js";

const YAML = FARM["adventure.yaml"];
const manifestOf = (studio) => parse(studio.read("adventure.yaml"));
const AWKWARD = 'Room #3: {the} "far" end | [sic] -> http://x <> \\ /* now */';

describe("sites", () => {
  it("a new one plays at once, with a picture and a way in and out", async () => {
    const studio = await startStudio("blank");
    const made = await studio.edit({ type: "add", list: "sites", name: "The Old Mill", after: "crossroads" });
    expect(made).toMatchObject({ entry: "old-mill", focus: { file: "old-mill.ink", line: 3 } });
    await studio.edit({ type: "add", list: "sites", name: "Ford", after: "crossroads" });
    const { chart, sites } = manifestOf(studio);
    expect(chart).toEqual({ crossroads: { "1-10": "ford" }, ford: { "1-10": "old-mill" } });
    expect(sites.ford).toEqual({ name: "Ford", picture: "pictures/road.svg" });
    expect(
      ["crossroads", "ford", "old-mill"].map((id) => studio.read(`${id}.ink`).includes("End the adventure")),
    ).toEqual([false, false, true]);
    expect(await studio.faults()).toBe("");
  });

  it.each([
    ["1984", "new-1984"],
    ["Rules", "rules-2"],
    ["CON", "new-con"],
    ["Północ!", "północ"],
    ["?!", "new"],
    ["../../x", "x"],
  ])("may be called %s", async (name, id) => {
    const studio = await openStudio();
    await studio.edit({ type: "add", list: "sites", name, after: "yard" });
    expect(existsSync(join(studio.folder, `${id}.ink`))).toBe(true);
    expect((await studio.review()).lists[0].entries.at(-1)).toMatchObject({ id, name });
    expect(await studio.faults()).toBe("");
  });

  it("a rename reaches every use, and neither prose nor any other line", async () => {
    const studio = await openStudio();
    await studio.edit({ type: "rename", list: "sites", id: "yard", name: "Stable Yard" });
    await studio.edit({ type: "rename", list: "creatures", id: "wolf", name: "hound" });
    const yaml = YAML.replace("name: Yard", "name: Stable Yard")
      .replace(/\byard\b/g, "stable-yard")
      .replaceAll("wolf", "hound");
    expect(studio.read("adventure.yaml")).toBe(yaml);
    expect(studio.read("gate.ink")).toBe(FARM["gate.ink"].replace('"Yard"', '"stable-yard"'));
    expect(studio.read("stable-yard.ink")).toBe(FARM["yard.ink"].replaceAll('"wolf"', '"hound"'));
    expect([existsSync(join(studio.folder, "yard.ink")), await studio.faults()]).toEqual([false, ""]);
  });

  it("a rename tells a site from an item of the same id", async () => {
    const uses =
      '~ give("well")\n~ temp next = "yard"\n{has("well"): -> go_to("well")}\n{next == "yard": -> go_to(next)}\n';
    const gate = FARM["gate.ink"].replace("-> hub", `${uses}-> hub`);
    const studio = await openStudio({
      ...FARM,
      "gate.ink": gate,
      "adventure.yaml": YAML.replace("  rope:", "  well: { name: inkwell }\n  rope:"),
    });
    await studio.edit({ type: "rename", list: "sites", id: "well", name: "Pump" });
    await studio.edit({ type: "rename", list: "sites", id: "yard", name: "Pen" });
    expect(studio.read("gate.ink")).toBe(gate.replace('go_to("well")', 'go_to("pump")').replace(/"yard"/gi, '"pen"'));
  });

  itLong("renaming every entry leaves the second adventure free of faults", async () => {
    const server = await serve();
    const studio = studioOf(server, (await server.post("/api/games/overslept/edit")).body.id);
    for (const { key, entries } of (await studio.review()).lists) {
      for (const { id } of entries) await studio.edit({ type: "rename", list: key, id, name: `Other ${id}` });
    }
    expect(await studio.faults()).toBe("");
  });

  it("removing one leads its cards on to where it led", async () => {
    const studio = await openStudio();
    await studio.edit({ type: "remove", list: "sites", id: "yard" });
    expect(manifestOf(studio).chart).toEqual({ gate: { "1-10": "well" } });
    expect(readdirSync(studio.folder)).not.toContain("yard.ink");
    await studio.edit({ type: "remove", list: "sites", id: "gate" });
    expect(manifestOf(studio).first).toBe("well");
    await expect(studio.edit({ type: "remove", list: "sites", id: "well" })).rejects.toThrow(
      "An adventure needs a site",
    );
  });
});

describe("a site that was removed", () => {
  it("comes back whole by Undo, after other edits", async () => {
    const studio = await openStudio();
    const { undo } = await studio.edit({ type: "remove", list: "sites", id: "yard" });
    await studio.edit({ type: "add", list: "items", name: "key" });
    expect((await studio.review({ view: "history" })).regions.pane).toContain(undo);
    await studio.ask("undo", { undo });
    expect(studio.read("adventure.yaml")).toBe(YAML.replace("rope }\n", "rope }\n  key: { name: key }\n"));
    expect(studio.read("yard.ink")).toBe(FARM["yard.ink"]);
  });

  it("is offered again once its file has been brought back", async () => {
    const studio = await openStudio();
    await studio.edit({ type: "remove", list: "sites", id: "well" });
    await studio.ask("restore", { file: "well.ink" });
    expect((await studio.review({ file: "well.ink" })).marks).toMatchObject([{ about: "well", list: "sites" }]);
    await studio.edit({ type: "add", list: "sites", name: "The Well", after: "yard" });
    expect([studio.read("well.ink"), await studio.faults()]).toEqual([FARM["well.ink"], ""]);
  });
});

describe("a line that the story has already left", () => {
  it.each([
    ["after a divert", "-> hub\n", "-> hub\n\n> A bat flies past.\n", 5, "line 3 has gone on by -> hub. Move it"],
    ["under a choice that leaves", '("home")\n', '("home")\n    > And so to bed.\n', 6, "Move it above"],
    ["whose heading has been deleted", "=== hub ===\n", "", 4, "Choices go under a heading"],
  ])("draws a warning: %s", async (_, old, typed, line, message) => {
    const studio = await openStudio();
    await studio.type("well.ink", old, typed);
    const { marks } = await studio.review({ file: "well.ink" });
    expect(marks).toMatchObject([{ line, level: "warning", message: expect.stringContaining(message) }]);
  });
});

describe("the chart", () => {
  it("a drawn way takes half of the widest, and a value can be moved", async () => {
    const studio = await openStudio();
    await studio.edit({ type: "lead", from: "yard", to: "gate" });
    await studio.edit({ type: "lead", from: "gate", to: "yard", values: [10] });
    const chart = "  gate: { 1-6: yard, 7-9: well, 10: yard }\n  yard: { 1-5: well, 6-10: gate }\n";
    expect(studio.read("adventure.yaml")).toBe(YAML.replace(/ {2}gate: \{ 1-6.*\n.*\n/, chart));
  });

  it("shows gaps, overlaps and sites that cannot be reached", async () => {
    const yaml = YAML.replace("{ 1-6: yard, 7-10: well }", "{ 1-6: yard, 9-10: yard }").replace(
      "{ 1-10: well }",
      "{ 1-5: gate, 5-10: yard }",
    );
    const studio = await openStudio({ ...FARM, "adventure.yaml": yaml });
    const { pane } = (await studio.review({ view: "chart" })).regions;
    expect(wordsIn(pane)).toContain("Gate no way on 7, 8 Yard two ways on 5 Well cannot be reached");
  });
});

describe("forms", () => {
  it("change one value, and keep the comments and the order", async () => {
    const studio = await openStudio();
    const set = (path, value) => studio.edit({ type: "set", path: ["creatures", "wolf", ...path], value, kept: 2 });
    await set(["ph"], "9");
    await set(["traits", "spell", "name"], "a howl");
    await set(["note"], 'Says "no": #1');
    await set(["traits", "spell", "name"], undefined);
    const yaml = YAML.replace("ph:   6", "ph: 9").replace("def: -1\n", `def: -1\n    note: 'Says "no": #1'\n`);
    expect(studio.read("adventure.yaml")).toBe(yaml);
  });

  it("leave a file alone that cannot be read, and name the line", async () => {
    const broken = YAML.replace("{name: Gate}", "{name: Gate");
    const studio = await openStudio({ ...FARM, "adventure.yaml": broken });
    await expect(studio.edit({ type: "add", list: "items", name: "key" })).rejects.toThrow("until line 7 is mended");
    expect(studio.read("adventure.yaml")).toBe(broken);
  });

  it("offer to make a creature that the ink uses, and to mend a slip", async () => {
    const studio = await openStudio();
    await studio.type("gate.ink", "It is never shut.", '~ appear("Bog Troll")\n~ give("roep")');
    expect((await studio.review({ file: "gate.ink" })).marks).toMatchObject([
      { line: 3, about: "Bog Troll", list: "creatures", meant: null },
      { line: 4, about: "roep", list: "items", meant: "rope" },
    ]);
    await studio.edit({ type: "add", list: "creatures", name: "Bog Troll", isUsed: true });
    expect((await studio.review({ file: "gate.ink" })).marks).toMatchObject([{ line: 4 }]);
  });

  it("say how the heroes fare against a creature", async () => {
    const studio = await openStudio();
    const winsAgainst = async (scores) => {
      for (const [key, value] of Object.entries(scores))
        await studio.edit({ type: "set", path: ["creatures", "wolf", key], value });
      const lines = await studio.ask("appraise", { list: "creatures", id: "wolf" });
      return lines.map((line) => Number(/wins (\d+) of 20/.exec(line)[1]));
    };
    // One hit drops the first, and it can hardly hit back. No weapon gets through the second.
    expect(await winsAgainst({ co: 0, ph: 1, dmg: -9, def: 0 })).toEqual([20, 20, 20, 20]);
    expect(await winsAgainst({ co: 30, ph: 99, dmg: 9, def: -99 })).toEqual([0, 0, 0, 0]);
  });
});

describe("inserts", () => {
  const STARTERS = {
    dreamscape: ["blank", "crossroads.ink"],
    "forest-of-fate": ["forest", "scarecrow.ink"],
    "dwarven-tomb": ["tomb", "pantry.ink"],
  };
  const answersTo = ({ blanks }) =>
    Object.fromEntries(
      blanks.map(({ name, options }) => [name, options?.at(-1) ?? (name === "who" ? "Thief" : AWKWARD)]),
    );

  it.each(Object.keys(STARTERS))("each of %s's leaves no fault, whatever is typed into it", async (id) => {
    const [from, file] = STARTERS[id];
    const studio = await startStudio(from);
    for (const insert of GAMES.find((game) => game.id === id).authoring.inserts) {
      const { undo, focus } = await studio.edit({
        type: "insert",
        label: insert.label,
        answers: answersTo(insert),
        file,
        line: from === "forest" ? 9 : 3,
      });
      expect([insert.label, focus.file, await studio.faults()]).toEqual([insert.label, file, ""]);
      await studio.ask("undo", { undo });
    }
  });

  it("a fight makes its creature, and can be won", async () => {
    const studio = await startStudio("blank");
    await studio.edit({
      type: "insert",
      label: "A fight",
      answers: { creature: "bog troll", when: "As the heroes arrive" },
      file: "crossroads.ink",
      line: 1,
    });
    const { regions, played } = await studio.review({
      scene: "crossroads",
      steps: stepsOf("Skip to winning"),
    });
    expect(played).toBe(1);
    expect(wordsIn(regions.stage)).toMatch(/A bog troll attacks.*The bog troll is beaten/);
  });

  it("an ending takes the stand-in's place, and may need an item that an action wins", async () => {
    const studio = await startStudio("blank");
    const insert = (label, answers, line = 1) =>
      studio.edit({ type: "insert", label, answers, file: "crossroads.ink", line });
    await insert("An ending", { ending: "Home", needs: "brass key" });
    const { focus } = await insert("An action, with three outcomes", {
      deed: "Dig",
      difficulty: "easy",
      ability: "Strength",
    });
    await insert("A gift", { item: "Brass Key", when: "Where my cursor is in the text" }, focus.line);
    const offersAfter = async (outcome) => {
      const { stage } = (await studio.review({ scene: "crossroads", steps: stepsOf(["Dig", outcome]) })).regions;
      return wordsIn(stage.slice(stage.indexOf("branches")));
    };
    expect(await offersAfter("success")).toContain("Home");
    expect(await offersAfter("failure")).not.toMatch(/Home|End the adventure/);
  });

  it("typed words are printed as they were typed", async () => {
    const studio = await startStudio("blank");
    for (const label of ["Words to read aloud", "A note for the Narrator"])
      await studio.edit({ type: "insert", label, answers: { words: `* ${AWKWARD}` }, file: "crossroads.ink", line: 3 });
    const { regions, tv } = await studio.review();
    expect([regions.stage, tv.join("")].map((html) => wordsIn(html).split(`* ${AWKWARD}`).length - 1)).toEqual([2, 1]);
  });

  it("a cue card reaches a player in a party", async () => {
    const studio = await startStudio("blank");
    const answers = { who: "The ferryman", manner: "Slowly", want: "His fare", line: "Double after dark." };
    await studio.edit({ type: "insert", label: "A cue card", answers, file: "crossroads.ink", line: 3 });
    const table = await studio.server.create({ game: "Mine" });
    const { text } = await studio.server.get(table.links.console);
    expect(wordsIn(text)).toMatch(/(Tobin|Kesh) has card 1: The ferryman/);
  });
});

describe("pictures", () => {
  it("one that is dropped in is kept once, and shown on the TV", async () => {
    const studio = await openStudio();
    const drop = (name, bytes) => studio.ask(`picture?name=${encodeURIComponent(name)}`, bytes);
    expect([await drop("../My Yard.jpg", PIXEL), await drop("my yard.png", PIXEL)]).toEqual(
      Array(2).fill({ file: "pictures/my-yard.png" }),
    );
    expect(await drop("my yard.png", Buffer.concat([PIXEL, PIXEL]))).toEqual({ file: "pictures/my-yard-2.png" });
    await expect(drop("notes.png", Buffer.from("words"))).rejects.toThrow("is not a picture");
    await expect(drop("half.png", PIXEL.subarray(0, 40))).rejects.toThrow("is cut short");
    await studio.edit({ type: "illustrate", picture: "pictures/my-yard.png", file: "yard.ink", line: 1 });
    const [, address] = /src="(.*?)"/.exec((await studio.review({ file: "yard.ink" })).tv[0]);
    expect((await studio.server.get(address)).body).toEqual(PIXEL);
  });

  it("one of ours is copied in", async () => {
    const studio = await startStudio("forest", catalog);
    const { file } = await studio.ask("borrow", { name: "dreamscape/pictures/cave.svg" });
    await studio.edit({ type: "illustrate", picture: file, file: "scarecrow.ink", line: 1 });
    expect(studio.read("pictures/scarecrow.svg")).toBe(readFileSync("stories/dreamscape/pictures/cave.svg", "utf8"));
    await studio.send("borrow", { name: "../package.json" }).expect(400);
  });
});
