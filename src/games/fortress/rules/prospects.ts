import { facesOf } from "../../../engine/dice.js";
import { LOCKS } from "../content/maps/map.js";
import { reachFrom } from "../content/maps/reach.js";
import type { Terrain } from "../content/maps/terrain.js";
import { fitsLock } from "./entering.js";
import { GROUND, holds, isOpen, type Position, type Relic } from "./position.js";

/** These can get past a wall or a crumbled space. */
const TRAVELLERS: readonly Relic[] = ["feather", "belt", "boomerang", "scarf", "hood"];

/** Something that the chapter needs, and that the dice alone can no longer give. */
export interface Lack {
  what: "orb" | "gate" | "lock" | "stone" | "key" | "stairs";
  /** The lock concerned, or the key's space. */
  number: number;
  /** It is there, but no way leads to it. Otherwise it is gone. */
  isCutOff: boolean;
  /** No relic that the hero has, or could still find, would mend it. */
  isFinal: boolean;
}

function couldCallOn(position: Position, powers: readonly Relic[], canDraw: boolean): boolean {
  const { relics, deck, declared, wielding, stride } = position;
  const isReady = (id: Relic): boolean =>
    wielding?.power === id || relics.some((held) => held.id === id && !held.isSpent);
  const isUsable = (id: Relic): boolean => isReady(id) || (holds(position, id) && isReady("mirror"));
  const canFetch = canDraw || isUsable("rod");
  const inPlay: readonly Relic[] = [...declared, ...(stride?.powers ?? [])];
  // A spent card works again through the Mirror, or if the Rod trades it away and it is drawn anew.
  const canRenew = deck.includes("mirror") || deck.includes("rod") || (canDraw && isUsable("rod"));
  return powers.some(
    (power) =>
      isUsable(power) ||
      inPlay.includes(power) ||
      (canFetch && (deck.includes(power) || (holds(position, power) && canRenew))),
  );
}

export function lacksOf(terrain: Terrain, position: Position): Lack[] {
  const { chapter, at, ground, fate, hasOrb, stones, openLocks, toDraw } = position;
  if (at === null || fate || chapter === "chamber") return [];
  const isThere = (space: number): boolean => isOpen(position, space);
  const isUntaken = (space: number): boolean => ground[space] === GROUND.whole;
  const reach = reachFrom(terrain, at, isThere);
  const isRubble = (space: number): boolean => ground[space] === GROUND.rubble;

  /** Whether some relic might still help. One relic may lead to another, and the Gem unblocks a space. */
  function couldMend(left: readonly number[], canBeRestored: boolean): boolean {
    const canRestore = ground.includes(GROUND.rubble) && couldCallOn(position, ["gem"], false);
    const wider = canRestore ? reachFrom(terrain, at ?? -1, (space) => isThere(space) || isRubble(space)) : reach;
    if (left.some((space) => wider.has(space))) return true;
    const canTravel = couldCallOn(position, TRAVELLERS, false);
    const isToBeHad = (space: number): boolean =>
      (isUntaken(space) || (canRestore && isRubble(space))) && (canTravel || wider.has(space));
    const cures: Relic[] = [...(left.length > 0 ? TRAVELLERS : []), ...(canBeRestored ? (["gem"] as const) : [])];
    return couldCallOn(position, cures, toDraw > 0 || terrain.holding("relic").some(isToBeHad));
  }

  /** The chapter needs any one of these spaces. */
  function lack(what: Lack["what"], spaces: readonly number[], number = 0): Lack[] {
    const left = spaces.filter(isThere);
    if (left.some((space) => reach.has(space))) return [];
    return [{ what, number, isCutOff: left.length > 0, isFinal: !couldMend(left, spaces.some(isRubble)) }];
  }

  if (chapter === "garden")
    return [...(hasOrb ? [] : lack("orb", terrain.holding("orb-spot"))), ...lack("gate", terrain.holding("gate"))];
  if (chapter === "tower") {
    const keys = terrain.holding("key").filter(isUntaken);
    return [...keys.flatMap((key) => lack("key", [key], key)), ...lack("stairs", terrain.holding("stairs"))];
  }
  return facesOf(LOCKS)
    .filter((lock) => !openLocks.includes(lock))
    .flatMap((lock) => {
      const fitting = terrain.holding("stone").filter((space) => fitsLock(terrain, lock, terrain.on(space).number));
      const hasStone = stones.some((stone) => fitsLock(terrain, lock, stone));
      return [
        ...lack("lock", [terrain.numbered("lock", lock) ?? -1], lock),
        ...(hasStone ? [] : lack("stone", fitting, lock)),
      ];
    });
}
