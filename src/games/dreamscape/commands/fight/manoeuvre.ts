import type { Query } from "../../query.js";
import type { Action } from "../../rules/actions.js";
import type { Outcome } from "../../rules/attempt.js";
import type { Creature, Held, TaskOf } from "../../state.js";
import type { Turn } from "../../turn.js";

type Task = TaskOf<"manoeuvre">;

/** One row of the fight table: what the hero attempts, and what comes of it. */
export interface Manoeuvre {
  /** In words that players may see. `foe` is how the hero sees it. */
  deed(foe: string, task: Task): string;
  /** None, if the hero has no way to attempt it. */
  action(query: Query, task: Task): Action | undefined;
  /** The gear that it puts to use. */
  uses?(query: Query): (Held | undefined)[];
  /** The damage that failure would bring. */
  threat?(query: Query, foe: Creature, task: Task): number;
  settle(turn: Turn, foe: Creature, outcome: Outcome, task: Task): void;
}
