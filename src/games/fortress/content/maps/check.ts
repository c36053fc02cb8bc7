import { facesOf } from "../../../../engine/dice.js";
import { andList, counted } from "../../../../util/english.js";
import { DOOMS, type Feature, KEYS, LOCKS, letterOf } from "./map.js";
import { reachFrom } from "./reach.js";
import type { Terrain } from "./terrain.js";

const MOST_LEVELS = 3;

/** Something that a map lacks, or has in the wrong place. */
export interface Need {
  space?: number | undefined;
  message: string;
}

const NAMES: Partial<Record<Feature, string>> = {
  relic: "relic",
  "orb-spot": "Orb spot",
  gate: "gate",
  stone: "Lore Stone",
  lock: "lock",
  "orb-teleporter": "Orb teleporter",
  key: "key",
  stairs: "flight of stairs",
};

function unless(isSo: boolean, message: string, space?: number): Need[] {
  return isSo ? [] : [{ space, message }];
}

function doubles(terrain: Terrain): Need[] {
  return terrain.everywhere.flatMap((space) => {
    const { feature, number } = terrain.on(space);
    if (feature === "teleporter") {
      const count = terrain.holding(feature).filter((each) => terrain.on(each).number === number).length;
      return unless(count === 2, `Teleporters come in pairs, and the map has ${count} of t${letterOf(number)}.`, space);
    }
    const first = number === 0 ? space : (terrain.numbered(feature, number) ?? space);
    return unless(
      first === space,
      `There is another ${NAMES[feature]} ${number} at ${terrain.nameOf(first)}. Renumber one.`,
      space,
    );
  });
}

function allNumbers(terrain: Terrain, feature: Feature, most: number, sign: string, what: string): Need[] {
  const missing = facesOf(most).filter((number) => terrain.numbered(feature, number) === undefined);
  const marks = andList(missing.map((number) => `${sign}${number}`));
  return unless(missing.length === 0, `There must be ${what} for each of 1 to ${most}. Add ${marks}.`);
}

function gardenNeeds(terrain: Terrain): Need[] {
  const gates = terrain.holding("gate");
  return [
    ...allNumbers(terrain, "orb-spot", DOOMS, "o", "an Orb spot"),
    ...unless(gates.length > 0, "A garden needs a gate. Put a G on its edge."),
    ...gates.flatMap((gate) =>
      unless(
        terrain.isOnTheEdge(gate),
        `The gate at ${terrain.nameOf(gate)} leads nowhere. Move it to the edge.`,
        gate,
      ),
    ),
  ];
}

function cryptNeeds(terrain: Terrain): Need[] {
  const stones = terrain.holding("stone").map((space) => terrain.on(space).number);
  return [
    ...allNumbers(terrain, "lock", LOCKS, "L", "a lock"),
    ...terrain.map.locks.flatMap(({ from, to }, place) =>
      unless(
        stones.some((stone) => stone >= from && stone <= to),
        `No Lore Stone opens L${place + 1}. Add one from s${from} to s${to}.`,
        terrain.numbered("lock", place + 1),
      ),
    ),
  ];
}

function towerNeeds(terrain: Terrain): Need[] {
  const [keys, stairs] = [terrain.holding("key"), terrain.holding("stairs")];
  return [
    ...unless(
      keys.length === KEYS,
      `A tower has ${KEYS} keys, and this has ${keys.length}. Mark each with K.`,
      keys[KEYS],
    ),
    ...unless(stairs.length === 1, "A tower has one flight of stairs. Mark it with >.", stairs[1]),
    ...stairs.flatMap((space) =>
      unless(
        terrain.placeOf(space).level === terrain.levels,
        "The stairs belong on the top level, which is drawn last.",
        space,
      ),
    ),
  ];
}

/** Faults for whatever the chapter needs and no move can reach. A relic may be walled in on purpose. */
function unreachable(terrain: Terrain): Need[] {
  return terrain.holding("start").flatMap((start) => {
    const reach = reachFrom(terrain, start, () => true);
    return terrain.everywhere.flatMap((space) => {
      const { feature } = terrain.on(space);
      const isNeeded = feature !== "relic" && feature in NAMES;
      const message = `The ${NAMES[feature]} at ${terrain.nameOf(space)} cannot be reached from the start. Open a way to it.`;
      return unless(!isNeeded || reach.has(space), message, space);
    });
  });
}

export function needsOf(terrain: Terrain): Need[] {
  const { chapter } = terrain.map;
  const starts = terrain.holding("start");
  const mostLevels = chapter === "tower" ? MOST_LEVELS : 1;
  return [
    ...unless(
      terrain.levels <= mostLevels,
      `A ${chapter} has at most ${counted(mostLevels, "level")}, and this has ${terrain.levels}. A blank line starts a new one.`,
    ),
    ...unless(starts.length > 0, "There is nowhere to start. Mark a space with @."),
    ...unless(starts.length <= 1 || chapter === "tower", `A ${chapter} has one start. Remove this @.`, starts[1]),
    ...doubles(terrain),
    ...(chapter === "garden" ? gardenNeeds : chapter === "crypt" ? cryptNeeds : towerNeeds)(terrain),
    ...unreachable(terrain),
  ];
}
