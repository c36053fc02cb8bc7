import type { Action } from "../fate/actions.js";
import type { Outcome } from "../fate/attempt.js";
import type { Here } from "../here.js";
import type { Creature, Held, TaskOf } from "../state.js";
import type { Turn } from "../turn.js";

type Task = TaskOf<"manoeuvre">;

/** One row of the fight table: what the hero attempts, and what comes of it. */
export interface Manoeuvre {
  /** In words that players may see. `foe` is how the hero sees it. */
  deed(foe: string, task: Task): string;
  /** None, if the hero has no way to attempt it. */
  action(here: Here, task: Task): Action | undefined;
  /** The gear that it puts to use. */
  uses?(here: Here): (Held | undefined)[];
  /** The damage that failure would bring. */
  threat?(here: Here, foe: Creature, task: Task): number;
  settle(turn: Turn, foe: Creature, outcome: Outcome, task: Task): void;
}

/** Says one of these, a different one from one exchange to the next. */
export function sayOneOf(turn: Turn, ...lines: string[]): void {
  turn.say(lines[(turn.scene.fight?.exchange ?? 0) % lines.length] ?? "");
}
