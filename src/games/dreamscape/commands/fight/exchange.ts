import { mention } from "../../queries/names.js";
import { isOptional } from "../../queries/tasks.js";
import { isStanding, type Query } from "../../query.js";
import { isBeyond } from "../../rules/ranges.js";
import type { Creature, Fight, Hero, Intent, ManoeuvreName, Stance, Task } from "../../state.js";
import type { Turn } from "../../turn.js";
import { isPinned } from "../bonuses.js";
import { wound } from "../harm.js";
import { dropFightTasks, endFight } from "./ends.js";
import { fightersIn, forEachOf, isUndecided } from "./ranks.js";
import { manoeuvre, strikeOf } from "./strikes.js";

/** What a hero does with their own turn. */
const OWN_MOVES: readonly ManoeuvreName[] = ["attack", "flee", "open", "close", "hold-off"];

export function targetIn(query: Query, fight: Fight): Creature {
  const chosen = query.creature(fight.target);
  return isStanding(chosen) ? chosen : (query.standingFoes[0] ?? chosen);
}

function wantsToClose(query: Query, foe: Creature): boolean {
  return isBeyond(query.scene.range, "melee") && !strikeOf(query, foe);
}

/** The change of range, if either side wants one, and then the hero's attack. */
function heroPart(turn: Turn, fight: Fight, opposed: boolean): Task[] {
  const { intent } = turn.hero.stance;
  const target = targetIn(turn, fight);
  const attack = manoeuvre("attack", target);
  if (intent === "flee") return [manoeuvre("flee", target)];
  // The range is the whole party's, and changes once in an exchange.
  if (fight.acted.length > 1) return [attack];
  if (intent !== "attack") return [manoeuvre(intent, target), attack];
  const closing = opposed ? turn.standingFoes.find((foe) => wantsToClose(turn, foe)) : undefined;
  return closing ? [manoeuvre("hold-off", closing), attack] : [attack];
}

function sufferParalysis(turn: Turn, paralysis: NonNullable<Stance["paralysis"]>): void {
  const foe = turn.creature(paralysis.foe);
  paralysis.minutes -= 1;
  if (paralysis.minutes <= 0) turn.hero.stance.paralysis = null;
  turn.say(
    `A minute crawls by. You cannot move, and ${mention(turn, foe)} will not stop.`,
    "You count sixty. It is all that you can do.",
    "Another minute passes.",
  );
  const damage = foe.traits.paralysis ? foe.traits.paralysis.damage + Number(foe.grown) : foe.ph + foe.dmg;
  turn.sum(`Paralysed: ${damage} damage a minute, whatever the armour`);
  wound(turn, damage);
}

export function beginTurn(turn: Turn, fight: Fight, opposed: boolean): void {
  const { hero, standingFoes } = turn;
  const { stance } = hero;
  if (standingFoes.length === 0) return;
  if (stance.paralysis) {
    fight.fresh = false;
    if (standingFoes.some(({ key }) => key === stance.paralysis?.foe)) sufferParalysis(turn, stance.paralysis);
    return;
  }
  if (isPinned(hero) && stance.intent !== "close") stance.intent = "attack";
  fight.acted.push(hero.id);
  fight.fresh = fight.dive !== "diving" || fight.acted.length > 1;
  turn.next(...heroPart(turn, fight, opposed));
}

function dive(turn: Turn, diver: Creature, heroes: readonly Hero[]): Task[] {
  turn.scene.range = "melee";
  turn.read(`High overhead, ${mention(turn, diver)} turns, and comes down at you like a thrown stone.`);
  const awe = diver.traits.awe ? forEachOf(turn, heroes, manoeuvre("awe", diver, { stage: "in a dive" })) : [];
  return diver.traits.breath ? [...awe, { kind: "strike", foe: diver.key, breath: true }] : awe;
}

/** What follows in an exchange. Both blows land together, so each foe now standing strikes even if it drops first. */
function planOf(turn: Turn, fight: Fight): Task[] {
  const heroes = fightersIn(turn, fight);
  const held = heroes.filter(({ stance }) => stance.paralysis);
  const inOrder = [...heroes.filter((hero) => !held.includes(hero)), ...held];
  const turns = (opposed: boolean): Task[] => forEachOf(turn, inOrder, { kind: "turn", opposed });
  if (held.length === heroes.length) return turns(false);

  const free = turn.standingFoes.filter(({ key }) => !held.some(({ stance }) => stance.paralysis?.foe === key));
  const strikes = free.map((foe): Task => ({ kind: "strike", foe: foe.key }));
  const diver = free.find(({ traits }) => traits.dives);
  if (fight.surprise === "foe") return strikes;
  if (fight.surprise === "hero" || fight.dive === "climbing") return turns(false);
  if (fight.dive === "diving" && diver) return [...dive(turn, diver, heroes), ...turns(false), ...strikes];
  return [...turns(true), ...strikes];
}

