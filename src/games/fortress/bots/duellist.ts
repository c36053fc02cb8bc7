import type { Terrain } from "../content/maps/terrain.js";
import { burnOf, isLastRound, scoreOf } from "../rules/chamber.js";
import { isOpen, type Position, unused } from "../rules/position.js";
import { elbowRoom } from "./footing.js";
import { type Judge, LOST } from "./judge.js";
import { layoutOf, NOWHERE, WAYS } from "./survey.js";

const WORTH = { won: 1000, wound: 5, relic: 6, fortitude: 45, room: 10, floor: 70, cornered: 120 } as const;
/** A section farther than this many steps is as good as out of reach. */
const FAR = 16;

/** The steps from the hero to each space that can be reached. */
function stepsFrom(terrain: Terrain, position: Position): Map<number, number> {
  const { beyond } = layoutOf(terrain);
  const steps = new Map([[position.at ?? NOWHERE, 0]]);
  for (const [space, gone] of steps) {
    for (let way = 0; way < WAYS; way++) {
      const next = beyond[space * WAYS + way] ?? NOWHERE;
      if (next !== NOWHERE && !steps.has(next) && isOpen(position, next)) steps.set(next, gone + 1);
    }
  }
  return steps;
}

/** Judges the Chamber: wounds dealt, Fortitude kept, and floor left to chase Bram over. */
export class Duellist implements Judge {
  readonly #gaps = new Map<number, number>();

  constructor(private readonly terrain: Terrain) {}

  glance(position: Position): number {
    const { fate, bram, fortitude, relics } = position;
    if (fate) return fate === "won" ? WORTH.won + scoreOf(position) : LOST;
    if (isLastRound(this.terrain, position)) return LOST;
    // In mid-round, some of what would burn will yet be used, and the Orb may yet strike.
    const strength = Math.sqrt(Math.max(0, fortitude - burnOf(position) / 4));
    const orb = unused(position, "orb");
    const blow = orb ? (0.9 * orb.value) / (1 + this.#gapToBram(position) / 5) : 0;
    const room = WORTH.room * elbowRoom(this.terrain, position);
    return (WORTH.fortitude * strength) / 2 + WORTH.relic * relics.length - WORTH.wound * (bram - blow) + room;
  }

  study(position: Position): number {
    if (position.fate || isLastRound(this.terrain, position)) return this.glance(position);
    const steps = stepsFrom(this.terrain, position);
    const nearest = new Map<number, number>();
    for (const [space, gone] of steps) {
      const section = this.terrain.on(space).number;
      if (gone < FAR && !nearest.has(section)) nearest.set(section, 1 - (gone / FAR) ** 2);
    }
    const inReach = [...nearest.values()].reduce((total, each) => total + each, 0) / this.terrain.map.width;
    const isCramped = 1 - Math.min(1, steps.size / 90);
    return this.glance(position) - WORTH.floor * (1 - inReach) - WORTH.cornered * isCramped ** 2;
  }

  #gapToBram({ at, doom }: Position): number {
    const { terrain } = this;
    const key = doom * terrain.everywhere.length + (at ?? 0);
    const known = this.#gaps.get(key);
    if (known !== undefined) return known;
    const hero = terrain.placeOf(at ?? 0);
    const section = terrain.everywhere.filter((space) => terrain.on(space).number === doom);
    const places = section.map((space) => terrain.placeOf(space));
    const gap = Math.min(...places.map(({ column, row }) => Math.abs(column - hero.column) + Math.abs(row - hero.row)));
    this.#gaps.set(key, gap);
    return gap;
  }
}
