import { discard } from "./fate/deck.js";
import { type Here, isDreaming, isOver, waitingHeroes } from "./here.js";
import { scenesPlayedBy } from "./hero.js";
import { frameLines } from "./story/frame.js";
import type { Turn } from "./turn.js";

/** Ends one hero's night. Their scene stays, so that the screens keep its last words. */
export function endNight(turn: Turn, ending: string): void {
  const { dream, hero, scene } = turn;
  const { name } = turn.adventure.ending(ending);
  Object.assign(scene, { agenda: [], choices: [], fight: null, readied: null, firstAid: false });
  hero.ending = { id: ending, epilogue: frameLines(turn, "epilogue", [ending]) };
  turn.cards = { deck: discard(dream.deck, hero.hand), hand: [] };
  Object.assign(hero, { gear: [], boons: [], strain: 0 });
  turn.logOpenly(`${hero.name}'s night is over: ${name}`);
  turn.report.sights.push(["endings", ending]);
  if (waitingHeroes(dream).length > 0) turn.aside("Hold the epilogue until everyone has finished.");
}

/** Whether dawn is due: the night has outrun its length, or only heroes who sit out are left. */
export function isRunningLong({ dream, length }: Here): boolean {
  if (!dream.heroes.some(isDreaming)) return !isOver(dream);
  const scenes = dream.heroes.reduce((sum, hero) => sum + scenesPlayedBy(hero), 0);
  const hasDawned = dream.scenes.some(({ cameBy }) => cameBy === "dawn");
  return !hasDawned && scenes >= (length?.dawnAfter ?? Number.POSITIVE_INFINITY) * dream.heroes.length;
}