export function beginExchange(turn: Turn, fight: Fight): void {
  const foes = turn.standingFoes;
  for (const { stance } of turn.party) {
    if (!foes.some(({ key }) => key === stance.paralysis?.foe)) stance.paralysis = null;
  }
  fight.acted = [];
  fight.fresh = fight.dive !== "diving";
  turn.scene.agenda.unshift(...planOf(turn, fight), { kind: "reckon" });
}

/** Marks the turn as begun, so that a change of plan no longer cancels its tasks. */
export function commit({ scene }: Turn): void {
  if (scene.fight) scene.fight.fresh = false;
}

/** Puts the turn that has just begun back among those to come. */
function retractTurn({ scene }: Turn, fight: Fight): void {
  const hero = fight.acted.pop();
  const isTheirs = (task: Task): boolean =>
    task.kind === "manoeuvre" && task.hero === hero && OWN_MOVES.includes(task.name);
  const place = scene.agenda.findIndex(isTheirs);
  scene.agenda = scene.agenda.filter((task) => !isTheirs(task));
  const opposed = fight.surprise === null && fight.dive === null;
  if (place >= 0) scene.agenda.splice(place, 0, { kind: "turn", opposed, hero });
  fight.fresh = false;
}

/** Lays out again what has yet to happen in this exchange, after a change of mind or of who has surprise. */
export function replan(turn: Turn): void {
  const { scene } = turn;
  if (scene.fight && scene.fight.acted.length > 1) {
    retractTurn(turn, scene.fight);
    return;
  }
  restartWith(turn, { kind: "exchange" });
  commit(turn);
}

/** Drops the rest of the exchange. The fight goes on from this task, once any wounds are paid. */
export function restartWith(turn: Turn, task: Task): void {
  const { scene } = turn;
  const reckoning = scene.agenda.findIndex(({ kind }) => kind === "reckon" || kind === "exchange");
  const afterwards = reckoning < 0 ? [] : scene.agenda.splice(reckoning + 1);
  dropFightTasks(turn);
  scene.agenda.push(task, ...afterwards);
}

/** Heroes go in any order: one whose turn is still to come may take it ahead of one who has yet to play a card. */
export function mayTakeTurnNow(query: Query, fight: Fight): boolean {
  const { agenda } = query.scene;
  const [first] = agenda;
  const isOpen = first?.kind === "manoeuvre" && (OWN_MOVES.includes(first.name) || isOptional(first));
  const isToCome = !query.hero.stance.paralysis && agenda.some((task) => task.kind === "turn" && query.owns(task));
  return fight.fresh && isOpen && isToCome;
}

export function takeTurnNow(turn: Turn, fight: Fight): void {
  const { hero, scene } = turn;
  if (isOptional(scene.agenda[0])) scene.agenda.shift();
  retractTurn(turn, fight);
  if (fight.acted.length === 0) fight.lead = hero.id;
  const isTheirs = (task: Task): boolean => task.kind === "turn" && turn.owns(task);
  scene.agenda = [...scene.agenda.filter(isTheirs), ...scene.agenda.filter((task) => !isTheirs(task))];
}

export function reckon(turn: Turn, fight: Fight): void {
  if (turn.standingFoes.length === 0) {
    endFight(turn, "won");
    return;
  }
  if (fight.surprise === null) fight.dive = fight.dive === "climbing" ? "diving" : null;
  fight.exchange += 1;
  fight.surprise = fight.offGuard ? "foe" : null;
  Object.assign(fight, { offGuard: false, maySurprise: false, mayPickRange: false });
  for (const { stance } of turn.party) if (stance.intent !== "flee") stance.intent = "attack";
  turn.next({ kind: "exchange" });
}

/** Takes effect at once if the hero's turn has not begun, and otherwise from their next. */
export function steer(turn: Turn, fight: Fight, intent: Intent): void {
  const { stance } = turn.hero;
  stance.intent = intent;
  if (intent === "flee") stance.readied = null;
  else Object.assign(stance, { away: 0, feared: false });
  if (isUndecided(turn, fight)) replan(turn);
}
