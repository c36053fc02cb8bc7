import { signed } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { askOf } from "../commands/ask.js";
import { bonusInWords } from "../commands/bonuses.js";
import type { Item } from "../content/manifest.js";
import { pickedWording } from "../queries/choices.js";
import { apparentId } from "../queries/gear.js";
import { asLastSeen } from "../queries/hero.js";
import { filledIn } from "../queries/names.js";
import type { Query } from "../query.js";
import { toldOf } from "./cards.js";

// What a hero takes to be true, which is all that their player may see.

export function gearInWords({ name, weapon, armour, shield }: Item, count: number): string {
  const numbers = [weapon && signed(weapon), armour && `armour ${armour}`, shield && `shield ${shield}`].filter(
    Boolean,
  );
  return `${count > 1 ? `${count} × ` : ""}${name}${numbers.length > 0 ? ` (${numbers.join(", ")})` : ""}`;
}

export function believedGear({ hero, content }: Query): string[] {
  const piles = new Map<string, { item: Item; count: number }>();
  for (const held of asLastSeen(hero).gear) {
    const id = apparentId(held);
    const item = (held.seems && entryOf(content.manifest.items, id)) || held;
    piles.set(id, { item, count: (piles.get(id)?.count ?? 0) + held.count });
  }
  return [...piles.values()].map(({ item, count }) => gearInWords(item, count));
}

export function believedBonuses({ hero, content }: Query): string[] {
  const { boons, strain } = asLastSeen(hero);
  const bonuses = new Map(
    boons.map((boon) => [boon.seems ?? boon.id, entryOf(content.manifest.bonuses, boon.seems ?? "") ?? boon]),
  );
  const strained = strain > 0 ? [`-${strain} to every ability, while here`] : [];
  return [...[...bonuses.values()].map((bonus) => bonusInWords(bonus, content)), ...strained];
}

/** What the hero must play a card for. */
export function askedOf(query: Query): { deed: string | null; terms: string } | null {
  const { task, hero } = query;
  if (hero.sittingOut) return null;
  if (task?.kind === "wound") return { deed: `Pay for ${task.owed} damage`, terms: "Helms and Hearts are trump" };
  if (task?.kind === "leave") return { deed: "Move on", terms: "play any card" };
  const ask = askOf(query);
  if (!ask) return null;
  const deed = ask.deedIsPublic ? ask.deed : pickedWording(query);
  return { deed: deed === undefined ? null : filledIn(query, deed), terms: toldOf(ask.attempt) };
}
