import { signed } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import type { Item } from "../adventure/manifest.js";
import { askOf } from "../ask.js";
import { bonusInWords } from "../boons.js";
import { apparentId } from "../gear.js";
import type { Here } from "../here.js";
import { asLastSeen } from "../hero.js";
import { filledIn } from "../names.js";
import { toldOf } from "./cards.js";

// What a hero takes to be true, which is all that their player may see.

export function gearInWords({ name, weapon, armour, shield }: Item, count: number): string {
  const numbers = [weapon && signed(weapon), armour && `armour ${armour}`, shield && `shield ${shield}`].filter(
    Boolean,
  );
  return `${count > 1 ? `${count} × ` : ""}${name}${numbers.length > 0 ? ` (${numbers.join(", ")})` : ""}`;
}

export function believedGear({ hero, adventure }: Here): string[] {
  const piles = new Map<string, { item: Item; count: number }>();
  for (const held of asLastSeen(hero).gear) {
    const id = apparentId(held);
    const item = (held.seems && entryOf(adventure.manifest.items, id)) || held;
    piles.set(id, { item, count: (piles.get(id)?.count ?? 0) + held.count });
  }
  return [...piles.values()].map(({ item, count }) => gearInWords(item, count));
}

export function believedBonuses({ hero, adventure }: Here): string[] {
  const { boons, strain } = asLastSeen(hero);
  const bonuses = new Map(
    boons.map((boon) => [boon.seems ?? boon.id, entryOf(adventure.manifest.bonuses, boon.seems ?? "") ?? boon]),
  );
  const strained = strain > 0 ? [`-${strain} to every ability, while here`] : [];
  return [...[...bonuses.values()].map((bonus) => bonusInWords(bonus, adventure)), ...strained];
}

/** What the hero must play a card for. */
export function askedOf(here: Here): { deed: string | null; terms: string } | null {
  const { task, hero } = here;
  if (hero.sittingOut) return null;
  if (task?.kind === "wound") return { deed: `Pay for ${task.owed} damage`, terms: "Helms and Hearts are trump" };
  if (task?.kind === "leave") return { deed: "Move on", terms: "play any card" };
  const ask = askOf(here);
  if (!ask) return null;
  return { deed: ask.deedIsPublic ? filledIn(here, ask.deed) : null, terms: toldOf(ask.attempt) };
}
