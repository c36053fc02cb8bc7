import { entryOf } from "../../../util/input.js";
import type { Deed } from "../content/extras.js";
import type { Query } from "../query.js";
import type { Modifier } from "../rules/attempt.js";

// House rules for a trial.

const MOST_FROM_DEEDS = 3;
const MOST_FROM_EVIDENCE = 2;

function within(most: number, amount: number): number {
  return Math.max(-most, Math.min(most, amount));
}

/** What the hero has done tonight, the weightiest first, and then the latest. */
export function deedsOf({ hero, content }: Query): Deed[] {
  const deeds = hero.deeds.flatMap((id) => entryOf(content.deeds, id) ?? []);
  return deeds.reverse().sort((one, other) => other.weight - one.weight);
}

/** How many more of their deeds show a virtue than lack it. */
export function deedsFor(query: Query, virtue: string): number {
  return deedsOf(query).reduce((sum, { shows, lacks }) => sum + Number(shows === virtue) - Number(lacks === virtue), 0);
}

/** What deeds and evidence add to a plea that rests on this virtue. */
export function pleaModifiers(query: Query, virtue: string | undefined): Modifier[] {
  if (!virtue || query.length?.byTheBook) return [];
  const evidence = Object.values(query.scene.evidence ?? {}).reduce((sum, side) => sum + (side === "for" ? 1 : -1), 0);
  return [
    { name: `deeds of ${virtue}`, amount: within(MOST_FROM_DEEDS, deedsFor(query, virtue)) },
    { name: "evidence", amount: within(MOST_FROM_EVIDENCE, evidence) },
  ].filter(({ amount }) => amount !== 0);
}
