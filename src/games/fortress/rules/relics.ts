import type { Terrain } from "../content/maps/terrain.js";
import { AIMS } from "./aiming.js";
import { type Option, outcomeOf } from "./option.js";
import { DECLARED, type Declared, isMover, type Position, type Relic } from "./position.js";

const TICKS_CALMED = 2;

function isDeclared(relic: Relic): relic is Declared {
  return DECLARED.some((each) => each === relic);
}

function withSpent(position: Position, card: Relic, isSpent: boolean): Position {
  return { ...position, relics: position.relics.map((held) => (held.id === card ? { id: card, isSpent } : held)) };
}

/** The position once a power has been called on, or nothing if it would do nothing now. */
function invoked(terrain: Terrain, position: Position, power: Relic, by: Relic): Position | undefined {
  const { declared, isGloved, terror, dice } = position;
  if (isDeclared(power)) return declared.includes(power) ? undefined : { ...position, declared: [...declared, power] };
  if (power === "gloves")
    return isGloved || !dice.some((die) => isMover(die) && !die.isUsed) ? undefined : { ...position, isGloved: true };
  if (power === "charm") return terror === 0 ? undefined : { ...position, terror: Math.max(0, terror - TICKS_CALMED) };
  const inHand: Position = { ...position, wielding: { power, by, picked: [] } };
  return aimsOf(terrain, inHand).length > 0 ? inHand : undefined;
}

function reflections(terrain: Terrain, position: Position): Option[] {
  return position.relics.flatMap(({ id: relic }): Option[] => {
    const after = relic === "mirror" ? undefined : invoked(terrain, position, relic, "mirror");
    return after ? [{ action: { type: "reflect", relic }, ...outcomeOf(after) }] : [];
  });
}

/** What can be done with the relic in hand. */
export function aimsOf(terrain: Terrain, position: Position): Option[] {
  const { wielding } = position;
  if (!wielding) return [];
  const free = { ...position, wielding: null };
  return wielding.power === "mirror" ? reflections(terrain, free) : AIMS[wielding.power](terrain, free, wielding);
}

export function relicUses(terrain: Terrain, position: Position): Option[] {
  return position.relics.flatMap(({ id: relic, isSpent }): Option[] => {
    const after = isSpent ? undefined : invoked(terrain, withSpent(position, relic, true), relic, relic);
    return after ? [{ action: { type: "use", relic }, ...outcomeOf(after) }] : [];
  });
}

/** The position with the relic in hand put back unspent, unless it has opened a door already. */
export function putBack(position: Position): Position | undefined {
  const { wielding } = position;
  if (!wielding || (wielding.power === "knock" && wielding.picked.length > 0)) return undefined;
  return { ...withSpent(position, wielding.by, false), wielding: null };
}
