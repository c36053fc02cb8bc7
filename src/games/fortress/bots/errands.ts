import { facesOf } from "../../../engine/dice.js";
import { DOOMS, LOCKS } from "../content/maps/map.js";
import { doomAfter } from "../rules/chamber.js";
import { fitsLock } from "../rules/entering.js";
import { GROUND, isOpen, type Position } from "../rules/position.js";
import { EFFORT, NOWHERE, type Survey } from "./survey.js";

/** Stops to make in order. Any one of a stop's spaces will do. */
type Errand = (readonly number[])[];
type Tour = (from: number) => number;

const GONE = 2 * EFFORT.cutOff;
const DEAD_END = 3 * EFFORT.round;

/** The least effort that runs all the errands, in any order, and then reaches `finish` if there is one. */
function tourOf(survey: Survey, errands: readonly Errand[], finish?: number): Tour {
  const known = new Map<number, number>();
  const stops = errands.flat().length;
  /** `done` has two bits for each errand, which count its stops made. */
  function rest(from: number, done: number, left: number): number {
    if (left === 0) return finish === undefined ? 0 : survey.effort(from, finish);
    const key = (from << (2 * errands.length)) + done;
    let least = known.get(key);
    if (least !== undefined) return least;
    least = Number.POSITIVE_INFINITY;
    const isLast = left === 1 && finish === undefined;
    for (let place = 0; place < errands.length; place++) {
      const spaces = errands[place]?.[(done >> (2 * place)) & 3];
      if (!spaces) continue;
      const next = done + (1 << (2 * place));
      if (spaces.length === 0) least = Math.min(least, GONE + rest(from, next, left - 1));
      for (const space of spaces) {
        const wayOut = !isLast && survey.isDeadEnd(space) ? DEAD_END : 0;
        least = Math.min(least, survey.effort(from, space) + wayOut + rest(space, next, left - 1));
      }
    }
    known.set(key, least);
    return least;
  }
  return (from) => rest(from, 0, stops);
}

/** How many rounds may still be played before Bram destroys what bears this number, counting the last. */
export function roundsBefore({ doom }: Position, number: number): number {
  return ((number - doom + DOOMS) % DOOMS) + 1;
}

/** What a chapter still asks of the hero. */
export class Errands {
  readonly #tours = new Map<string, Tour>();

  constructor(readonly survey: Survey) {}

  effortLeft(position: Position): number {
    const { terrain } = this.survey;
    if (position.chapter === "garden") return this.#inTheGarden(position);
    const isTower = position.chapter === "tower";
    const keys = terrain.holding("key").filter((space) => position.ground[space] === GROUND.whole);
    const errands = isTower ? keys.map((key) => [[key]]) : this.#locks(position);
    const name = errands.map((errand) => errand.join(">")).join(" ");
    const tour = this.#tours.get(name) ?? tourOf(this.survey, errands, terrain.holding("stairs")[0]);
    this.#tours.set(name, tour);
    return tour(position.at ?? NOWHERE);
  }

  /** For each lock that lacks a stone, the rounds to spare in fetching one before Bram has destroyed them all. */
  stoneMargins(position: Position): number[] {
    const { terrain } = this.survey;
    const margin = (stone: number): number =>
      roundsBefore(position, terrain.on(stone).number) -
      this.survey.effort(position.at ?? NOWHERE, stone) / EFFORT.round;
    return this.#locks(position).flatMap(([stones, lock]) =>
      lock && stones ? [Math.max(-3, ...stones.map(margin))] : [],
    );
  }

  #locks(position: Position): Errand[] {
    const { terrain } = this.survey;
    const { at, ground, openLocks, stones } = position;
    return facesOf(LOCKS)
      .filter((lock) => !openLocks.includes(lock))
      .map((lock) => {
        const space = terrain.numbered("lock", lock) ?? NOWHERE;
        const last = space !== at && isOpen(position, space) ? [space] : [];
        if (stones.some((stone) => fitsLock(terrain, lock, stone))) return [last];
        const fits = (stone: number): boolean =>
          ground[stone] === GROUND.whole && fitsLock(terrain, lock, terrain.on(stone).number);
        return [terrain.holding("stone").filter(fits), last];
      });
  }

  /** The Orb moves on each round, so the hero heads it off at a spot that can be reached in time. */
  #inTheGarden(position: Position): number {
    const { survey } = this;
    const at = position.at ?? NOWHERE;
    const gates = survey.terrain.holding("gate").filter((gate) => isOpen(position, gate));
    const wayOut = (from: number): number => Math.min(GONE, ...gates.map((gate) => survey.effort(from, gate)));
    if (position.hasOrb) return wayOut(at);
    let least = GONE;
    for (let wait = 0; wait < DOOMS && wait * EFFORT.round < least; wait++) {
      const spot = survey.terrain.numbered("orb-spot", doomAfter(position.doom, wait)) ?? NOWHERE;
      if (spot === at || !isOpen(position, spot)) continue;
      const effort = survey.effort(at, spot);
      const lateness = Math.max(0, effort - (wait + 0.5) * EFFORT.round);
      least = Math.min(least, (wait + 1.5) * EFFORT.round + effort / 2 + 3 * lateness + wayOut(spot));
    }
    return least;
  }
}
