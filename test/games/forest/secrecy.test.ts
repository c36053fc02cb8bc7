import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { Content } from "../../../src/games/forest/content/content.js";
import { forest } from "../../../src/games/forest/index.js";
import { HAUNTS, hauntInWords } from "../../../src/games/forest/rules/abilities.js";
import { deskSchema } from "../../../src/storage/format/desk.js";
import { timelineFrom } from "../../../src/storage/timeline.js";
import { markdownOf } from "../../../src/table/log-markdown.js";
import { labelsOf } from "../../../src/table/undo-labels.js";
import { Refusal } from "../../../src/util/refusal.js";
import { catalog } from "../../support/catalog.js";
import { CONSOLE, JOIN, screenOf, seatViewer, TV, unsavedTable } from "../../support/screens.js";
import { pageAt, sit } from "../../support/seats.js";
import { serve } from "../../support/server.js";

const library = libraryOf(catalog.edition("forest-of-fate"));
const book = Content.of(library.latest());
const ENCOUNTERS = Object.keys(book.manifest.encounters);
const HOST = "p1";

const player = (name, ...held) => ({ name, characters: held.map(([character, ability]) => ({ character, ability })) });
const RANGER = ["ranger", "scout-ahead"];
const PARTIES = [
  [player("Ada", ["bard", "ballad"]), player("Bram", RANGER), player("Cleo", ["sorcerer"]), player("Dov", ["shaman"])],
  [player("Ada", RANGER, ["warrior", "bodyguard"]), player("Bram", ["shaman"]), player("Cleo", ["thief"])],
];

function stepAfter(game, { state, chance: from }, command) {
  const chance = new Chance(from, []);
  const step = game.rules.play(state, command, { chance, library });
  return { state: step.state, chance: chance.state, log: step.log };
}

/** Any kind of move as often as any other, from the console or a phone. Now and then, an override. */
function randomCommand(chance, state) {
  const audiences = ["narrator", ...forest.seating.seats(state).map(({ id }) => ({ seat: id, host: false }))];
  const commands = audiences.flatMap((each) => forest.rules.moves(state, each, library).map(({ command }) => command));
  const character = chance.pick(state.party)?.id;
  const picks = commands.filter((each) => each.type === "bet" && each.player);
  if (picks.length > 0 && chance.between(0, 4) > 0) return chance.pick(picks);
  // So that there are two Shades while there is still a path to bet on, whatever the House numbers.
  const fallen = state.players.find(({ fate }) => fate === "fallen");
  if (fallen && chance.between(0, 1) === 0) return { type: "linger", player: fallen.id };
  const living = state.party.filter(({ life }) => life > 0);
  if (state.turned > 1 && living.length > 2 && chance.between(0, 3) === 0)
    return { type: "life", character: living.findLast((each) => each.id !== "ranger").id, life: 0 };
  if (chance.between(0, 7) === 0) {
    return chance.pick([
      { type: "replace", encounter: chance.pick(ENCOUNTERS) },
      { type: "decree", margin: chance.pick(["beaten", "met", "missed"]) },
      { type: "give", loot: chance.pick(Object.keys({ ...book.house.items, ...book.house.artefacts })) },
      { type: "recharge", character, uses: 1 },
    ]);
  }
  const type = chance.pick([...new Set(commands.map((each) => each.type))].filter((each) => each !== "depart"));
  return chance.pick(commands.filter((each) => each.type === type));
}

