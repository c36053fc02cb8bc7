import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { deskSchema } from "../../../src/storage/format/desk.js";
import { timelineFrom } from "../../../src/storage/timeline.js";
import { Refusal } from "../../../src/util/refusal.js";
import { watch } from "../../support/feed.js";
import { sized, sliceOf } from "../../support/long.js";
import { Night } from "../../support/night.js";
import { randomNarrator } from "../../support/random-play.js";
import { JOIN, screenOf, seatViewer, TV, unsavedTable } from "../../support/screens.js";
import { serve } from "../../support/server.js";

const SEATS = ["h1", "h2", "h3"];
const PLAYERS = { tv: TV, join: JOIN, ...Object.fromEntries(SEATS.map((seat) => [seat, seatViewer(seat)])) };

const creaturesIn = ({ scenes }) => scenes.flatMap(({ creatures }) => creatures);

/** Each changes one secret, in the dream or on the desk, and may name those who are allowed to know it. */
const SECRETS = {
  "a note": (dream, desk) => {
    for (const scene of dream.scenes) Object.assign(scene, { notes: ["It was the butler."], sums: ["1 against 99"] });
    desk.notes = { table: "Kill Tobin.", seats: { h1: "Suspects nothing." } };
  },
  "a target": (dream) => {
    for (const task of dream.scenes.flatMap(({ agenda }) => agenda)) {
      if (["choice", "test", "call", "manoeuvre"].includes(task.kind)) task.difficulty = "impossible";
    }
  },
  "a creature's scores": (dream) => {
    for (const creature of creaturesIn(dream)) {
      Object.assign(creature, {
        co: creature.co + 3,
        ph: creature.ph + 40,
        dmg: 9,
        def: -9,
        damage: creature.damage + 1,
      });
    }
  },
  "a hidden creature": (dream) => {
    for (const creature of creaturesIn(dream).filter(({ presence }) => presence === "hidden")) {
      Object.assign(creature, { kind: creature.kind === "ghoul" ? "cat" : "ghoul", name: null });
    }
  },
  "the choices on offer": (dream) => {
    for (const { choices, agenda } of dream.scenes) {
      for (const labelled of [...choices, ...agenda.filter(({ kind }) => kind === "choice")])
        labelled.label += " (a trap)";
    }
  },
  "the arrival value": (dream) => {
    for (const scene of dream.scenes) scene.value = (scene.value % 10) + 1;
  },
  "the order of the deck": (dream) => {
    dream.deck.pile = dream.deck.pile.toReversed();
  },
  "another seat's hand": (dream) => {
    const [hero] = dream.heroes;
    const { pile } = dream.deck;
    [hero.hand, dream.deck.pile] = [pile.slice(0, hero.hand.length), [...hero.hand, ...pile.slice(hero.hand.length)]];
    if (pile.length < dream.deck.pile.length) return [...Object.keys(PLAYERS), "print", "recap"];
    return dream.cards === "tv" && dream.spotlight === "h1" ? ["h1", "tv"] : ["h1"];
  },
  "a whisper": (_, desk) => {
    desk.whispers = { h2: ["Trust nobody."] };
    return ["h2"];
  },
  "tainted fruit": (dream) => {
    for (const { gear, boons } of dream.heroes) {
      for (const held of gear.filter(({ id }) => id === "fruit")) {
        Object.assign(held, {
          id: "tainted-fruit",
          name: "tainted fruit",
          seems: "fruit",
          use: { ...held.use, bonus: "sickened" },
        });
      }
      for (const boon of boons.filter(({ id }) => id === "fed")) {
        Object.assign(boon, { id: "sickened", name: "tainted fruit", actions: -1, seems: "fed" });
      }
    }
  },
  "a trace that is yet to be found": (dream) => {
    dream.traces = [...dream.traces, { site: "road", id: "small-grave", by: "h1" }];
    for (const scene of dream.scenes) scene.trace = "planted";
  },
  "the cue card of a scene that is not on the TV": (dream) => {
    for (const scene of dream.scenes.filter(({ heroes }) => !heroes.includes(dream.spotlight))) {
      scene.part = { card: (scene.part?.card ?? 0) + 1, player: "h2", standing: [] };
    }
  },
  "another player's cue card": (dream) => {
    const { part } = dream.scenes.find(({ heroes }) => heroes.includes(dream.spotlight));
    if (part) part.card = part.card > 0 ? part.card - 1 : 1;
    return [part?.player];
  },
  "an answer that has not been read out": (dream) => {
    const questions = dream.scenes.flatMap((scene) => scene.questions);
    for (const question of questions) question.answer = "It was all a dream.";
    return questions.map(({ player }) => player);
  },
  "an epilogue that has not been read": (dream) => {
    for (const { ending } of dream.heroes) ending?.epilogue.push("It was all a dream.");
  },
  "goods that will break": (dream) => {
    for (const held of dream.heroes.flatMap(({ gear }) => gear)) held.brittle = !held.brittle;
  },
};

/** A table at this state, which draws its screens as a served one does. */
function tableAt(game, library, state, desk) {
  const timeline = timelineFrom({ state, chance: [1, 2, 3, 4], log: [] });
  const live = { timeline, desk, held: null, seats: {}, links: { handout: "aa", join: "bb" } };
  return unsavedTable(game, library, live);
}

