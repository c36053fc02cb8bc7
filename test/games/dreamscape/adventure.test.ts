import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { GAMES } from "../../../src/games/index.js";
import { Night } from "../../support/night.js";
import { writeOrchard } from "../../support/orchard.js";
import { scratchFolder, serve } from "../../support/server.js";
import { refusalIn, send } from "../../support/steps.js";

const catalogOf = (stories) => new Catalog(GAMES).load(stories);
const swapping = (right, wrong) => (text) => text.replace(right, wrong);
const faultsWith = (right, wrong) =>
  catalogOf(writeOrchard(scratchFolder(), swapping(right, wrong))).faults.get("orchard");

describe("a fault in an adventure gives file:line: message", () => {
  it.each([
    [
      "a misspelt difficulty",
      "challenging",
      "dauntng",
      /^orchard\.ink:7: "dauntng" is not a difficulty\. Did you mean "daunting"\?$/,
    ],
    ["a misspelt ability", "Dexterity", "Dexterty", /^orchard\.ink:7: .*Did you mean "dexterity"\?$/i],
    [
      "a misspelt creature in ink",
      'fight("scarecrow',
      'fight("scarcrow',
      /^orchard\.ink:11: .*Did you mean "scarecrow"\?$/,
    ],
    [
      "a misspelt creature in YAML",
      "10: scarecrow",
      "10: scarcrow",
      /^adventure\.yaml:7: .*Did you mean "scarecrow"\?$/,
    ],
    ["a misspelt site in ink", 'go("mill', 'go("mil', /^orchard\.ink:13: .*Did you mean "mill"\?$/],
    ["a misspelt site in the chart", "1-5: mill", "1-5: mil", /^adventure\.yaml:10: .*Did you mean "mill"\?$/],
    ["a misspelt first site", "first: orchard", "first: orchrd", /^adventure\.yaml:3: .*Did you mean "orchard"\?$/],
    ["a misspelt game", "game: dreamscape", "game: dremscape", /^adventure\.yaml:1: .*Did you mean "dreamscape"\?$/],
    ["a misspelt include", "rules.ink\n> The", "ruls.ink\n> The", /^mill\.ink:1: .*Did you mean "rules\.ink"\?$/],
    ["a gap in the chart", "6-10", "7-10", /^adventure\.yaml:10: .*nothing is given for 6\. Cover 1 to 10/],
    ["an overlap in the chart", "6-10", "5-10", /^adventure\.yaml:10: .*5 is given twice.*Make the spans meet/],
    ["a score that is no number", "co: 4", "co: four", /^adventure\.yaml:13: .*co must be a whole number/],
    ["bad YAML", "    name: Orchard", "    name: Orchard: old", /^adventure\.yaml:6: \w/],
    ["a divert to no knot", "air.\n    -> hub", "air.\n    -> hbu", /^mill\.ink:8: .*hbu/],
    ["an unclosed brace", "Flour hangs", "Flour {hangs", /^mill\.ink:[78]: \w/],
    ["a private line glued to a public one", "café.", "café. <>", /^orchard\.ink:2: Glue.*one whole line/],
  ])("for %s", (_, right, wrong, fault) => {
    expect(faultsWith(right, wrong)).toMatch(fault);
  });

  it.each([
    ["a misspelt field", "meetings:", "meetngs:", /^adventure\.yaml:7: .*"meetngs"/],
    ["a misspelt top-level field", "chart:", "chrat:", /^adventure\.yaml:9: .*"chrat"/],
  ])("for %s, on its own line", (_, right, wrong, fault) => {
    expect(faultsWith(right, wrong)).toMatch(fault);
  });

  it("for every fault at once", () => {
    const places = faultsWith(
      /challenging|backwards|6-10/g,
      (word) => ({ backwards: "<>", "6-10": "7-10" })[word] ?? "hrad",
    );
    expect(places.match(/^\S+:\d+/gm).sort()).toEqual(["adventure.yaml:10", "mill.ink:2", "orchard.ink:7"]);
  });

  it("for an include that would leave the adventure's folder", () => {
    const stories = writeOrchard(scratchFolder(), swapping("> The wheel", "INCLUDE ../outside.ink\n> The wheel"));
    writeFileSync(join(stories, "outside.ink"), "// Nothing is wrong with this file.\n");
    expect(catalogOf(stories).faults.get("orchard")).toMatch(/^mill\.ink:2: .*is outside this adventure's folder/);
  });
});

describe("the shelf", () => {
  it("keeps the others on it when one adventure is broken, and says what to mend", async () => {
    const stories = writeOrchard(writeOrchard(scratchFolder()), swapping("challenging", "dauntng"), "broken");
    const server = await serve({ catalog: catalogOf(stories) });
    expect((await server.get("/api/games")).body.map(({ id }) => id)).toEqual(["orchard"]);
    await server.create({ game: "orchard" });
    expect(refusalIn(await server.post("/api/tables", { game: "broken" }))).toContain("orchard.ink:7: ");
    expect((await server.get("/")).text).toContain("orchard.ink:7: ");
  });

  it("refuses the move into an endless story, and the table plays on", async () => {
    const stories = writeOrchard(scratchFolder(), swapping("> The wheel turns backwards.", "- (turn) Round.\n-> turn"));
    const server = await serve({ catalog: catalogOf(stories) });
    const table = await server.create({ game: "orchard" });
    const command = { type: "goto", site: "mill", value: 1 };
    expect(refusalIn(await send(server, table, "commands", { command }))).toMatch(/mill\.ink.*endless/);
    expect(await server.table(table)).toEqual(table);
    await server.act(table, { type: "begin" });
  });

  it("never lets a typed name make a private line public", () => {
    const stories = writeOrchard(scratchFolder(), swapping("Hunger is", "{hero()} is hungry, which is"));
    const night = new Night({ edition: catalogOf(stories).edition("orchard"), hero: { name: "> Ada" } });
    expect(night.notes).toContain("Ada is hungry");
    expect(night.aloud).not.toContain("hungry");
  });
});

describe("an adventure plays like the clean one", () => {
  it.each([
    ["nothing unusual", (text) => text],
    ["a BOM", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("when saved with %s", (_, saved) => {
    const night = new Night({ edition: catalogOf(writeOrchard(scratchFolder(), saved)).edition("orchard") });
    expect(night.handout.title).toBe("Zoë’s Orchard");
    expect(night.aloud).toBe("Pear trees stand in rows — “take one”, says a sign by the café.");
    expect(night.notes).toBe("Hunger is the hook here.");
    expect(night.pick("Climb for a pear").action).toBe("challenging Dexterity");
    expect(night.rule("success").pick("Follow the stream").aloud).toContain("The wheel turns backwards.");
  });
});
