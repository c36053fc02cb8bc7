import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { GAMES } from "../../../src/games/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { PACKAGE_ROOT } from "../../../src/util/package-root.js";
import { catalog as ownCatalog } from "../../support/catalog.js";
import { Night } from "../../support/night.js";
import { serve } from "../../support/server.js";

const catalog = new Catalog(GAMES).load(fileURLToPath(new URL("../../fixtures/lighthouse", import.meta.url)));
const edition = catalog.edition("lighthouse");

describe("an adventure of two sites and no Cell", () => {
  it("plays to its own ending", () => {
    const night = new Night({ edition, hero: { abilities: { strength: 6 } } });
    expect([night.view.site, night.handout.heading]).toEqual(["jetty", "The Jetty"]);
    night.try("lobster pot", "success").pick("Move on").play("2-moons");
    expect(night.aloud).toContain("A gull has made its nest");
    night.rule("success").rule("success").try("Light the lamp", "success");
    expect(night.status).toMatchObject({ over: true, outcome: "all lit" });
  });

  it("does not wake its dead", () => {
    const night = new Night({ edition }).goto("lamp-room", 1).do({ type: "wound", damage: 99 }).pay();
    expect([night.status.outcome, night.score("spirit")]).toEqual(["all dead", 5]);
  });

  it("ends at dawn, though it has no last plea", () => {
    expect(new Night({ edition }).do({ type: "dawn" }).status).toMatchObject({ over: true, outcome: "all unfinished" });
  });

  it("is finished by the same bot", () => {
    expect(runOnce(dreamscape, edition, dreamscape.rules.readyMade, "lamp")).toMatchObject({ outcome: "all lit" });
  });

  it("has a console, a handout and a book, with no picture of its own", async () => {
    const server = await serve({ catalog });
    const table = await server.act(await server.create({ game: "lighthouse" }), { type: "begin" });
    for (const path of [table.links.console, table.links.handout, `${table.links.console}/book`]) {
      expect((await server.get(path).expect(200)).text).toContain("the lighthouse is dark");
    }
  });
});

it("the rules and the bot name no site, creature or item of the dream", () => {
  const { sites, creatures, items } = ownCatalog.edition("dreamscape").content.manifest;
  // These are also plain words of the rules: a hero's past, a foe in a fight, and kinds of gear.
  const ownWords = ["friend", "foe", "shield"];
  const ids = Object.keys({ ...sites, ...creatures, ...items }).filter((id) => !ownWords.includes(id));
  const files = readdirSync(join(PACKAGE_ROOT, "src", "games", "dreamscape"), { recursive: true, withFileTypes: true });
  const source = files
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath ?? file.path, file.name), "utf8"));
  expect(ids.filter((id) => source.some((text) => new RegExp(`^(?!\\s*(//|/?\\*)).*"${id}"`, "m").test(text)))).toEqual(
    [],
  );
});
