import type { Terrain } from "../content/maps/terrain.js";
import { activationOptions, activationsIn, orbJumps, turnsIn } from "./activating.js";
import { roundEnds } from "./bram.js";
import { attacks, isHemmedIn, sacrifices } from "./chamber.js";
import { type Option, outcomeOf } from "./option.js";
import { activationsOwed, isOpen, type Position, type Relic } from "./position.js";
import { aimsOf, relicUses } from "./relics.js";

/** None of these can open a way that is shut. The Charm can, by making a trap safe to land on. */
const NO_WAY_OUT: readonly Relic[] = ["cloak", "sword", "gloves"];
/** A search that runs this long gives the player the benefit of the doubt. */
const MOST_TRIES = 300;

/** House rule: if every corner of the Chamber has an X, any free space on its edge will do. */
function starts(terrain: Terrain, position: Position): Option[] {
  const marked = terrain.holding("start").filter((space) => isOpen(position, space));
  const spaces =
    marked.length > 0
      ? marked
      : terrain.everywhere.filter((space) => terrain.isOnTheEdge(space) && isOpen(position, space));
  return spaces.map((space) => {
    const outcome = outcomeOf(position, { at: space });
    outcome.after.beganHemmedIn = isHemmedIn(terrain, outcome.after);
    return { action: { type: "start", space: terrain.addressOf(space) }, space, ...outcome };
  });
}

function besidesDice(terrain: Terrain, position: Position): Option[] {
  if (position.chapter === "chamber") return [...attacks(terrain, position), ...sacrifices(terrain, position)];
  return [...orbJumps(terrain, position), ...relicUses(terrain, position)];
}

/** All that the player may do. There is nothing while the dice are still to be rolled. */
export function optionsAt(terrain: Terrain, position: Position): Option[] {
  if (position.fate) return [];
  if (position.at === null) return starts(terrain, position);
  if (position.dice.length === 0) return [];
  if (position.stride) return turnsIn(terrain, position);
  if (position.wielding) return aimsOf(terrain, position);
  return [
    ...activationsIn(position).flatMap((activation) => activationOptions(terrain, position, activation)),
    ...(activationsOwed(position) === 0 ? roundEnds(terrain, position) : []),
    ...besidesDice(terrain, position),
  ];
}

function canGoOn(terrain: Terrain, position: Position, budget: { tries: number }): boolean {
  if (position.fate) return position.fate === "won";
  // Nobody knows what a card will be.
  if (position.toDraw > 0 || position.stride || budget.tries-- <= 0) return true;
  const isOpening = (activation: { die: number }): boolean =>
    activationOptions(terrain, position, activation).length > 0;
  if (!position.wielding && activationsIn(position).some(isOpening)) return true;
  return (position.wielding ? aimsOf(terrain, position) : besidesDice(terrain, position)).some(({ action, after }) => {
    if ((action.type === "use" || action.type === "reflect") && NO_WAY_OUT.includes(action.relic)) return false;
    // Whatever a reroll could do for one die, the Ring can do by setting it.
    if (action.type === "pick-up") return false;
    if (canGoOn(terrain, after, budget)) return true;
    // But a reroll could bring both an Orb jump and a die that suits the landing.
    const jumps = action.type === "set" && after.dice[action.die]?.kind === "orb" ? orbJumps(terrain, after) : [];
    return jumps.some((jump) => canGoOn(terrain, { ...jump.after, wielding: position.wielding }, budget));
  });
}

/** House rule: an activation is owed, and no die, Luck, door, Orb or relic can supply one. */
export function isTrapped(terrain: Terrain, position: Position): boolean {
  const isOwed = !position.fate && !position.wielding && position.dice.length > 0 && activationsOwed(position) > 0;
  return isOwed && !canGoOn(terrain, position, { tries: MOST_TRIES });
}