function* randomStates(seed, steps) {
  const night = new Night({ seed, heroes: 3, cards: ["phones", "tv", "real"][Number(seed) % 3] });
  const narrator = randomNarrator(seed);
  const chance = Chance.seeded(seed);
  for (let step = 0; step < steps; step++) {
    // Fruit is too rare in random play to leave to it.
    const fruit = chance.between(0, 9) === 0 && { type: "give", item: "fruit", count: 2 };
    // Nor does every night reach an epilogue.
    const end = step === steps - 20 && { type: "end", ending: "free" };
    try {
      night.do(end || fruit || narrator(night.moves, night.view).command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    if (step % 3 === 0) yield night;
  }
}

/** Each player's screen, and what is printed or recapped for them all. */
function givenTo(table) {
  const { game, state, library } = table;
  const screens = Object.entries(PLAYERS).map(([who, viewer]) => [who, JSON.stringify(screenOf(table, viewer))]);
  return {
    ...Object.fromEntries(screens),
    print: JSON.stringify(game.views.print(state, library)),
    journals: JSON.stringify(SEATS.map((seat) => game.views.journal(state, seat, library))),
    recap: JSON.stringify(game.views.recap(state, library).players),
  };
}

/** Who could tell two states apart that differ in one secret, and how often each secret was really there to change. */
function leaksOf(game, seeds, steps) {
  const leaks = new Set();
  const tried = {};
  for (const { state, world } of seeds.flatMap((seed) =>
    Array.from(randomStates(seed, steps), ({ state, world }) => ({ state, world })),
  )) {
    const desk = deskSchema.parse({ inviting: false });
    const table = tableAt(game, world.library, state, desk);
    const seen = givenTo(table);
    for (const [secret, change] of Object.entries(SECRETS)) {
      const [twin, twinDesk] = structuredClone([state, desk]);
      const mayKnow = change(twin.dream, twinDesk) ?? [];
      if (JSON.stringify([twin, twinDesk]) === JSON.stringify([state, desk])) continue;
      tried[secret] = (tried[secret] ?? 0) + 1;
      const other = tableAt(game, world.library, twin, twinDesk);
      for (const [who, given] of Object.entries(givenTo(other))) {
        if (!mayKnow.includes(who) && given !== seen[who]) leaks.add(`${secret}: ${who}`);
      }
    }
  }
  return { leaks: [...leaks], tried };
}

describe("two states that differ only in a secret", () => {
  it("give byte-identical screens to anyone who may not know it", { timeout: sized(60_000, 300_000) }, () => {
    const { leaks, tried } = leaksOf(dreamscape, sliceOf(["0", "1", "2", "3", "4", "6"], 1), sized(60, 120));
    expect(leaks).toEqual([]);
    for (const secret of Object.keys(SECRETS)) expect(tried[secret] ?? 0, secret).toBeGreaterThan(sized(0, 10));
  });

  it.each([
    ["the order of the deck: tv", "handout", (view, { deck }) => ({ ...view, heading: `${deck.pile[0]}` })],
    [
      "another seat's hand: h2",
      "seat",
      (view, { heroes }) => ({ ...view, asked: null, standing: heroes[0].hand.join() }),
    ],
    [
      "the cue card of a scene that is not on the TV: h2",
      "seat",
      (view, { scenes }) => ({ ...view, asked: null, standing: scenes.map(({ part }) => part?.card).join() }),
    ],
    [
      "a trace that is yet to be found: journals",
      "journal",
      (_, { traces }) => ({ title: "Night", subtitle: `${traces.length}` }),
    ],
    ["the order of the deck: print", "print", (view, { deck }) => ({ ...view, next: deck.pile[0] })],
  ])("are told apart by a view with a planted leak (%s)", (leak, name, spoil) => {
    const leaky = (state, ...rest) => spoil(dreamscape.views[name](state, ...rest), state.dream);
    expect(leaksOf({ ...dreamscape, views: { ...dreamscape.views, [name]: leaky } }, ["0"], 6).leaks).toContain(leak);
  });
});

describe("two served tables that differ only in a secret", () => {
  const FIND_FRUIT = [
    { type: "goto", site: "forest", value: 8 },
    { type: "choose", choice: 0 },
  ];
  const REACH_FOR_IT = [
    { type: "choose", choice: 0 },
    { type: "decree", outcome: "failure" },
    { type: "choose", choice: 0 },
  ];
  const harvest = (outcome) => [...FIND_FRUIT, { type: "decree", outcome }, ...REACH_FOR_IT];
  const grate = (...secret) => [{ type: "choose", choice: 0 }, ...secret, { type: "decree", outcome: "failure" }];
  const carrying = (item) => [
    { type: "give", item, count: 3 },
    { type: "use", item: "fruit" },
  ];

  async function pushesOver(server, commands) {
    let table = await server.act(await server.create({ setup: { cards: "phones" } }), { type: "begin" });
    const seats = await Promise.all(
      SEATS.map((seat) => server.stranger().post(`${table.links.join}/seats`).send({ seat })),
    );
    const feeds = await Promise.all(
      [table.links.feed, ...seats.map(({ body }) => `${body.link}/feed`)].map((path) => watch(server, path)),
    );
    for (const command of commands) table = await server.act(table, command);
    return Promise.all(feeds.map((feed) => feed.take()));
  }

  it.each([
    ["a tainted bough", harvest("success"), harvest("mishap")],
    ["tainted fruit", carrying("fruit"), carrying("tainted-fruit")],
    ["a target", grate(), grate({ type: "adjust", difficulty: "impossible" })],
    ["the order of the deck", grate(), grate({ type: "secret-card" })],
    [
      "a hidden creature",
      [{ type: "goto", site: "fountain", value: 5 }],
      [{ type: "goto", site: "fountain", value: 9 }],
    ],
  ])("send the same pushes, and the same number of them: %s", async (_, one, other) => {
    const server = await serve();
    const pushes = await pushesOver(server, one);
    expect(pushes[0].length).toBeGreaterThan(1);
    expect(await pushesOver(server, other)).toEqual(pushes);
  });
});
