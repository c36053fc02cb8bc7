import { isPinned } from "../boons.js";
import { mustBeFightable } from "../creatures.js";
import { isBeyond } from "../fate/ranges.js";
import { wound } from "../harm.js";
import { type Here, isStanding } from "../here.js";
import { creatureLabel, mention } from "../names.js";
import type { Creature, Fight, Intent, Task } from "../state.js";
import type { Turn } from "../turn.js";
import { dropFightTasks, endFight } from "./ends.js";
import { manoeuvre, strikeOf } from "./strikes.js";

/** How a fight begins: by the hero's choice, openly, or with some chance that the hero is surprised. */
export const OPENINGS = ["even", "hero", "usual", "sneaking", "certain"] as const;
export type Opening = (typeof OPENINGS)[number];

function newFight(foe: Creature, opening: Opening): Fight {
  return {
    foes: [],
    target: foe.key,
    exchange: 0,
    intent: "attack",
    fresh: false,
    surprise: opening === "certain" ? "foe" : null,
    offGuard: false,
    maySurprise: opening === "hero" || opening === "usual" || opening === "sneaking",
    mayPickRange: opening === "hero",
    wary: opening !== "hero",
    dive: null,
    chase: false,
    paralysis: null,
  };
}

/** Starts a fight, or adds a foe to the one under way. A fight never returns to whatever led to it. */
export function startFight(turn: Turn, foe: Creature, opening: Opening): void {
  const { scene } = turn;
  mustBeFightable(turn, foe);
  if (scene.fight?.foes.includes(foe.key)) return;
  if (foe.health !== "standing") Object.assign(foe, { health: "standing", damage: 0 });
  const mayHide = !scene.fight && (opening === "usual" || opening === "sneaking");
  if (!mayHide || foe.presence === "gone") foe.presence = mayHide ? "hidden" : "shown";
  turn.log(`${turn.hero.name} is fighting: ${creatureLabel(turn, foe)}`);

  if (!scene.fight) {
    scene.fight = newFight(foe, opening);
    if (opening !== "hero") scene.readied = null;
    if (foe.traits.dives && isBeyond(scene.range, "melee")) scene.fight.dive = "climbing";
    scene.agenda = [...scene.agenda.filter(({ kind }) => kind === "wound"), { kind: "exchange" }];
  }
  scene.fight.foes.push(foe.key);
  if (scene.fight.fresh) replan(turn);
  if (foe.traits.awe && !scene.fight.dive) turn.next(manoeuvre("awe", foe, { stage: "as it attacks" }));
  if (foe.traits.fear) turn.next(manoeuvre("fear", foe));
  if (mayHide) turn.next(manoeuvre(opening === "sneaking" ? "notice-sneak" : "notice", foe));
}

export function targetIn(here: Here, fight: Fight): Creature {
  const chosen = here.creature(fight.target);
  return isStanding(chosen) ? chosen : (here.standingFoes[0] ?? chosen);
}

function wantsToClose(here: Here, foe: Creature): boolean {
  return isBeyond(here.scene.range, "melee") && !strikeOf(here, foe);
}

/** The change of range, if either side wants one, and then the hero's attack. */
function heroPart(turn: Turn, fight: Fight, opposed: boolean): Task[] {
  const target = targetIn(turn, fight);
  const attack = manoeuvre("attack", target);
  if (fight.intent === "flee") return [manoeuvre("flee", target)];
  if (fight.intent !== "attack") return [manoeuvre(fight.intent, target), attack];
  const closing = opposed ? turn.standingFoes.find((foe) => wantsToClose(turn, foe)) : undefined;
  return closing ? [manoeuvre("hold-off", closing), attack] : [attack];
}

function sufferParalysis(turn: Turn, fight: Fight, paralysis: NonNullable<Fight["paralysis"]>): void {
  const foe = turn.creature(paralysis.foe);
  paralysis.minutes -= 1;
  if (paralysis.minutes <= 0) fight.paralysis = null;
  turn.say(`A minute crawls by. You cannot move, and ${mention(turn, foe)} will not stop.`);
  const damage = foe.traits.paralysis ? foe.traits.paralysis.damage + Number(foe.grown) : foe.ph + foe.dmg;
  turn.sum(`Paralysed: ${damage} damage a minute, whatever the armour`);
  wound(turn, damage);
}

/** Lays out an exchange. Both blows land together, so each foe now standing strikes even if it drops first. */
export function beginExchange(turn: Turn, fight: Fight): void {
  const foes = turn.standingFoes;
  const strikes = foes.map((foe): Task => ({ kind: "strike", foe: foe.key }));
  for (const foe of foes) foe.presence = "shown";
  if (isPinned(turn.hero) && fight.intent !== "close") fight.intent = "attack";
  if (!foes.some(({ key }) => key === fight.paralysis?.foe)) fight.paralysis = null;
  fight.fresh = !fight.paralysis && fight.dive !== "diving";
  turn.next({ kind: "reckon" });

  const diver = foes.find(({ traits }) => traits.dives);
  if (fight.paralysis) {
    sufferParalysis(turn, fight, fight.paralysis);
  } else if (fight.surprise === "foe") {
    turn.next(...strikes);
  } else if (fight.surprise === "hero" || fight.dive === "climbing") {
    turn.next(...heroPart(turn, fight, false));
  } else if (fight.dive === "diving" && diver) {
    turn.scene.range = "melee";
    turn.say(`High overhead, ${mention(turn, diver)} turns, and comes down at you like a thrown stone.`);
    const awe = diver.traits.awe ? [manoeuvre("awe", diver, { stage: "in a dive" })] : [];
    const breath = diver.traits.breath ? [manoeuvre("breath", diver)] : [];
    turn.next(...awe, ...breath, ...heroPart(turn, fight, false), ...strikes);
  } else {
    turn.next(...heroPart(turn, fight, true), ...strikes);
  }
}

/** Keeps what is waiting from being dropped by a change of mind. */
export function commit({ scene }: Turn): void {
  if (scene.fight) scene.fight.fresh = false;
}

/** Lays the present exchange out again, after a change of mind or of who has surprise. */
export function replan(turn: Turn): void {
  dropFightTasks(turn);
  turn.scene.agenda.push({ kind: "exchange" });
  commit(turn);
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
  if (fight.intent !== "flee") fight.intent = "attack";
  turn.next({ kind: "exchange" });
}

/** Takes effect at once if the exchange has not begun, and otherwise from the next. */
export function steer(turn: Turn, fight: Fight, intent: Intent): void {
  fight.intent = intent;
  if (intent === "flee") turn.scene.readied = null;
  if (fight.fresh) replan(turn);
}
