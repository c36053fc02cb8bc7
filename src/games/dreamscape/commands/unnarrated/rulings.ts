import type { Move } from "../../../../engine/game.js";
import { THE_END } from "../../content/content.js";
import { isAtCliffhanger, isBetweenScenes, longestWaiting } from "../../queries/spotlight.js";
import { isOptional } from "../../queries/tasks.js";
import { isOnTrial } from "../../queries/waiting.js";
import { isOver, isUp, type Query } from "../../query.js";
import { isRunningLong } from "../ending.js";
import { leadsNowhere } from "../journey.js";
import { cutMoves } from "../moves.js";
import type { Command } from "../schema.js";
import { offersTo } from "./offers.js";

// House rules: the Narrator's decisions, when there is none. Each waits for a player's "Go on", so that no words leave
// the screen unread. Its label is for that player, and tells nothing of what is coming.

type Ruling = Move<Command>;

/** Choices and cards, after which another hero has the spotlight. */
const LONGEST_TURN = 8;
/** Choices at one site, after which a hero, or a party, is moved on. */
const LONGEST_STAY = { alone: 15, together: 30 };
/** Exchanges, after which a foe breaks off. */
const LONGEST_FIGHT = 20;

function goOn(command: Command): Ruling {
  return { label: "Go on", command };
}

function opening({ dream }: Query): Ruling {
  if (dream.stage === "prologue") return goOn({ type: "begin" });
  return { label: "Begin", command: { type: dream.interlude?.aloud.length ? "prologue" : "begin" } };
}

/** The secret, and then each epilogue in turn. */
function closing({ dream, content }: Query): Ruling | undefined {
  if (content.uses.reveal && !dream.revealed) return goOn({ type: "reveal" });
  const told = dream.heroes.findIndex(({ id }) => id === dream.interlude?.hero);
  const next = dream.heroes.slice(told + 1).find(({ ending }) => ending?.epilogue.length);
  return next && { label: `Go on: what became of ${next.name}`, command: { type: "epilogue", hero: next.id } };
}

function cut(stage: Query): Ruling | undefined {
  const { dream, hero, task } = stage;
  if (dream.together) return stage.awaited || !isUp(hero) ? cutMoves(stage)[0] : undefined;
  // Nobody is cut away from between picking a choice and playing its card.
  const hasHadTurn = dream.sinceCut >= LONGEST_TURN && !isOptional(task);
  const isDue = !isUp(hero) || isBetweenScenes(stage) || isAtCliffhanger(stage) || hasHadTurn;
  const next = isDue ? longestWaiting(dream) : undefined;
  return next && { label: `Go on to ${next.name}`, command: { type: "cut", hero: next.id } };
}

function hasStayedLong({ dream, scene }: Query): boolean {
  return scene.choicesMade >= LONGEST_STAY[dream.together ? "together" : "alone"];
}

/** A story that has barred the way is obeyed, except in a dream, where no way is real. A plea is always heard out. */
function lingers(stage: Query): boolean {
  const { content, scene } = stage;
  const mayGo = content.isDream || (scene.canLeave && content.isCharted(scene.site));
  return hasStayedLong(stage) && mayGo && scene.cameBy !== "dawn" && !isOnTrial(stage);
}

/** With nothing left to pick and no way on, the rules try the Narrator's own choices, and then move things along. */
function wayOutOfDeadEnd(stage: Query): Command | undefined {
  const { content, scene } = stage;
  if (offersTo(stage).some(({ command }) => command.type === "choose" || command.type === "leave")) return undefined;
  const withheld = scene.choices.flatMap(({ fatal }, choice) => (fatal ? [] : [choice]));
  const choice = hasStayedLong(stage) ? undefined : withheld[scene.choicesMade % withheld.length];
  if (choice !== undefined) return { type: "choose", choice };
  if (scene.cameBy === "dawn") return { type: "end", ending: content.endingAt("dawn") };
  return leadsNowhere(stage) ? { type: "end", ending: THE_END } : { type: "drift" };
}

function nudge(stage: Query): Command | undefined {
  const { scene, task } = stage;
  if (scene.fight)
    return scene.fight.exchange >= LONGEST_FIGHT && task?.kind !== "wound" ? { type: "calm" } : undefined;
  if (scene.agenda.length > 0) return undefined;
  return lingers(stage) ? { type: "drift" } : wayOutOfDeadEnd(stage);
}

/** What a Narrator would do now, if anything. `stage` is the hero in the spotlight. */
export function rulingDue(stage: Query): Ruling | undefined {
  const { dream, hero } = stage;
  if (isOver(dream)) return closing(stage);
  if (dream.stage !== "dream") return opening(stage);
  if (dream.interlude) return goOn({ type: "cut", hero: hero.id });
  if (isRunningLong(stage) && (isBetweenScenes(stage) || !isUp(hero))) return goOn({ type: "dawn" });
  const nudged = isUp(hero) ? nudge(stage) : undefined;
  return cut(stage) ?? (nudged && goOn(nudged));
}
