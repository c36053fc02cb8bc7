import { Refusal } from "../../core/refusal.js";
import { askOf, isAttack } from "./ask.js";
import { dropSpellOutOfReach } from "./casting.js";
import { beginExchange, reckon, targetIn } from "./fight/exchange.js";
import { strike } from "./fight/strikes.js";
import { artsOf } from "./hero.js";
import type { Task } from "./state.js";
import { tell } from "./story/tell.js";
import type { Turn } from "./turn.js";

const MOST_TASKS = 200;

/** An attack that the hero cannot make is passed over, unless they could still choose to do something else. */
function isForfeit(turn: Turn): boolean {
  const { scene, hero } = turn;
  if (scene.awed) {
    scene.awed = false;
    if (scene.fight) scene.fight.fresh = false;
    turn.note("Awe costs the hero this attack.");
    return true;
  }
  return turn.standingFoes.length === 0 || (!scene.fight?.fresh && !askOf(turn) && artsOf(hero).length === 0);
}

/** Runs the first task, unless it waits for a person. */
function run(turn: Turn, task: Task): boolean {
  const { agenda, fight } = turn.scene;
  if (isAttack(task) && fight) task.foe = targetIn(turn, fight).key;
  if (isAttack(task)) dropSpellOutOfReach(turn);
  const isIdle = isAttack(task) ? isForfeit(turn) : task.kind === "choice" && !askOf(turn);
  if (!isIdle && !["tell", "exchange", "strike", "reckon"].includes(task.kind)) return false;

  agenda.shift();
  if (task.kind === "tell") tell(turn, task);
  else if (task.kind === "strike") strike(turn, turn.creature(task.foe));
  else if (task.kind === "exchange" && fight) beginExchange(turn, fight);
  else if (task.kind === "reckon" && fight) reckon(turn, fight);
  return true;
}

/** Whether ink has stopped in mid-passage, for an answer that the rules have yet to give. */
function storyIsWaiting({ scene }: Turn): boolean {
  return scene.agenda.some(
    (task) => task.kind === "test" || task.kind === "tell" || (task.kind === "leave" && !task.optional),
  );
}

/** Does all that needs nobody, and leaves the story's choices true to whatever has changed. */
export function advance(turn: Turn): void {
  for (let tasks = 0; tasks < MOST_TASKS; tasks++) {
    if (turn.task && run(turn, turn.task)) continue;
    if (turn.choicesAreFresh || turn.hero.ending || storyIsWaiting(turn)) {
      if (turn.scene.agenda.length === 0) turn.scene.readied = null;
      turn.finish();
      return;
    }
    tell(turn, { kind: "tell", knot: "hub" }, true);
    turn.choicesAreFresh = true;
  }
  throw new Refusal(
    "story",
    `The story took ${MOST_TASKS} turns without offering a choice. Look for a loop between sites.`,
  );
}
