import { refuse } from "../../../util/refusal.js";
import { receive } from "../queries/gear.js";
import { atEase, scenesPlayedBy } from "../queries/hero.js";
import { isDreaming, isOver, type Query, waitingHeroes } from "../query.js";
import type { Hero } from "../state.js";
import type { Turn } from "../turn.js";
import { discardHand } from "./healing.js";
import { frameLines } from "./story/frame.js";

/** Passes a dead hero's gear to a companion, since the story may still need it. */
function bequeath(turn: Turn): void {
  const { hero, party } = turn;
  const heir = turn.companions[0] ?? party.find(({ ending }) => !ending);
  if (!heir || hero.gear.length === 0) return;
  receive(heir, hero.gear);
  hero.gear = [];
  turn.logOpenly(`${heir.name} took up ${hero.name}'s gear`);
}

function close(turn: Turn, ending: string): void {
  const { content, hero } = turn;
  hero.ending = { id: ending, epilogue: frameLines(turn, "epilogue", [ending]) };
  discardHand(turn);
  Object.assign(hero, { boons: [], strain: 0, stance: atEase(), slain: false });
  if (content.startsOver) hero.gear = [];
  turn.logOpenly(`${hero.name}'s ${content.sitting} is over: ${content.ending(ending).name}`);
  turn.log.reached("endings", ending);
  if (hasEnded(turn)) Object.assign(turn.scene, { agenda: [], choices: [], fight: null, firstAid: [] });
}

/** Ends one hero's night. Their scene stays, so that the screens keep its last words. */
export function endNight(turn: Turn, ending: string): void {
  const { dream, hero } = turn;
  close(turn, ending);
  bequeath(turn);
  if (!dream.together && hero.ending?.epilogue.length && waitingHeroes(dream).length > 0) {
    turn.aside("Hold the epilogue until everyone has finished.");
  }
}

/** Ends it for everyone in the scene. */
export function endForAll(turn: Turn, ending: string): void {
  if (turn.dream.together) turn.asEach(livingIn(turn), () => close(turn, ending));
  else endNight(turn, ending);
}

export function livingIn({ party }: Query): Hero[] {
  return party.filter(({ ending }) => !ending);
}

export function hasEnded(query: Query): boolean {
  return livingIn(query).length === 0;
}

export function refuseEnded({ content, dream, hero }: Query): never {
  const other = dream.together ? "Pick" : "Cut to";
  return refuse(
    `${hero.name}'s ${content.sitting} is over. ${other} another hero, or send this one to a site to bring them back.`,
  );
}

/** Whether dawn is due: the night has outrun its length, or only heroes who sit out are left. */
export function isRunningLong({ dream, length }: Query): boolean {
  if (!dream.heroes.some(isDreaming)) return !isOver(dream);
  const scenes = dream.heroes.reduce((sum, hero) => sum + scenesPlayedBy(hero), 0);
  const hasDawned = dream.scenes.some(({ cameBy }) => cameBy === "dawn");
  return !hasDawned && scenes >= (length?.dawnAfter ?? Number.POSITIVE_INFINITY) * dream.heroes.length;
}
