import { Refusal } from "../../../util/refusal.js";
import { THE_END } from "../content/content.js";
import { artsOf } from "../queries/hero.js";
import { seenIn } from "../queries/names.js";
import { holdsStory, isAttack } from "../queries/tasks.js";
import type { Task } from "../state.js";
import type { Turn } from "../turn.js";
import { askOf } from "./ask.js";
import { dropSpellOutOfReach } from "./casting.js";
import { endForAll, hasEnded } from "./ending.js";
import { beginExchange, beginTurn, reckon, targetIn } from "./fight/exchange.js";
import { strike } from "./fight/strikes.js";
import { leadsNowhere } from "./journey.js";
import { tell } from "./story/tell.js";
import { passSpotlight, regroup } from "./together.js";

const MOST_TASKS = 200;

/** An attack that the hero cannot make is passed over, unless they could still choose to do something else. */
function isForfeit(turn: Turn): boolean {
  const { scene, hero } = turn;
  if (hero.stance.awed) {
    hero.stance.awed = false;
    if (scene.fight) scene.fight.fresh = false;
    turn.note(`Awe costs ${turn.dream.together ? hero.name : "the hero"} this attack.`);
    return true;
  }
  return turn.standingFoes.length === 0 || (!scene.fight?.fresh && !askOf(turn) && artsOf(hero).length === 0);
}

/** Runs the first task, unless it waits for a person. */
function run(turn: Turn, task: Task): boolean {
  const { agenda, fight } = turn.scene;
  if (task.kind === "leave" && leadsNowhere(turn)) {
    endForAll(turn, THE_END);
    return true;
  }
  if (isAttack(task) && fight) task.foe = targetIn(turn, fight).key;
  if (isAttack(task)) dropSpellOutOfReach(turn);
  const isIdle = isAttack(task) ? isForfeit(turn) : task.kind === "choice" && !askOf(turn);
  if (!isIdle && !["tell", "exchange", "turn", "strike", "reckon"].includes(task.kind)) return false;

  agenda.shift();
  if (task.kind === "tell") tell(turn, task);
  else if (task.kind === "strike") strike(turn, turn.creature(task.foe), task.breath);
  else if (task.kind === "exchange" && fight) beginExchange(turn, fight);
  else if (task.kind === "turn" && fight) beginTurn(turn, fight, task.opposed);
  else if (task.kind === "reckon" && fight) reckon(turn, fight);
  return true;
}

/** A story with no choice left, at a site that no card leads on from, has come to its end. */
function hasRunOut(turn: Turn): boolean {
  const { agenda, choices } = turn.scene;
  return agenda.length === 0 && choices.every(({ fatal }) => fatal) && leadsNowhere(turn) && !hasEnded(turn);
}

function rest(turn: Turn): void {
  turn.scene.seen = seenIn(turn.scene).map(({ key }) => key);
  if (turn.scene.agenda.length === 0) for (const { stance } of turn.party) stance.readied = null;
  if (turn.looksAt) turn.dream.spotlight = turn.looksAt.id;
  turn.finish();
}

/** Runs every task that waits for nobody, and then refreshes the story's choices. */
export function advance(turn: Turn): void {
  for (let tasks = 0; tasks < MOST_TASKS * turn.party.length; tasks++) {
    if (turn.dream.together) regroup(turn);
    const goesOn = turn.dream.together ? passSpotlight(turn) : !turn.hero.ending;
    if (goesOn && turn.task && run(turn, turn.task)) continue;
    const { agenda, keepsPlace } = turn.scene;
    if (!goesOn || turn.choicesAreFresh || keepsPlace || agenda.some(holdsStory)) {
      if (goesOn && hasRunOut(turn)) endForAll(turn, THE_END);
      rest(turn);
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
