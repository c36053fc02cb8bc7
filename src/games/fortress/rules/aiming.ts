import { facesOf } from "../../../engine/dice.js";
import type { Terrain } from "../content/maps/terrain.js";
import { chamberAddress } from "./chamber.js";
import { enter, hasObject, takeObject, tryLock } from "./entering.js";
import { type Option, outcomeOf } from "./option.js";
import { type Aimed, type Die, GROUND, isOpen, type Position, SIDES, unused, withGround } from "./position.js";
import { outcomeOfWalk, setOut, straightWalks } from "./walking.js";

const BOOTS_REACH = 6;
const BOOMERANG_REACH = 2;
const HOOD_REACH = 3;

/** What a relic in hand can be aimed at. `position` has its card spent, and nothing in hand. */
type Aim = (terrain: Terrain, position: Position, held: NonNullable<Position["wielding"]>) => Option[];

function jumpsTo(terrain: Terrain, position: Position, spaces: readonly number[]): Option[] {
  return spaces
    .filter((space) => space !== position.at && isOpen(position, space))
    .map((space) => {
      const outcome = outcomeOf(position);
      enter(terrain, outcome, space);
      return { action: { type: "aim", space: terrain.addressOf(space) }, ...outcome };
    });
}

function showing(dice: readonly Die[], place: number, value: number): Die[] {
  return dice.map((die, each) => (each === place ? { ...die, value } : die));
}

const boots: Aim = (terrain, position) =>
  facesOf(BOOTS_REACH).flatMap((length) =>
    straightWalks(terrain, setOut(terrain, position, { left: length, fights: false, powers: [] }))
      // A longer hop through a gate, or to the goal, is the same hop.
      .filter(
        (walk) =>
          !walk.obstacle &&
          Math.max(0, walk.path.length - 1) + Number(walk.happenings.at(-1)?.what === "gate") === length,
      )
      .map((walk): Option => ({ action: { type: "hop", length, ways: walk.ways }, ...outcomeOfWalk(walk) })),
  );

const ring: Aim = (_, position, held) => {
  const pool = [...position.dice.entries()].filter(([place, { isUsed }]) => !isUsed && !held.picked.includes(place));
  const picks = pool.map(
    ([die]): Option => ({
      action: { type: "pick-up", die },
      ...outcomeOf(position, { wielding: { ...held, picked: [...held.picked, die] } }),
    }),
  );
  if (held.picked.length > 0) return [{ action: { type: "reroll" }, ...outcomeOf(position) }, ...picks];
  const settings = pool.flatMap(([die, { kind, value: now }]) =>
    facesOf(SIDES[kind])
      .filter((value) => value !== now)
      .map(
        (value): Option => ({
          action: { type: "set", die, value },
          ...outcomeOf(position, { dice: showing(position.dice, die, value) }),
        }),
      ),
  );
  return [...settings, ...picks];
};

const boomerang: Aim = (terrain, position) =>
  terrain
    .within(BOOMERANG_REACH, position.at ?? -1)
    .filter((space) => hasObject(terrain, position, space))
    .map((space) => {
      const outcome = outcomeOf(position);
      takeObject(terrain, outcome, space);
      tryLock(terrain, outcome);
      return { action: { type: "aim", space: terrain.addressOf(space) }, space, ...outcome };
    });

const scarf: Aim = (terrain, position) => {
  const isBesideTheTrail = (space: number): boolean =>
    terrain.sidesOf(space).some(({ beyond }) => position.ground[beyond] === GROUND.crumbled);
  return jumpsTo(terrain, position, terrain.everywhere.filter(isBesideTheTrail));
};

const gem: Aim = (terrain, position) => {
  const { chapter, crosses, ground } = position;
  if (chapter === "tower") {
    return crosses.map((cross) => ({
      action: { type: "erase", cross: chamberAddress(cross) },
      ...outcomeOf(position, { crosses: crosses.filter((each) => each !== cross) }),
    }));
  }
  return terrain.everywhere
    .filter((space) => ground[space] === GROUND.rubble)
    .map((space) => ({
      action: { type: "aim", space: terrain.addressOf(space) },
      space,
      ...outcomeOf(position, { ground: withGround(ground, space, GROUND.whole) }),
    }));
};

const knock: Aim = (terrain, position, held) => {
  const shut = terrain.map.doors.filter((door) => !position.openDoors.includes(door));
  const hasAnother = held.picked.length === 0 && shut.length > 1;
  return shut.map((side) => ({
    action: { type: "knock", space: terrain.addressOf(Math.floor(side / 2)), way: side % 2 === 0 ? "east" : "south" },
    side,
    ...outcomeOf(position, {
      openDoors: [...position.openDoors, side],
      wielding: hasAnother ? { ...held, picked: [side] } : null,
    }),
  }));
};

const rod: Aim = (_, position) =>
  position.relics.flatMap(({ id: give }) =>
    position.deck.map(
      (take): Option => ({
        action: { type: "trade", give, take },
        ...outcomeOf(position, {
          relics: position.relics.map((held) => (held.id === give ? { id: take, isSpent: false } : held)),
          deck: position.deck.map((card) => (card === take ? give : card)),
        }),
      }),
    ),
  );

const dagger: Aim = (_, position) => {
  if (position.dice.every(({ isUsed }) => isUsed)) return [];
  const turned = position.dice.map((die) =>
    die.isUsed || die.kind === "luck" ? die : { ...die, value: 7 - die.value },
  );
  const luck = unused(position, "luck");
  if (!luck) return [{ action: { type: "turn-over" }, ...outcomeOf(position, { dice: turned }) }];
  return facesOf(SIDES.luck).map((face) => ({
    action: { type: "turn-over", luck: face },
    ...outcomeOf(position, { dice: showing(turned, position.dice.indexOf(luck), face) }),
  }));
};

const hood: Aim = (terrain, position) => jumpsTo(terrain, position, terrain.within(HOOD_REACH, position.at ?? -1));

/** The Mirror is aimed at the others, so it is in relics.ts. */
export const AIMS: Record<Exclude<Aimed, "mirror">, Aim> = {
  boots,
  ring,
  boomerang,
  scarf,
  gem,
  knock,
  rod,
  dagger,
  hood,
};
