import { Chance } from "../../../engine/chance.js";
import { askDie } from "../../../engine/dice.js";
import { andList } from "../../../util/english.js";
import { CHAPTERS, type Chapter, DOOMS } from "../content/maps/map.js";
import { DIE_NAMES, dieInWords } from "../queries/words.js";
import { type Die, RELICS, SIDES } from "../rules/position.js";
import type { Turn } from "../turn.js";
import { HERO_SEAT } from "./moves.js";

const POOL: readonly [Die["kind"], Chapter][] = [
  ["movement", "garden"],
  ["movement", "garden"],
  ["movement", "garden"],
  ["movement", "garden"],
  ["combat", "tower"],
  ["orb", "crypt"],
  ["luck", "garden"],
];

/** A generator made from the seed and the occasion alone, so that players who share a seed get the same rolls. */
export function chanceFor(seed: string, ...occasion: (string | number)[]): Chance {
  return Chance.seeded([seed, ...occasion].join(" "));
}

function rolled(turn: Turn, kinds: readonly Die["kind"][], ...occasion: (string | number)[]): Die[] {
  const { seed, dice, position } = turn.state;
  const chance = chanceFor(seed, position.chapter, position.round, ...occasion);
  const results: Die[] = [];
  for (const kind of kinds) {
    const prompt = `What does ${kind === "movement" ? "the next" : "the"} ${DIE_NAMES[kind]} die show?`;
    const value =
      dice === "real"
        ? askDie(turn.chance, SIDES[kind], { prompt, seat: HERO_SEAT, showing: results.map(dieInWords) })
        : chance.between(1, SIDES[kind]);
    results.push({ kind, value, isUsed: false });
  }
  return results;
}

export function rollDoom(turn: Turn): number {
  const { seed, dice, position } = turn.state;
  if (dice === "real") return askDie(turn.chance, DOOMS, { prompt: "What does the Doom die show?", seat: HERO_SEAT });
  return chanceFor(seed, position.chapter, position.round, "doom").between(1, DOOMS);
}

export function rollRound(turn: Turn): void {
  const { chapter, round } = turn.position;
  const isChamber = chapter === "chamber";
  const doom = isChamber && round > 1 ? rollDoom(turn) : turn.position.doom;
  const kinds = POOL.flatMap(([kind, from]) => (CHAPTERS.indexOf(from) <= CHAPTERS.indexOf(chapter) ? [kind] : []));
  turn.change({ doom, dice: rolled(turn, kinds) });
  turn.state.rerolls = 0;
  const where = isChamber ? `Bram is in section ${doom}` : `Doom ${doom}`;
  turn.log.public(`Round ${round}, ${where}: ${turn.position.dice.map(dieInWords).join(", ")}`);
}

export function reroll(turn: Turn, picked: readonly number[]): void {
  const { dice } = turn.position;
  const places = picked.toSorted();
  const fresh = rolled(
    turn,
    places.flatMap((place) => dice[place]?.kind ?? []),
    "reroll",
    turn.state.rerolls++,
  );
  turn.change({ dice: dice.map((die, place) => fresh[places.indexOf(place)] ?? die) });
  turn.announce(`The new roll is ${andList(fresh.map(dieInWords))}`);
}

/** House rule: an empty deck gives nothing. */
export function drawRelics(turn: Turn): void {
  while (turn.position.toDraw > 0) {
    const { deck, relics, toDraw } = turn.position;
    const cards = RELICS.filter((id) => deck.includes(id));
    const id = cards.length > 0 ? chanceFor(turn.state.seed, "relic", turn.state.drawn++).pick(cards) : undefined;
    turn.change({
      toDraw: toDraw - 1,
      ...(id && { deck: deck.filter((card) => card !== id), relics: [...relics, { id, isSpent: false }] }),
    });
    turn.announce(
      id ? `The relic is the ${turn.house.relics[id].name}` : "The deck is empty, so there is no relic to draw",
    );
  }
}
