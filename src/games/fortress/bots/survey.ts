import { memoize } from "../../../util/memoize.js";
import { DIRECTIONS } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import { isOpen, type Position, SIDES } from "../rules/position.js";

/** Effort is counted in spaces walked. Each straight leg adds to it, since it takes a die that fits. */
export const EFFORT = { leg: 3, door: 5, trap: 8, monster: 8, round: 15, orbJump: 50, cutOff: 150 } as const;
export const NOWHERE = -1;
export const WAYS = DIRECTIONS.length;

/** A map as flat lists, for speed. `beyond` and `doors` have an entry for each side of each space. */
interface Layout {
  beyond: Int16Array;
  doors: Int16Array;
  twins: Int16Array;
  tolls: Uint8Array;
}

export const layoutOf = memoize((terrain: Terrain): Layout => {
  const sides = terrain.everywhere.flatMap((space) => DIRECTIONS.map((way) => terrain.sideOf(space, way)));
  const { spaces } = terrain.map;
  return {
    beyond: Int16Array.from(sides, (side) => (side && side.barrier !== "wall" ? side.beyond : NOWHERE)),
    doors: Int16Array.from(sides, (side) => (side?.barrier === "door" ? side.id : NOWHERE)),
    twins: Int16Array.from(
      spaces,
      ({ feature }, at) => (feature === "teleporter" ? terrain.twinOf(at) : null) ?? NOWHERE,
    ),
    tolls: Uint8Array.from(spaces, ({ feature }) =>
      feature === "trap" || feature === "monster" ? EFFORT[feature] : 0,
    ),
  };
});

/** The distances between spaces in one position. */
export class Survey {
  readonly #layout: Layout;
  readonly #open: Uint8Array;
  readonly #fields: (Uint8Array | undefined)[] = [];

  constructor(
    readonly terrain: Terrain,
    readonly position: Position,
  ) {
    this.#layout = layoutOf(terrain);
    this.#open = new Uint8Array(position.ground.length);
    for (const space of terrain.everywhere) this.#open[space] = Number(isOpen(position, space));
  }

  effort(from: number, to: number): number {
    this.#fields[to] ??= this.#fieldAround(to);
    return this.#fields[to][from] ?? EFFORT.cutOff;
  }

  /** Whether a hero who walks in could not walk out. */
  isDeadEnd(space: number): boolean {
    let exits = 0;
    for (let way = 0; way < WAYS; way++) exits += this.#open[this.#layout.beyond[space * WAYS + way] ?? NOWHERE] ?? 0;
    return exits < 2;
  }

  #fieldAround(goal: number): Uint8Array {
    const { beyond, doors, twins, tolls } = this.#layout;
    const open = this.#open;
    const field = new Uint8Array(open.length).fill(EFFORT.cutOff);
    const queue: number[] = [];
    const isQueued = new Uint8Array(open.length);
    const reach = (space: number, effort: number): void => {
      if (effort >= (field[space] ?? 0)) return;
      field[space] = effort;
      if (!isQueued[space]) queue.push(space);
      isQueued[space] = 1;
    };
    reach(goal, 0);
    for (const from of queue) {
      isQueued[from] = 0;
      const [twin, sofar] = [twins[from] ?? NOWHERE, field[from] ?? 0];
      if (twin !== NOWHERE && open[twin]) reach(twin, sofar + 1);
      for (let way = 0; way < WAYS; way++) {
        for (let at = from, gone = 0, effort = sofar + EFFORT.leg; gone < SIDES.movement; gone++) {
          const door = doors[at * WAYS + way] ?? NOWHERE;
          at = beyond[at * WAYS + way] ?? NOWHERE;
          if (at === NOWHERE || !open[at]) break;
          effort += 1 + (tolls[at] ?? 0);
          if (door !== NOWHERE && !this.position.openDoors.includes(door)) effort += EFFORT.door + EFFORT.leg;
          reach(at, effort);
          if (twins[at] !== NOWHERE && open[twins[at] ?? 0]) break;
        }
      }
    }
    // From anywhere, the hero can wait for the Orb die to name a teleporter.
    const jumps = this.terrain.holding("orb-teleporter").map((space) => (field[space] ?? 0) + EFFORT.orbJump);
    const byOrb = Math.min(...jumps);
    for (let space = 0; space < field.length; space++) field[space] = Math.min(field[space] ?? 0, byOrb);
    return field;
  }
}
