import type { Action } from "../commands/schema.js";
import type { Direction } from "../content/maps/map.js";
import type { Query } from "../query.js";
import { type Activation, activationsIn } from "../rules/activating.js";
import type { Option } from "../rules/option.js";
import type { Position } from "../rules/position.js";

// Choices are sorted under headings, most of them dice. Picking one happens in the page, with no wait for the server.

const ARROWS: Record<Direction, string> = {
  north: "ArrowUp",
  east: "ArrowRight",
  south: "ArrowDown",
  west: "ArrowLeft",
};
/** The keys that the console leaves free. */
export const KEYS = { moves: "adeq", relics: "ikxyz,.;", roundEnds: "n789" } as const;
/** A Movement die is picked by the number that it shows. */
const DIE_KEYS = { movement: null, combat: "c", orb: "o", luck: "0" } as const;
const GIVING_UP = "relic";

/** A die, by its place in the pool, or another heading with a label of its own. */
export interface Pick {
  value: string;
  label: string;
  key: string | null;
}

export function shownFor({ die, luck }: Activation): string {
  return `die=${die} luck=${luck ?? ""}`;
}

/** What must be picked for an action to be shown. */
export function headingOf({ dice, wielding }: Position, action: Action): string {
  switch (action.type) {
    case "move":
    case "door":
      return shownFor(action);
    case "orb":
    case "attack":
      return `die=${dice.findIndex(({ kind }) => kind === "orb")}`;
    case "set":
    case "pick-up":
      return wielding?.picked.length ? "" : `die=${action.die}`;
    case "trade":
      return `die=${action.give}`;
    case "step":
    case "shift":
      return `die=${GIVING_UP}`;
    default:
      return "";
  }
}

export function picksOf({ position, house, options }: Query): Pick[] {
  const { dice, wielding, stride, relics, at } = position;
  if (at === null || stride) return [];
  if (wielding?.power === "rod")
    return relics.map(({ id }, place) => ({
      value: id,
      label: house.relics[id].name,
      key: "123456789".charAt(place) || null,
    }));
  if (wielding && (wielding.power !== "ring" || wielding.picked.length > 0)) return [];
  const movers = activationsIn(position).map(({ die }) => die);
  const picks = dice.flatMap(({ kind, value, isUsed }, place) =>
    !isUsed && (wielding || kind === "orb" || movers.includes(place))
      ? [{ value: `${place}`, label: "", key: DIE_KEYS[kind] ?? `${value}` }]
      : [],
  );
  // Dice that show the same number do the same things, so the first keeps the key.
  const keyed = picks.map((pick) =>
    picks.find(({ key }) => key === pick.key) === pick ? pick : { ...pick, key: null },
  );
  const canGiveUp = options.some(({ action }) => action.type === "shift");
  return canGiveUp ? [...keyed, { value: GIVING_UP, label: "Give up a relic", key: "g" }] : keyed;
}

function wayOf(action: Action): Direction | undefined {
  if ("ways" in action) return action.ways[0];
  return "way" in action && action.type !== "knock" ? action.way : undefined;
}

/** Under each heading an arrow goes to the longest move that way, and the rest get letters. */
export function keysFor(position: Position, options: readonly Option[]): (string | null)[] {
  const letters = position.wielding || position.stride ? KEYS.moves + KEYS.relics : KEYS.moves;
  const arrows = options.map(({ action }) => `${headingOf(position, action)} ${wayOf(action)}`);
  const taken = new Map<string, number>();
  return options.map(({ action }, place) => {
    const way = wayOf(action);
    if (way && place === arrows.lastIndexOf(arrows[place] ?? "")) return ARROWS[way];
    // Relics have no powers in the Chamber, which frees their keys for strikes.
    const keys = action.type === "end-round" ? KEYS.roundEnds : action.type === "attack" ? KEYS.relics : letters;
    const pool = keys + headingOf(position, action);
    const count = taken.get(pool) ?? 0;
    taken.set(pool, count + 1);
    return keys.charAt(count) || null;
  });
}
