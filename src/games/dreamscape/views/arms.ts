import { andList, compact, signed } from "../../../util/english.js";
import type { Command } from "../commands/schema.js";
import { guardAt, weaponAt } from "../queries/gear.js";
import type { Query } from "../query.js";
import { type Range, shifted } from "../rules/ranges.js";
import type { Held, Hero } from "../state.js";

// What a hero fights with, and which moves would take it out of the sums.

function heldAt(hero: Hero, range: Range): Held[] {
  return [weaponAt(hero, range)?.held, guardAt(hero, range).shield].filter((held) => held !== undefined);
}

/** "the cot leg (+2) and the bucket (shield 1)" */
export function inHand({ hero, scene: { range } }: Query): string {
  const weapon = weaponAt(hero, range);
  const { shield } = guardAt(hero, range);
  const swung = weapon?.held ? `the ${weapon.held.name} (${signed(weapon.bonus)})` : weapon && "no weapon";
  return andList(compact(swung ?? "no weapon that reaches", shield && `the ${shield.name} (shield ${shield.shield})`));
}

export function gearLostBy({ hero, scene: { range } }: Query, command: Command): string | undefined {
  if (command.type === "wield") {
    const isLost = guardAt(hero, range).shield && !guardAt({ ...hero, wields: command.item }, range).shield;
    return isLost ? "leaves no shield" : undefined;
  }
  const closes =
    (command.type === "steer" && command.intent === "close") ||
    (command.type === "open-with" && command.manoeuvre === "start-nearer");
  if (!closes) return undefined;
  const kept = heldAt(hero, shifted(range, -1));
  const lost = new Set(heldAt(hero, range).filter((held) => !kept.includes(held)));
  return lost.size > 0 ? `loses the use of ${andList([...lost].map(({ name }) => `the ${name}`))}` : undefined;
}
