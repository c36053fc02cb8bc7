import type { Item } from "./adventure/manifest.js";
import { isMissile, type Range, type Reach, worksAt } from "./fate/ranges.js";
import type { Held, Hero } from "./state.js";

/** The item that the hero takes this one for. */
export function apparentId({ id, seems }: Held): string {
  return seems ?? id;
}

/** What is, or passes for, this item. */
export function heldAs(hero: Hero, id: string): Held[] {
  return hero.gear.filter((held) => held.id === id || held.seems === id);
}

export function countOf(hero: Hero, id: string): number {
  return heldAs(hero, id).reduce((total, { count }) => total + count, 0);
}

export function addGear(hero: Hero, id: string, item: Item, count: number, brittle: boolean): void {
  if (count <= 0) return;
  const same = hero.gear.find((held) => held.id === id && held.brittle === brittle);
  if (same) same.count += count;
  else hero.gear.push({ ...item, id, count, brittle });
}

export function removeHeld(hero: Hero, held: Held, count = 1): void {
  held.count -= Math.min(held.count, count);
  hero.gear = hero.gear.filter((each) => each.count > 0);
}

export function removeGear(hero: Hero, id: string, count: number): void {
  let left = Math.max(0, count);
  for (const held of heldAs(hero, id)) {
    const taken = Math.min(left, held.count);
    removeHeld(hero, held, taken);
    left -= taken;
  }
}

export interface Weapon {
  /** Bare hands, if none. */
  held?: Held;
  bonus: number;
  reach: Reach;
}

const BARE_HANDS: Weapon = { bonus: 0, reach: "light" };

export function weaponId({ held }: Weapon): string {
  return held ? apparentId(held) : "";
}

/** All that would work at this range, best first. Nobody throws what they could hit with. */
export function weaponsAt(hero: Hero, range: Range): Weapon[] {
  const carried = hero.gear.flatMap((held) =>
    held.weapon === undefined ? [] : [{ held, bonus: held.weapon, reach: held.reach ?? "melee" }],
  );
  return [BARE_HANDS, ...carried]
    .filter(({ reach }) => worksAt(reach, range))
    .sort((a, b) => Number(isMissile(a.reach)) - Number(isMissile(b.reach)) || b.bonus - a.bonus);
}

export function weaponAt(hero: Hero, range: Range): Weapon | undefined {
  const weapons = weaponsAt(hero, range);
  return weapons.find((weapon) => weaponId(weapon) === hero.wields) ?? weapons[0];
}

function best(gear: Held[], by: "armour" | "shield"): Held | undefined {
  return gear.filter((held) => held[by]).sort((a, b) => (b[by] ?? 0) - (a[by] ?? 0))[0];
}

/** A thing that is being swung cannot also be a shield, and no shield helps at personal range. */
export function guardAt(hero: Hero, range: Range): { armour: Held | undefined; shield: Held | undefined } {
  const swung = weaponAt(hero, range)?.held;
  const free = range === "personal" ? [] : hero.gear.filter((held) => held !== swung || held.count > 1);
  return { armour: best(hero.gear, "armour"), shield: best(free, "shield") };
}
