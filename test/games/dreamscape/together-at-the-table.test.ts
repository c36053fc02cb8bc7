import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../../src/catalog/catalog.js";
import { Chance } from "../../../src/engine/chance.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { ALL_CARDS } from "../../../src/games/dreamscape/rules/cards.js";
import { GAMES } from "../../../src/games/index.js";
import { runOnce } from "../../../src/simulate/run.js";
import { Refusal } from "../../../src/util/refusal.js";
import { cryptCatalog, cryptFolderWith, cryptWith, Friends } from "../../support/crypt.js";
import { randomNarrator } from "../../support/random-play.js";
import { serve } from "../../support/server.js";

const DREAM_WORDS = /\b(dream\w*|(to)?night|dawn|wak(e|es|ing)|cell|dungeon|the truth|keepsake|rival|held for)\b/i;
const SEEDS = Number(process.env.SEEDS ?? 5);
const monstrous = (traits) => (yaml) => yaml.replace("def: 0", `def: 0, traits: { ${traits} }`);

/** The overrides of random play, and those that only a party has. */
function partyNarrator(seed) {
  const [usual, chance] = [randomNarrator(seed), Chance.seeded(seed)];
  return ({ moves, view }) => {
    const hero = chance.pick(view.tabs).id;
    const next = usual(moves, view);
    const roll = chance.between(1, 12);
    if (roll === 1) return { command: { type: "cut", hero } };
    if (roll === 2) return { command: { type: "hand", item: view.hero.gear[0]?.id ?? "key", to: hero } };
    return next.offered || roll > 6 ? next : { command: { hero, ...next.command } };
  };
}

describe("over random play in the crypt", () => {
  it.each([
    ["as it is", (yaml) => yaml],
    ["with a ghoul that swallows and frightens", monstrous("swallows: true, fear: true")],
    [
      "with one that paralyses and dives",
      monstrous("paralysis: { minutes: 2, damage: 3 }, dives: true, breath: true, awe: true"),
    ],
    ["where the dead wake", (yaml) => `${yaml}death: wake\n`],
    ["alone", (yaml) => yaml.replace("together", "alone")],
  ])("%s, there is always a move, no card is lost, and no note reaches a player", (name, change) => {
    const edition = cryptWith(change);
    for (let seed = 0; seed < SEEDS; seed++) {
      const isReal = seed % 5 === 4;
      const friends = new Friends({
        edition,
        seed: `${seed}`,
        heroes: 1 + ((seed + 2) % 4),
        cards: isReal ? "real" : "phones",
      });
      const narrator = partyNarrator(`${name} ${seed}`);
      const words = [];
      for (let step = 0; step < 150; step++) {
        const { command, offered } = narrator(friends);
        try {
          friends.do(command);
        } catch (error) {
          if (offered || !(error instanceof Refusal) || error.code === "story") throw error;
          words.push(error.message);
        }
        const { state, world, moves, status, handout } = friends;
        const { deck, heroes } = state.dream;
        const cards = [...deck.pile, ...deck.discards, ...heroes.flatMap(({ hand }) => hand)];
        if (isReal) expect(cards).toHaveLength(82);
        else expect(cards.sort()).toEqual(ALL_CARDS.toSorted());
        expect(moves.length > 0).toBe(!status.over);
        const seats = heroes.map(({ id }) => dreamscape.views.seat(state, id, world.library));
        const recap = dreamscape.views.recap(state, world.library);
        expect(JSON.stringify([handout, seats, recap.players])).not.toMatch(/SECRET|\uE000/);
        words.push(...moves.map(({ label }) => label), ...recap.narrator, ...recap.players.map(({ text }) => text));
      }
      expect(dreamscape.rules.schemas.state.parse(friends.state)).toEqual(friends.state);
      expect(friends.log.some(({ text }) => text.includes("SECRET"))).toBe(true);
      expect(friends.log.filter((entry) => entry.public?.includes("SECRET"))).toEqual([]);
      if (name !== "where the dead wake")
        expect([...words, ...friends.log.map(({ text }) => text)].filter((text) => DREAM_WORDS.test(text))).toEqual([]);
    }
  });

  it("the bot finishes it", () => {
    const outcomes = ["a", "b", "c"].map(
      (seed) => runOnce(dreamscape, cryptCatalog.edition("crypt"), dreamscape.rules.readyMade, seed).outcome,
    );
    expect(outcomes).toEqual(Array(3).fill(expect.stringMatching(/rich-at-last|the-end|dead/)));
  });
});

describe("the crypt at a table", () => {
  it("starts at once, and never speaks of a dream on any page", async () => {
    const server = await serve({ catalog: cryptCatalog });
    let table = await server.create({ game: "crypt" });
    expect(table.view.passage[0]).toEqual({ text: expect.stringContaining("stand at the gate"), aloud: true });
    const pages = ["", "/book", "/print/sheets", "/print/chart"].map((page) => table.links.console + page);
    for (const command of [
      { type: "goto", site: "tomb", value: 1 },
      { type: "end", ending: "rich-at-last" },
    ]) {
      table = await server.act(table, command);
      for (const path of [...pages, table.links.handout, "/games/crypt"]) {
        const text = (await server.get(path).expect(200)).text.replace(/<title>.*?<\/title>|<[^>]*>/gs, " ");
        expect(text.match(DREAM_WORDS)?.[0], path).toBeUndefined();
      }
    }
  });

  it("takes back a turn, and the spotlight with it", async () => {
    const server = await serve({ catalog: cryptCatalog });
    const before = await server.act(await server.create({ game: "crypt" }), { type: "goto", site: "tomb", value: 1 });
    const after = await server.act(before, { type: "decree", outcome: "success" });
    expect([after.view.hero.name, (await server.undo(after)).view]).toEqual(["Tobin", before.view]);
  });

  it("offers a site that was written after the scene began", () => {
    const folder = cryptFolderWith((yaml) => yaml.replace("chart:", "  well: { name: Well }\nchart:"));
    writeFileSync(join(folder, "well.ink"), "INCLUDE rules.ink\n> It is a {arrival}.\n+ [Shout] -> END\n");
    const [old, edited] = [cryptCatalog.edition("crypt"), new Catalog(GAMES).load(folder).edition("crypt")];
    const friends = new Friends();
    friends.world.library = { latest: () => edited, edition: (hash) => (hash === old.hash ? old : edited) };
    expect(friends.view.stock.sites.at(-1)).toMatchObject({ id: "well", name: "Well" });
    expect(friends.goto("well", 7).aloud).toBe("It is a 7.");
  });
});
