import { mention } from "../queries/names.js";
import { isDreaming, isUp, type Query } from "../query.js";
import type { Fight, Hero, Task } from "../state.js";
import type { Turn } from "../turn.js";
import { cancelOptionalTask } from "./acting.js";
import { isPinned } from "./bonuses.js";
import { hasEnded } from "./ending.js";
import { callOff, endFight } from "./fight/ends.js";
import { mayTakeTurnNow, takeTurnNow } from "./fight/exchange.js";
import { stepRange } from "./fight/footwork.js";
import { canFight, fightersIn, victimOf } from "./fight/ranks.js";
import { comeRound, die } from "./harm.js";
import { rest } from "./healing.js";
import { wake } from "./journey.js";

// A party that shares one scene: whose turn it is, and what becomes of those who fall.

/** Any hero could do these, so they go to whoever the Narrator says is acting. */
const ANYONES: readonly Task["kind"][] = ["choice", "call", "leave", "first-aid"];

/** Whether this hero could act next. They cannot while the scene must first hear from another. */
export function mayTakeOver(query: Query): boolean {
  const { awaited, hero, scene } = query;
  const [task] = scene.agenda;
  if (!isUp(hero)) return false;
  if (!awaited || !task) return true;
  if (!scene.fight) return ANYONES.includes(task.kind) || task.kind === "cast";
  return ANYONES.includes(task.kind) || mayTakeTurnNow(query, scene.fight);
}

export function takeOver(turn: Turn): void {
  const { awaited, hero, scene } = turn;
  const [task] = scene.agenda;
  if (!awaited || !task) return;
  if (task.kind === "first-aid") task.ally ??= awaited.id;
  if (ANYONES.includes(task.kind)) task.hero = hero.id;
  else if (scene.fight) takeTurnNow(turn, scene.fight);
  else turn.asEach([awaited], () => cancelOptionalTask(turn));
}

function cutOut(turn: Turn): void {
  for (const hero of turn.party) {
    const { swallowedBy } = hero.stance;
    if (swallowedBy === null || turn.standingFoes.some(({ key }) => key === swallowedBy)) continue;
    hero.stance.swallowedBy = null;
    const foe = mention(turn, turn.creature(swallowedBy));
    turn.asEach([hero], () => turn.say(`Hands take hold of you, and haul you out of ${foe}.`));
  }
}

/** Sets the party's range to that of the hero who is nearest to the foe. */
function closeRanks(turn: Turn, fight: Fight): void {
  const fighters = fightersIn(turn, fight);
  while (fighters.length > 0 && fighters.every(({ stance }) => stance.away > 0)) {
    for (const { stance } of turn.party) stance.away = Math.max(0, stance.away - 1);
    stepRange(turn, 1);
  }
}

/** With nobody left to fight, the party has either got away with its unconscious, or fallen. */
function giveUpFight(turn: Turn): void {
  const present = turn.party.filter(isDreaming);
  const escaped = present.filter((hero) => isUp(hero) && hero.stance.swallowedBy === null);
  const lost = present.filter((hero) => escaped.length === 0 || hero.stance.swallowedBy !== null);
  turn.asEach(lost, () => die(turn));
  if (escaped.length === 0) callOff(turn);
  else endFight(turn, escaped.every(({ stance }) => stance.feared) ? "feared" : "fled");
}

function raiseFallen(turn: Turn): void {
  const slain = turn.party.filter((hero) => hero.slain);
  const unconscious = turn.party.filter(({ ending, hand, slain }) => !ending && !slain && hand.length === 0);
  turn.asEach(unconscious, () => comeRound(turn));
  const hasFallen = slain.length > 0 && !turn.party.some(isUp);
  turn.asEach(slain, (hero) => {
    hero.slain = false;
    rest(turn);
    if (!hasFallen) turn.say("You wake with a gasp, unhurt, and with your friends around you.");
  });
  if (hasFallen) wake(turn, "death");
}

/** Brings the fight, and those who are down, into line with whatever has just happened. */
export function regroup(turn: Turn): void {
  const { fight } = turn.scene;
  if (hasEnded(turn)) return;
  if (fight) cutOut(turn);
  if (fight && turn.standingFoes.length > 0) {
    for (const hero of turn.party.filter(isPinned)) hero.stance.away = 0;
    closeRanks(turn, fight);
    if (fightersIn(turn, fight).length === 0) giveUpFight(turn);
  }
  if (turn.standingFoes.length === 0 || !turn.party.some(isUp)) raiseFallen(turn);
}

function firstUp(turn: Turn, from: string): Hero | undefined {
  return turn.inTurnFrom(from).find(isUp);
}

/** Who does this task. Nobody does what was asked of a hero who has since fallen, unless the story waits for it. */
function ownerOf(turn: Turn, task: Task): Hero | undefined {
  const { fight } = turn.scene;
  const named = turn.party.find(({ id }) => id === task.hero);
  switch (task.kind) {
    case "tell":
      return named ?? firstUp(turn, turn.hero.id) ?? turn.hero;
    case "exchange":
    case "reckon":
      return firstUp(turn, turn.hero.id);
    case "choice":
    case "test":
    case "leave":
      return firstUp(turn, task.hero ?? turn.hero.id);
    case "strike":
    case "turn":
    case "manoeuvre":
      if (!named) return fight && "foe" in task ? victimOf(turn, fight, turn.creature(task.foe)) : undefined;
      return canFight(turn, named) ? named : undefined;
    default:
      return named && isUp(named) ? named : undefined;
  }
}

/** Passes the spotlight to whoever has the first task, or else to someone who can act. False if all are sitting out. */
export function passSpotlight(turn: Turn): boolean {
  const { dream, scene } = turn;
  const acting = firstUp(turn, dream.spotlight);
  if (!acting) return false;
  for (let [task] = scene.agenda; task; [task] = scene.agenda) {
    const owner = ownerOf(turn, task);
    if (owner) {
      task.hero = dream.spotlight = owner.id;
      turn.passTo(owner);
      return true;
    }
    scene.agenda.shift();
  }
  dream.spotlight = acting.id;
  turn.passTo(acting);
  return true;
}
