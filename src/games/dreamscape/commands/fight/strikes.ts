import { refuse } from "../../../../util/refusal.js";
import { bringIntoSight, ownSpell, readySpell } from "../../queries/creatures.js";
import { creatureLabel } from "../../queries/names.js";
import { isStanding, type Query } from "../../query.js";
import type { Strike } from "../../rules/combat.js";
import { isBeyond } from "../../rules/ranges.js";
import type { Creature, ManoeuvreName, TaskOf } from "../../state.js";
import type { Turn } from "../../turn.js";

type Manoeuvre = TaskOf<"manoeuvre">;

export function manoeuvre(name: ManoeuvreName, foe: Creature, more: Partial<Manoeuvre> = {}): Manoeuvre {
  return { kind: "manoeuvre", name, foe: foe.key, ...more };
}

/** How a creature would attack from the present range, if it can. */
export function strikeOf(query: Query, foe: Creature): Strike | undefined {
  const { range } = query.scene;
  const { breath, shoots, drains } = foe.traits;
  if (readySpell(query, foe)) return "spell";
  if (!isBeyond(range, "melee")) return drains ? "drain" : "blow";
  if (breath) return "breath";
  return shoots && !isBeyond(range, shoots) ? "shot" : undefined;
}

/** A creature never plays a card: its attack is the hero's action to avoid it. */
export function strikeWith(turn: Turn, foe: Creature, strike: Strike, more: Partial<Manoeuvre> = {}): void {
  bringIntoSight(turn, foe);
  const name = strike === "blow" ? "parry" : strike === "shot" ? "dodge" : strike;
  const task = manoeuvre(name, foe, more);
  if (strike === "spell") {
    task.spell ??= ownSpell(foe) ?? refuse(`${creatureLabel(turn, foe)} has no spell of its own. Build one for it.`);
  }
  turn.next(task);
}

/** The foe's part of an exchange, or the breath that it begins a dive with. */
export function strike(turn: Turn, foe: Creature, isDiving = false): void {
  if (isDiving) {
    strikeWith(turn, foe, "breath");
    return;
  }
  const { fight } = turn.scene;
  const how = foe.presence === "gone" ? undefined : strikeOf(turn, foe);
  if (how === "breath" && fight?.chase && isStanding(foe)) {
    fight.chase = false;
    turn.next(manoeuvre("hold-off", foe), { kind: "strike", foe: foe.key });
  } else if (how) {
    strikeWith(turn, foe, how);
  }
}
