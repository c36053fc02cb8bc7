import { unknownWord } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import type { Content } from "../content/content.js";
import type { Item } from "../content/manifest.js";
import { isMissile, type Range, type Reach, worksAt } from "../rules/ranges.js";
import type { Held, Hero } from "../state.js";

/** The item that the hero takes this one for. */
export function apparentId({ id, seems }: Held): string {
  return seems ?? id;
}

/** The hero's gear that is this item, or passes for it. */
export function heldAs(hero: Hero, id: string): Held[] {
  return hero.gear.filter((held) => held.id === id || held.seems === id);
}

export function mustCarry(hero: Hero, id: string): Held {
  const carried = hero.gear.map((held) => held.id);
  return heldAs(hero, id)[0] ?? refuse(unknownWord(id, `something that ${hero.name} carries`, carried));
}

export function countOf(hero: Hero, id: string): number {
  return heldAs(hero, id).reduce((total, { count }) => total + count, 0);
}

/** An id for something that the adventure does not know: from a hero's sheet, or the Narrator's head. */
export function madeUpId({ name, weapon, reach, armour, shield }: Item): string {
  return `~${[name, weapon, reach, armour, shield].join("~").slice(-99)}`;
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

/** Takes from each of these heroes in turn, until it has enough. Gives back what it took. */
export function removeGear(heroes: readonly Hero[], id: string, count: number): Held[] {
  let left = Math.max(0, count);
  return heroes.flatMap((hero) =>
    heldAs(hero, id).map((held) => {
      const taken = Math.min(left, held.count);
      removeHeld(hero, held, taken);
      left -= taken;
      return { ...held, count: taken };
    }),
  );
}

export function receive(hero: Hero, gear: readonly Held[]): void {
  for (const held of gear) addGear(hero, held.id, held, held.count, held.brittle);
}

function isAlike(one: Item, other: Item): boolean {
  return madeUpId(one) === madeUpId(other);
}

/** The gear that a hero sets out with. Where each journey starts over, they bring none of their own. */
export function equip(hero: Hero, content: Content): void {
  hero.gear = [];
  hero.wields = null;
  for (const item of content.startsOver ? [] : hero.kit) if (item) addGear(hero, madeUpId(item), item, 1, false);
  if (!content.startsOver) receive(hero, hero.brought?.finds ?? []);
  for (const id of content.manifest.gear) {
    const item = content.item(id);
    // A party that plays an adventure twice does not gather a second of all that it hands out.
    const old = hero.brought && hero.gear.find((held) => held.id.startsWith("~") && isAlike(held, item));
    if (old) removeHeld(hero, old);
    addGear(hero, id, item, 1, false);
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

/** All that would work at this range, best first. Nobody throws what they could hit with, or swings a shield needlessly. */
export function weaponsAt(hero: Hero, range: Range): Weapon[] {
  const carried = hero.gear.flatMap((held) =>
    held.weapon === undefined ? [] : [{ held, bonus: held.weapon, reach: held.reach ?? "melee" }],
  );
  const shieldIn = ({ held }: Weapon): number => held?.shield ?? 0;
  return [BARE_HANDS, ...carried]
    .filter(({ reach }) => worksAt(reach, range))
    .sort(
      (a, b) =>
        Number(isMissile(a.reach)) - Number(isMissile(b.reach)) || b.bonus - a.bonus || shieldIn(a) - shieldIn(b),
    );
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