/** Each moment of a random game: the steps so far, and the command that led to the last of them. */
function randomGame(seed, narrator) {
  const [dealer, chance] = [Chance.seeded(seed), Chance.seeded(`table ${seed}`)];
  const setup = forest.rules.schemas.setup.parse({ players: PARTIES[Number(seed) % 2], narrator });
  const { state, log } = forest.rules.begin(setup, { chance: dealer, library });
  const steps = [{ state, chance: dealer.state, log }];
  const moments = [];
  while (moments.length < 60 && !forest.rules.status(steps.at(-1).state, library).over) {
    const command = randomCommand(chance, steps.at(-1).state);
    try {
      steps.push(stepAfter(forest, steps.at(-1), command));
      moments.push({ steps: [...steps], command, state: steps.at(-1).state });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return moments;
}

const NARRATED = ["0", "1", "2", "3"].flatMap((seed) => randomGame(seed, true));
const UNNARRATED = ["4", "5", "6", "7"].flatMap((seed) => randomGame(seed, false));

/** A table after these steps, which draws its screens as a served one does. */
function tableAfter(game, steps) {
  const timeline = { ...timelineFrom(steps[0]), recent: steps, cursor: steps.length - 1 };
  const links = { handout: "aa", join: "bb" };
  const live = { timeline, desk: deskSchema.parse({ host: HOST }), held: null, seats: {}, links, title: "A table" };
  return unsavedTable(game, library, live);
}

/** All that reaches each audience, by its name. "console" is whatever the key opens, the API's answer included. */
function sightsAt(table) {
  const { game, state } = table;
  const recap = game.views.recap(state, library);
  const seat = (id) => [screenOf(table, seatViewer(id)), table.moves({ seat: id, host: id === HOST })];
  return {
    tv: () => screenOf(table, TV),
    join: () => screenOf(table, JOIN),
    log: () => markdownOf(table, "players"),
    recap: () => recap.players,
    ...Object.fromEntries(game.seating.seats(state).map(({ id }) => [id, () => seat(id)])),
    console: () => [
      screenOf(table, CONSOLE),
      [table.consoleView(), table.moves(), labelsOf(table), game.rules.status(state, library)],
      [markdownOf(table, "narrator"), recap.narrator],
    ],
  };
}

const spoiling = (name, spoil) => ({
  ...forest,
  views: { ...forest.views, [name]: (state, ...rest) => spoil(forest.views[name](state, ...rest), state) },
});
const logging = (entryFor) => ({
  ...forest,
  rules: {
    ...forest.rules,
    play(...given) {
      const step = forest.rules.play(...given);
      return { ...step, log: [...step.log, entryFor(step.state)] };
    },
  },
});

describe("until a player has fallen", () => {
  const WORDS = [
    "\\b(shades?|bets?|betting|haunt\\w*|linger\\w*)\\b",
    ...HAUNTS.flatMap((haunt) => [haunt, hauntInWords(haunt, book.house.haunts)]),
  ];
  const OF_SHADES = new RegExp(WORDS.join("|"), "i");

  /** The story may speak of a shade of green. */
  function withoutProse(step) {
    const state = structuredClone(step.state);
    const { approaches = [], bypass = {} } = state.encounter ?? {};
    for (const line of [...state.reading.lines, ...state.passage]) line.text = "Prose.";
    for (const way of [...approaches, bypass]) way.label = "A way";
    return { ...step, state, log: step.log.filter(({ story }) => !story) };
  }

  const wordsIn = (seen) => (seen && typeof seen === "object" ? Object.values(seen).map(wordsIn).join("\n") : seen);
  const isInnocent = ({ steps }) => steps.every(({ state }) => state.players.every(({ fate }) => fate === "living"));

  function toldOfShades(game, moments) {
    const told = moments.flatMap(({ steps, state }) => {
      const table = tableAfter(game, steps.map(withoutProse));
      return Object.entries(sightsAt(table)).flatMap(([who, look]) =>
        (who !== "console" || !state.narrator) && OF_SHADES.test(wordsIn(look())) ? [who] : [],
      );
    });
    return [...new Set(told)];
  }

  it("no page, move, log or recap of the players' has a word about Shades", () => {
    const moments = [...NARRATED, ...UNNARRATED].filter(isInnocent);
    expect(new Set(moments.map(({ state }) => state.encounter?.phase ?? state.stage))).toEqual(
      new Set(["gathering", "laying", "choosing", "opening", "result", "settled"]),
    );
    expect(toldOfShades(forest, moments)).toEqual([]);
  });

  it("nor has any paragraph that is read aloud", () => {
    const aloud = book.paragraphs.flatMap(({ lines }) => lines.filter((line) => line.aloud));
    expect(aloud.filter(({ text }) => /\bShades?\b/.test(text))).toEqual([]);
  });

  it("nor have the pages as they are served, or their style sheets and scripts", async () => {
    const server = await serve();
    const table = await server.create({ game: "forest-of-fate" });
    const phone = await sit(server, table, { name: "Ada" });
    const paths = new Set([table.links.handout, table.links.join, phone.link]);
    for (const path of paths) {
      const text = await pageAt(server, path);
      expect(text, path).not.toMatch(OF_SHADES);
      for (const [, linked] of text.matchAll(/"(\/(?:styles|scripts)\/[^"]+)"/g)) paths.add(linked);
    }
    expect([...paths]).toEqual(expect.arrayContaining([expect.stringMatching(/\.css$/), "/scripts/phone.js"]));
  });

  it("and afterwards, they have", () => {
    const betting = NARRATED.filter(({ state }) => state.encounter?.phase === "betting").slice(0, 1);
    expect(toldOfShades(forest, betting)).toEqual(expect.arrayContaining(["tv", "log", "recap", "p1", "p2", "p3"]));
  });
});

const shadesIn = ({ players }) => players.flatMap(({ id, fate }) => (fate === "shade" ? [id] : []));
const rangerIn = ({ party }) => party.flatMap((each) => (each.ability === "scout-ahead" ? [each.player] : []));
const narratorIn = ({ narrator }) => (narrator ? ["console"] : []);
const scoutedIn = ({ cards }) => cards.filter(({ scouted }) => scouted).length;

function redeal(state, isChanged) {
  const spare = ENCOUNTERS.filter((id) => !state.cards.some(({ encounter }) => encounter === id));
  for (const card of state.cards.slice(state.turned).filter(isChanged)) card.encounter = spare.pop();
}

function betOtherwise({ encounter }, bet) {
  const skills = encounter.approaches.map(({ skill }) => skill);
  bet.skill = skills[(skills.indexOf(bet.skill) + 1) % skills.length];
}

/**
 * Each changes one secret, in the state or in the command that is about to be played on it. So a leak into the log
 * or the news is caught, as well as one into a view. `isOut` says whether the rules have now told it to more people.
 */
const SECRETS = {
  "a face-down card": {
    change: (state) => redeal(state, ({ scouted }) => !scouted),
    mayKnow: narratorIn,
    isOut: (before, after) => after.turned > before.turned || scoutedIn(after) !== scoutedIn(before),
  },
  "a scouted card": {
    change: (state) => redeal(state, ({ scouted }) => scouted),
    // The console plays for whoever has no phone. What its page shows then is tested with the server.
    mayKnow: (state) => ["console", ...rangerIn(state)],
    isOut: (before, after) => after.turned > before.turned || scoutedIn(after) !== scoutedIn(before),
  },
  "a bet being placed": {
    change: (state, command) => command.type === "bet" && betOtherwise(state, command),
    mayKnow: shadesIn,
  },
  "a Shade's pick": {
    change(state) {
      for (const pick of Object.values(state.encounter?.picks ?? {})) betOtherwise(state, pick);
    },
    mayKnow: shadesIn,
  },
  "a sealed bet": {
    change: (state) => state.encounter?.bet?.shown === false && betOtherwise(state, state.encounter.bet),
    mayKnow: shadesIn,
    isOut: (_, after) => after.encounter?.bet?.shown,
  },
  "a need": {
    change({ encounter }) {
      for (const approach of encounter?.approaches ?? []) approach.need = approach.need > 3 ? 2 : 5;
    },
    mayKnow: narratorIn,
  },
  "a note": {
    change({ reading, encounter }) {
      for (const { lines } of [reading, encounter?.scene ?? { lines: [] }])
        lines.push({ text: "It was the butler.", aloud: false });
    },
    mayKnow: narratorIn,
  },
};

/** Who could tell two games apart that differ in one secret, and how often each secret was really there to change. */
function leaksOf(game, moments, secrets = Object.keys(SECRETS)) {
  const leaks = new Set();
  const tried = {};
  for (const { steps, command } of moments) {
    const before = steps.at(-2);
    const step = stepAfter(game, before, command);
    const sights = sightsAt(tableAfter(game, [before, step]));
    const seen = {};
    for (const secret of secrets) {
      const { change, mayKnow, isOut } = SECRETS[secret];
      const [twin, twinCommand] = structuredClone([before, command]);
      change(twin.state, twinCommand);
      if (JSON.stringify([twin, twinCommand]) === JSON.stringify([before, command])) continue;
      const twinStep = stepAfter(game, twin, twinCommand);
      // Whether the Shades have agreed is no secret.
      const isSealedInOne = twinStep.state.bets !== step.state.bets;
      if (isSealedInOne || [step, twinStep].some(({ state }) => isOut?.(before.state, state))) continue;
      tried[secret] = (tried[secret] ?? 0) + 1;
      for (const [who, look] of Object.entries(sightsAt(tableAfter(game, [twin, twinStep])))) {
        if (mayKnow(step.state).includes(who)) continue;
        seen[who] ??= JSON.stringify(sights[who]());
        if (JSON.stringify(look()) !== seen[who]) leaks.add(`${secret}: ${who}`);
      }
    }
  }
  return { leaks: [...leaks], tried };
}

describe("two games that differ only in a secret", () => {
  const COMMON = ["a face-down card", "a scouted card", "a need", "a note"];
  const RARE = Object.keys(SECRETS).filter((secret) => !COMMON.includes(secret));

  it.each([
    ["a Narrator", NARRATED],
    ["no Narrator", UNNARRATED],
  ])("give byte-identical screens, moves and logs to anyone who may not know it, with %s", (_, moments) => {
    const sample = moments.filter((_moment, place) => place % 4 === 0);
    const [common, rare] = [leaksOf(forest, sample, COMMON), leaksOf(forest, moments, RARE)];
    expect([...common.leaks, ...rare.leaks]).toEqual([]);
    const tried = { ...common.tried, ...rare.tried };
    for (const secret of Object.keys(SECRETS)) expect(tried[secret], secret).toBeGreaterThan(5);
  });

  const nextCard = ({ cards, turned }) => `${cards[turned]?.encounter}`;
  const betOn = ({ encounter }) => `${encounter?.bet?.skill}`;
  const needs = ({ encounter }) => `${encounter?.approaches.map(({ need }) => need)}`;

  it.each([
    ["a face-down card", "tv", spoiling("handout", (view, state) => ({ ...view, heading: nextCard(state) }))],
    ["a scouted card", "p1", spoiling("seat", (view, state) => ({ ...view, ask: nextCard(state) }))],
    ["a sealed bet", "console", spoiling("console", (view, state) => ({ ...view, heading: betOn(state) }))],
    ["a bet being placed", "log", logging((state) => ({ text: "", public: betOn(state) }))],
    ["a need", "console", logging((state) => ({ text: needs(state) }))],
  ])("are told apart once a leak is planted (%s: %s)", (secret, who, game) => {
    const isCaught = (moment) => leaksOf(game, [moment], [secret]).leaks.includes(`${secret}: ${who}`);
    expect(UNNARRATED.some(isCaught)).toBe(true);
  });
});

describe("the console, its logs, its labels, its recap and the API's view", () => {
  const asInJson = (text) => JSON.stringify(text).slice(1, -1);

  /** What twins cannot differ in: the notes and needs that a command reads out of the book, and the deal itself. */
  function secretsOnConsole(moments) {
    const found = moments.flatMap(({ steps, state }) => {
      const table = tableAfter(forest, steps.slice(-2));
      const { stock: _everyTitle, ...view } = table.consoleView();
      const { screen, menu, phones } = screenOf(table, CONSOLE).regions;
      const said = [view, screen, menu, phones, labelsOf(table), steps.at(-1).log, forest.views.recap(state, library)];
      const text = JSON.stringify(said);
      const notes = state.reading.lines.flatMap((line) => (line.aloud ? [] : [line.text]));
      const faceDown = state.cards.slice(state.turned).filter(({ scouted }) => !scouted);
      const isNew = ({ encounter }) =>
        !steps.some((step) => step.state.cards[step.state.turned - 1]?.encounter === encounter);
      return [
        notes.some((note) => text.includes(asInJson(note))) && "a note",
        /\b[Nn]eed(s|ed) (Fair|Good|Great|Epic)/.test(text) && "a need",
        faceDown.filter(isNew).some(({ encounter }) => text.includes(asInJson(book.encounter(encounter).title))) &&
          "a face-down card",
      ];
    });
    return [...new Set(found.filter(Boolean))].sort();
  }

  it("hold no note, need or face-down card with no Narrator", () => {
    expect(secretsOnConsole(UNNARRATED)).toEqual([]);
  });

  it("hold all three with one", () => {
    expect(secretsOnConsole(NARRATED.slice(0, 40))).toEqual(["a face-down card", "a need", "a note"]);
  });
});
