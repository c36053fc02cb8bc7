import { describe, expect, it } from "vitest";
import { Chance } from "../../../src/engine/chance.js";
import { libraryOf } from "../../../src/engine/editions.js";
import { dreamscape } from "../../../src/games/dreamscape/index.js";
import { Refusal } from "../../../src/util/refusal.js";
import { catalog } from "../../support/catalog.js";
import { playersLogAfter } from "../../support/logs.js";
import { randomNarrator } from "../../support/random-play.js";

const library = libraryOf(catalog.edition("dreamscape"));
const CARD = /^\S+ (played|paid with|left on) the /;
const OF_THE_TABLE = /(sits out|is back in)$|^\S+ (knocked on the wall|gave evidence)/;

/** Random play, in which phones play out of the spotlight, and the Narrator often cuts and changes results. */
function* randomSteps(game, seed, length) {
  const world = { chance: Chance.seeded(seed), library };
  const [narrator, chance] = [randomNarrator(seed), Chance.seeded(`table ${seed}`)];
  let step = game.rules.begin(game.rules.schemas.setup.parse({ cards: "phones" }), world);
  yield { ...step, command: { type: "set-up" } };
  for (let made = 0; made < length; made++) {
    const { state } = step;
    const others = state.dream.heroes.filter(({ id }) => id !== state.dream.spotlight);
    const offStage = others.flatMap(({ id }) => game.rules.moves(state, { seat: id, host: false }, library));
    const roll = chance.between(0, 5);
    const command =
      (state.retake && roll < 2 && { type: "overrule", hero: state.retake.hero, outcome: chance.pick(OUTCOMES) }) ||
      (roll < 3 && offStage.length > 0 && chance.pick(offStage).command) ||
      (roll === 3 && { type: "cut", hero: chance.pick(others).id }) ||
      narrator(game.rules.moves(state, "narrator", library), game.views.console(state, library)).command;
    try {
      step = game.rules.play(state, game.rules.schemas.command.parse(command), world);
      yield { ...step, command };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
const OUTCOMES = ["success", "failure", "mishap"];

/** Each entry with the name in the heading above it. */
function filed(log) {
  let under = "";
  return log.flatMap((entry) => {
    if (!entry.heading) return [{ ...entry, under }];
    under = /^(.*?): /.exec(entry.text)?.[1] ?? "";
    return [];
  });
}

/** All that players are shown of one hero, but for which cards the hand holds. */
function shownOf(game, state, { id, name }) {
  const strip = game.views.handout(state, library).heroes.find((each) => each.name === name);
  const { abilities, gear, bonuses, magic } = game.views.seat(state, id, library).sheet;
  return JSON.stringify([
    strip.cards,
    strip.fate === "Sitting out" ? null : strip.fate,
    abilities,
    gear,
    bonuses,
    magic,
  ]);
}

/** What the players' log and screens give away, judged by the TV and the commands alone. */
function faultsOf(game, seeds, length) {
  const faults = new Set();
  const tried = { "off-stage cards": 0, overrules: 0 };
  for (const seed of seeds) {
    const steps = [];
    /** By name: how each hero was shown when they played a card whose story is still to be told. */
    const waiting = new Map();
    /** Under whom each line has been on the TV since the last card. A changed result keeps the steps that followed. */
    const shownSince = new Set();
    let [before, atTheCard] = [[], []];
    for (const step of randomSteps(game, seed, length)) {
      const { state, command } = step;
      const { heroes, spotlight, interlude } = state.dream;
      const last = steps.at(-1)?.state;
      steps.push(step);
      const log = filed(playersLogAfter(game, steps));
      const tv = game.views.handout(state, library);
      const onStage = heroes.find(({ id }) => id === (interlude ? interlude.hero : spotlight))?.name ?? "";
      const player = heroes.find(({ id }) => id === state.retake?.hero);

      if (command.type === "overrule") {
        tried.overrules += 1;
        before = atTheCard;
      } else if (player && command.type === "play") {
        shownSince.clear();
        const card = log.findLastIndex(({ text }) => CARD.test(text));
        atTheCard = log.slice(0, Math.max(card + 1, before.length));
      }
      waiting.delete(onStage);
      if (command.type === "play" && player && player.id !== spotlight && !waiting.has(player.name)) {
        tried["off-stage cards"] += 1;
        waiting.set(player.name, shownOf(game, last, player));
      }

      for (const { text, story, late, under } of log.slice(before.length)) {
        const subject = heroes.find(({ name }) => new RegExp(`^${name}\\b`).test(text))?.name;
        if (story && !late) {
          if (command.type === "overrule" && shownSince.has(`${under}: ${text}`)) continue;
          if (command.type !== "play" && command.type !== "overrule") shownSince.add(`${under}: ${text}`);
          if (!tv.aloud.includes(text)) faults.add("a line that is not on the TV");
          if (under !== onStage) faults.add("under the wrong hero");
        } else if (subject && !OF_THE_TABLE.test(text)) {
          if (subject !== under) faults.add("under the wrong hero");
          if (waiting.has(subject) && !CARD.test(text)) faults.add("a result that has not been told");
        }
      }
      for (const hero of heroes.filter(({ name }) => waiting.has(name))) {
        if (shownOf(game, state, hero) !== waiting.get(hero.name)) faults.add("a screen that shows an untold result");
      }
      before = log;
    }
  }
  return { faults: [...faults], tried };
}

/** The game, with each step spoiled. */
const spoiled = (spoil) => ({
  ...dreamscape,
  rules: { ...dreamscape.rules, play: (...given) => spoil(dreamscape.rules.play(...given)) },
});
const withLog = (spoil) => spoiled((step) => ({ ...step, log: spoil(step.log, step.state.dream) }));

describe("the players' log, over random play", () => {
  it("holds only what has been on the TV or been done in the open, each under its own hero", () => {
    const { faults, tried } = faultsOf(dreamscape, ["0", "1", "2", "3", "4", "5"], 200);
    expect(faults).toEqual([]);
    for (const [what, times] of Object.entries(tried)) expect(times, what).toBeGreaterThan(30);
  });

  it.each([
    ["a line that is not on the TV", withLog((log) => log.map(({ withdraws: _, ...entry }) => entry))],
    [
      "under the wrong hero",
      withLog((log, { spotlight }) => log.filter((each) => !each.heading || spotlight === "h1")),
    ],
    [
      "a result that has not been told",
      withLog((log, { heroes }) => [
        ...log,
        ...heroes.flatMap(({ untold }) => untold.map((text) => ({ text, public: text }))),
      ]),
    ],
    [
      "a screen that shows an untold result",
      spoiled((step) => {
        for (const hero of step.state.dream.heroes) hero.lastSeen = null;
        return step;
      }),
    ],
  ])("is caught out by a planted fault: %s", (fault, game) => {
    expect(faultsOf(game, ["0"], 200).faults).toContain(fault);
  });
});
