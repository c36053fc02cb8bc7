import type { Terrain } from "../content/maps/terrain.js";
import { GROUND, type Position, type Relic } from "../rules/position.js";
import { Errands, roundsBefore } from "./errands.js";
import { elbowRoom, trapRisk } from "./footing.js";
import { type Judge, LOST } from "./judge.js";
import { EFFORT, NOWHERE, Survey } from "./survey.js";

const PRIZES = { relic: 9, stone: 8, monster: 12 } as const;
const PRIZED = ["relic", "stone", "monster"] as const;
const WORTH = { unspent: 2, rescuer: 6, room: 8, trapped: 130, cross: 0.6, round: 1 } as const;
/** These get a hero out of a corner, so they are kept for one. */
const RESCUERS: readonly Relic[] = ["necklace", "feather", "boots", "mirror", "belt", "scarf", "hood"];

/** The cost of running short of rounds: near 0 with several to spare, and steep with none. */
function worry(roundsToSpare: number, gentleness: number): number {
  return 45 * Math.log1p(Math.exp(-roundsToSpare / gentleness));
}

/** An X does least harm on the Chamber's rim, but not on a corner, where the hero starts. */
function harmOf(chamber: Terrain, cross: number): number {
  if (chamber.on(cross).feature === "start") return 2;
  const { column, row } = chamber.placeOf(cross);
  const { width, height } = chamber.map;
  return Math.min(column, row, width + 1 - column, height + 1 - row) / 3;
}

/** Judges the first three chapters: the time to spare, the prizes for the last fight, and the room to move. */
export class Explorer implements Judge {
  readonly #errands = new Map<string, Errands>();

  constructor(
    private readonly terrain: Terrain,
    private readonly chamber: Terrain,
    private readonly start: Position,
  ) {}

  /** It measures on the ground as it was when the search began. */
  glance(position: Position): number {
    const { openDoors } = position;
    const doors = openDoors.toSorted().join();
    const errands = this.#errands.get(doors) ?? new Errands(new Survey(this.terrain, { ...this.start, openDoors }));
    this.#errands.set(doors, errands);
    return this.#worth(position, errands);
  }

  study(position: Position): number {
    if (position.fate) return this.glance(position);
    const rescuers = position.relics.filter(({ id, isSpent }) => !isSpent && RESCUERS.includes(id)).length;
    const risk = (trapRisk(this.terrain, position) * (position.chapter === "garden" ? 1 : 0.7)) / (1 + rescuers / 2);
    return this.#worth(position, new Errands(new Survey(this.terrain, position))) - WORTH.trapped * risk;
  }

  #worth(position: Position, errands: Errands): number {
    const { fate, relics, toDraw, stones, monsters, crosses, terror } = position;
    if (fate && fate !== "won") return LOST;
    let worth = PRIZES.relic * (relics.length + toDraw) + PRIZES.stone * stones.length + PRIZES.monster * monsters;
    for (const cross of crosses) worth -= WORTH.cross * harmOf(this.chamber, cross);
    if (fate) return worth;

    // Relics refresh between chapters, so it is spending one that costs, and a win costs nothing.
    for (const { id, isSpent } of relics) if (isSpent) worth -= RESCUERS.includes(id) ? WORTH.rescuer : WORTH.unspent;
    const rounds = errands.effortLeft(position) / EFFORT.round;
    worth -= worry(this.terrain.map.terror - terror - rounds - 1, 1.3) + WORTH.round * rounds;
    if (position.chapter === "crypt")
      for (const margin of errands.stoneMargins(position)) worth -= worry(margin - 0.3, 0.5);
    return worth + this.#lure(position, errands.survey) - WORTH.room * (1 - elbowRoom(this.terrain, position));
  }

  /** Prizes still lying about count for a part of their worth, and for more when they are near. */
  #lure(position: Position, survey: Survey): number {
    let lure = 0;
    for (const prize of PRIZED) {
      for (const space of this.terrain.holding(prize)) {
        if (position.ground[space] !== GROUND.whole || space === position.at) continue;
        const { number } = this.terrain.on(space);
        const rounds = survey.effort(position.at ?? NOWHERE, space) / EFFORT.round;
        if (number === 0 || rounds < roundsBefore(position, number))
          lure += (0.45 * PRIZES[prize]) / (1 + rounds * rounds);
      }
    }
    return lure;
  }
}
