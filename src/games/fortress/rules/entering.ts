import { KEYS, LOCKS } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import type { Happening, Outcome } from "./option.js";
import { GROUND, isOpen, type Position, type Stride, withGround } from "./position.js";

type Manner = Pick<Stride, "fights" | "powers">;
const ON_FOOT: Manner = { fights: false, powers: [] };

function note({ happenings }: Outcome, what: Happening["what"], number = 0): void {
  happenings.push({ what, number });
}

export function tickTerror({ map }: Terrain, after: Position): void {
  after.terror += 1;
  if (after.terror >= map.terror) after.fate ??= "terror";
}

export function fitsLock({ map }: Terrain, lock: number, stone: number): boolean {
  const range = map.locks[lock - 1];
  return range !== undefined && stone >= range.from && stone <= range.to;
}

/** Whether there is a relic, a stone, a key or the Orb on this space. */
export function hasObject(terrain: Terrain, { ground, hasOrb, doom }: Position, space: number): boolean {
  const { feature, number } = terrain.on(space);
  if (ground[space] !== GROUND.whole) return false;
  return feature === "orb-spot"
    ? !hasOrb && number === doom
    : feature === "relic" || feature === "stone" || feature === "key";
}

export function takeObject(terrain: Terrain, outcome: Outcome, space: number): void {
  const { after } = outcome;
  const { feature, number } = terrain.on(space);
  if (!hasObject(terrain, after, space)) return;
  after.ground = withGround(after.ground, space, GROUND.emptied);
  if (feature === "relic") after.toDraw += 1;
  else if (feature === "stone") after.stones = [...after.stones, number];
  else if (feature === "key") after.keys += 1;
  else after.hasOrb = true;
  note(outcome, feature === "relic" || feature === "stone" || feature === "key" ? feature : "orb", number);
}

/** Opens the lock underfoot, if there is one and a stone fits it. */
export function tryLock(terrain: Terrain, outcome: Outcome): boolean {
  const { after } = outcome;
  const { feature, number } = terrain.on(after.at ?? -1);
  const fits = feature === "lock" && after.stones.some((stone) => fitsLock(terrain, number, stone));
  if (!fits || after.openLocks.includes(number)) return false;
  after.openLocks = [...after.openLocks, number];
  note(outcome, "lock", number);
  if (after.openLocks.length === LOCKS) after.fate ??= "won";
  return true;
}

function trigger(terrain: Terrain, outcome: Outcome, space: number, { fights, powers }: Manner): void {
  const { after } = outcome;
  const { feature, number } = terrain.on(space);
  takeObject(terrain, outcome, space);
  if (feature === "trap") {
    note(outcome, powers.includes("cloak") ? "trap-ignored" : "trap");
    if (!powers.includes("cloak")) tickTerror(terrain, after);
  } else if (feature === "teleporter") {
    after.owesJump = isOpen(after, terrain.twinOf(space) ?? -1);
    if (after.owesJump) note(outcome, "teleporter", number);
  } else if (feature === "lock") {
    if (!tryLock(terrain, outcome)) note(outcome, "shut-lock", number);
  } else if (feature === "monster") {
    note(outcome, fights ? "monster-slain" : "monster");
    if (fights) after.monsters += 1;
    else after.fate ??= "monster";
  } else if (feature === "stairs") {
    note(outcome, "stairs");
    after.fate ??= after.keys >= KEYS ? "won" : "no-keys";
  }
}

/** The space left behind crumbles. A crumbled space that is entered is empty. */
export function enter(terrain: Terrain, outcome: Outcome, space: number, manner: Manner = ON_FOOT): void {
  const { after, path } = outcome;
  if (after.at !== null) {
    if (path.length === 0) path.push(after.at);
    after.ground = withGround(after.ground, after.at, GROUND.crumbled);
  }
  after.at = space;
  after.owesJump = false;
  path.push(space);
  if (isOpen(after, space)) trigger(terrain, outcome, space, manner);
}

export function leaveByGate(outcome: Outcome): void {
  note(outcome, "gate");
  outcome.after.fate ??= outcome.after.hasOrb ? "won" : "no-orb";
}
