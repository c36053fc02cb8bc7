import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { OWN_STORIES } from "../../src/catalog/catalog.js";
import { readSource } from "../../src/catalog/read-source.js";
import { sourcesAt } from "../../src/catalog/sources.js";
import { libraryOf } from "../../src/engine/editions.js";
import { runsOf, VALUES, valuesIn } from "../../src/games/dreamscape/content/spans.js";
import { readTags, tagComplaints } from "../../src/games/dreamscape/content/tags.js";
import { dreamscape } from "../../src/games/dreamscape/index.js";
import { readMap } from "../../src/games/fortress/content/maps/read.js";
import { GAMES } from "../../src/games/index.js";
import { codeLinesOf } from "../../src/ink/code.js";
import { LoadedStep } from "../../src/table/loaded-step.js";
import { Faults } from "../../src/util/faults.js";
import { PACKAGE_ROOT } from "../../src/util/package-root.js";
import { Refusal } from "../../src/util/refusal.js";
import { adventureOf, chanceFor, everyCatalog, garbled, junk, ODD_WORDS, oneIn, TIMES } from "../support/fuzz.js";

const textsAt = (path) => readSource(sourcesAt(path)[0]).folder;

/** Reads each input, and fails on any error but a refusal in words. Both ends must be met, or nothing was tried. */
function fuzz(name, cases, inputFrom, read) {
  const chance = chanceFor(name);
  const ends = new Set();
  for (let count = 0; count < Math.max(cases * TIMES, Math.min(cases, 40)); count++) {
    const input = inputFrom(chance);
    try {
      read(input);
      ends.add("value");
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`${JSON.stringify(input)} gave ${error}`, { cause: error });
      expect(error.message, JSON.stringify(input)).toMatch(/\w/);
      expect(error.message, JSON.stringify(input)).not.toMatch(/Cannot read prop|is not a function|\[object Object/);
      for (const { line } of error instanceof Faults ? error.faults : []) expect(line).toBeGreaterThan(0);
      ends.add("refusal");
    }
  }
  expect([...ends].sort()).toEqual(["refusal", "value"]);
}

describe("garbled text gives a value or a named refusal", { timeout: 60_000 * Math.ceil(TIMES) }, () => {
  it("in a choice's tags", () => {
    const tags = ["action: average Presence (Spirit)", "action: easy Reason with trump", "seems: rash", "anytime"];
    const pieces = [...ODD_WORDS, ..."#:(){}[]|"];
    fuzz(
      "tags",
      3000,
      (chance) => [garbled(chance, chance.pick(tags), pieces), chance.pick(tags)],
      (written) => {
        for (const line of codeLinesOf(`* [Go # ${written.join(" # ")}] On. # ${written[0]}`)) tagComplaints(line);
        readTags(written);
      },
    );
  });

  it("in a span, which stands for a run of card values or for none", () => {
    const chance = chanceFor("spans");
    for (let count = 0; count < 2000 * TIMES; count++) {
      const span = garbled(chance, chance.pick(["1-3", "10", "4 – 10"]), [...ODD_WORDS, ..."0123456789-–"]);
      const values = valuesIn(span);
      expect(values, span).toEqual(VALUES.filter((value) => value >= values[0] && value <= values.at(-1)));
      expect(
        runsOf({ [span]: "cave" }).flatMap((run) => valuesIn(run.span)),
        span,
      ).toEqual(VALUES);
    }
  });

  it("in a chart", () => {
    const folder = textsAt(join(PACKAGE_ROOT, "starters", "adventure"));
    const supplied = Object.fromEntries(
      dreamscape.content.supplies.map((file) => [basename(file), readFileSync(join(PACKAGE_ROOT, file), "utf8")]),
    );
    const [chart] = /^chart:\n(?: .*\n)+/m.exec(folder.texts["adventure.yaml"]);
    const pieces = [...ODD_WORDS, ..."0123456789-:,{}[]&*!|'\t", "mill", "*a", "&a "];
    fuzz(
      "charts",
      25,
      (chance) => (oneIn(chance, 5) ? chart.replace("1-7", "1 – 7") : garbled(chance, chart, pieces)),
      (typed) => {
        const manifest = folder.texts["adventure.yaml"].replace(chart, () => typed);
        const edited = { ...folder, texts: { ...supplied, ...folder.texts, "adventure.yaml": manifest } };
        dreamscape.content.warnings(edited);
        dreamscape.content.compile(edited);
      },
    );
  });

  it("in a Fortress map", () => {
    const { texts } = textsAt(`${OWN_STORIES}/fortress-of-terror`);
    const maps = Object.keys(texts).filter((name) => name.endsWith(".map"));
    const pieces = [...ODD_WORDS, ..."+-|D.@^GKM>r\t\n", "\n\n", "o13", "o0", "tA", "L5", "s1", "---", "-D-", "*a"];
    fuzz(
      "maps",
      1000,
      (chance) => garbled(chance, texts[chance.pick(maps)], pieces),
      (text) => readMap("my.map", text, { garden: 12, crypt: 12, tower: 12 }),
    );
  });

  const withRealThings = GAMES.filter((game) => JSON.stringify(setupsOf(game)).includes('"real"'));
  it.each(withRealThings.map((game) => [game.id, game]))("in a typed card or die, in %s", (id, game) => {
    const asking = firstQuestion(game, chanceFor(id));
    const answers = Object.keys(asking.question.pad.names);
    fuzz(
      `answers ${id}`,
      500,
      (chance) => chance.pick([junk(chance), chance.pick(answers), garbled(chance, chance.pick(answers))]),
      (answer) => {
        asking.after({ type: "answer", answer });
        expect(answers).toContain(answer);
      },
    );
  });
});

function setupsOf(game) {
  return z.toJSONSchema(game.rules.schemas.setup, { io: "input", unrepresentable: "any" });
}

/** Plays at random, with real cards or dice, until the table asks for one. */
function firstQuestion(game, chance) {
  const [field] = Object.entries(setupsOf(game).properties).find(([, { enum: words }]) => words?.includes("real"));
  const library = libraryOf(everyCatalog.edition(adventureOf(game)));
  const { state, log } = game.rules.begin({ ...game.rules.readyMade, [field]: "real" }, { chance, library });
  let position = new LoadedStep(game, { ...library, inPlay: library }, { state, log, chance: chance.state });
  for (let moves = 0; moves < 1000 && !position.question; moves++)
    position = position.after(chance.pick(position.movesOf("narrator")).command);
  return position;
}
