import type { Move } from "../../engine/game.js";
import { allOf } from "../../util/english.js";
import { askOf, forAlly, holdsStory, isAttack, isCasting, isOptional } from "./ask.js";
import { type Casting, obstacleTo, spellName } from "./casting.js";
import type { Command } from "./commands.js";
import { ALL_CARDS, type Card, cardName, facesOf } from "./fate/cards.js";
import { FACTORS, type Spell } from "./fate/spells.js";
import { cheapestPayment } from "./fate/wounds.js";
import { fightMoves, rejoinMoves } from "./fight/moves.js";
import { isUndecided } from "./fight/ranks.js";
import { apparentId } from "./gear.js";
import { type Here, isDreaming, isOver, isStanding, isUp, waitingHeroes } from "./here.js";
import { artsOf, isWounded } from "./hero.js";
import { wayBy } from "./journey.js";
import { filledIn, mention, siteLabel } from "./names.js";
import type { Creature, Hero } from "./state.js";
import { mayTakeOver } from "./together.js";

type Moves = Move<Command>[];

const BACK: Move<Command> = { label: "Never mind", command: { type: "back" } };

/** A real hand may hold anything. */
function playable({ dream, hero }: Here): readonly Card[] {
  return dream.cards === "real" ? ALL_CARDS : facesOf(hero.hand);
}

function cardMoves(here: Here): Moves {
  return playable(here).map((card) => ({ label: `Play the ${cardName(card)}`, command: { type: "play", card } }));
}

function travelMoves(here: Here, shift: number): Moves {
  return playable(here).map((card) => ({
    label: `Leave on the ${cardName(card)}, for ${siteLabel(here, wayBy(here, card, shift).site)}`,
    command: { type: "play", card },
  }));
}

function paymentMoves(here: Here, owed: number): Moves {
  const cheapest = cheapestPayment(facesOf(here.hero.hand), owed);
  const others = playable(here)
    .filter((card) => cheapest.length > 1 || card !== cheapest[0])
    .map((card) => [card]);
  return [cheapest, ...others]
    .filter((cards) => cards.length > 0)
    .map((cards) => ({
      label: `Pay with the ${allOf(cards.map(cardName))}`,
      command: { type: "pay", cards },
    }));
}

function choiceMoves({ scene }: Here, inFight: boolean): Moves {
  return scene.choices.flatMap(
    ({ label, anytime, fatal }, choice): Moves =>
      fatal || (inFight && !anytime) ? [] : [{ label, command: { type: "choose", choice } }],
  );
}

function inSight({ scene }: Here): Creature[] {
  return scene.creatures.filter(({ presence, traits }) => presence === "shown" && !traits.vision);
}

function attackMoves(here: Here): Moves {
  return inSight(here).flatMap((creature): Moves => {
    if (creature.health === "dead") return [];
    const [verb, type] = isStanding(creature) ? (["Attack", "attack"] as const) : (["Kill", "finish"] as const);
    return [{ label: `${verb} ${mention(here, creature)}`, command: { type, creature: creature.key } }];
  });
}

function woundedIn(here: Here): Hero[] {
  return here.inTurnFrom().filter((hero) => isDreaming(hero) && isWounded(hero));
}

/** A bolt and a cure, ready built. Any other spell is typed in. */
function spellMoves(here: Here, target: Creature | undefined): Moves {
  const { hero, scene } = here;
  const quick = { time: "instant", duration: "instant", people: 1 } as const;
  const range = FACTORS.range.find((each) => each === scene.range) ?? "artillery";
  return artsOf(hero).flatMap((art): Moves => {
    const bolt: Spell = { ...quick, name: "a bolt", art, range, effect: { kind: "damage", amount: 5 } };
    const cure: Spell = { ...quick, name: "a cure", art, range: "personal", effect: { kind: "heal", amount: 2 } };
    const patients = art === "mysticism" ? woundedIn(here) : [];
    const castings: Casting[] = [
      ...(target ? [{ spell: bolt, target: target.key }] : []),
      ...patients.map(
        (each): Casting =>
          each === hero
            ? { spell: cure, target: null }
            : { spell: { ...cure, range: "melee" }, target: null, ally: each.id },
      ),
    ];
    return castings
      .filter((casting) => !obstacleTo(here, casting))
      .map(({ spell, target: key, ally }) => ({
        label: `Cast ${spellName(spell)}${forAlly(here, "on", ally)}${artsOf(hero).length > 1 ? ` by ${art}` : ""}`,
        command: { type: "cast", spell, ...(key !== null && { creature: key }), ...(ally && { ally }) },
      }));
  });
}

function itemMoves({ hero }: Here): Moves {
  const uses = new Map(hero.gear.flatMap((held) => (held.use ? [[apparentId(held), held.use.label] as const] : [])));
  return [...uses].map(([item, label]) => ({ label, command: { type: "use", item } }));
}

/** Only a brittle thing changes an action by being used for it. */
function toolMoves(here: Here): Moves {
  const task = askOf(here)?.task;
  if (!task || task.tool) return [];
  const tools = new Map(
    here.hero.gear.flatMap((held) => (held.brittle ? [[apparentId(held), held.name] as const] : [])),
  );
  return [...tools].map(([item, name]) => ({
    label: `Use the ${name} for this (it will break)`,
    command: { type: "apply", item },
  }));
}

function firstAidMoves(here: Here): Moves {
  return woundedIn(here)
    .filter(({ id }) => here.scene.firstAid.includes(id))
    .map(({ id }) => ({
      label: `Give first aid${forAlly(here, "to", id)}`,
      command: { type: "first-aid", ...(id !== here.hero.id && { ally: id }) },
    }));
}

function leaveMoves({ scene, adventure }: Here): Moves {
  // A story that bars the way, and then runs out of choices, must not hold anyone for ever.
  const isOpen = scene.canLeave || (!adventure.isDream && scene.choices.every(({ fatal }) => fatal));
  return isOpen && adventure.isCharted(scene.site) ? [{ label: "Move on", command: { type: "leave" } }] : [];
}

/** What a hero in a fight may do besides play a card. */
function besidesFighting(here: Here): Moves {
  const { scene, task } = here;
  if (!scene.fight || task?.kind !== "manoeuvre" || isOptional(task)) return [];
  const atLeisure = isUndecided(here, scene.fight) && scene.fight.surprise !== "foe";
  const mayCast = !here.hero.stance.readied && (isAttack(task) || atLeisure);
  return [
    ...fightMoves(here, scene.fight, task),
    ...(mayCast ? spellMoves(here, here.creature(task.foe)) : []),
    ...(atLeisure || isAttack(task) ? [...choiceMoves(here, true), ...itemMoves(here)] : []),
    ...(atLeisure && here.standingFoes.every(({ traits }) => traits.holdsNobody) && !scene.agenda.some(holdsStory)
      ? leaveMoves(here)
      : []),
  ];
}

function freeMoves(here: Here): Moves {
  const moves = [
    ...choiceMoves(here, false),
    ...leaveMoves(here),
    ...firstAidMoves(here),
    ...itemMoves(here),
    ...attackMoves(here),
    ...spellMoves(here, inSight(here).find(isStanding)),
  ];
  if (here.scene.choices.length > 0 || leaveMoves(here).length > 0) return moves;
  const site = here.adventure.wakingPlace;
  return [
    { label: `Nothing more here: on to ${siteLabel(here, site)}`, command: { type: "goto", site, value: 1 } },
    ...moves,
  ];
}

/** What this hero can do in their scene. Labels may hold marks. */
export function sceneMoves(here: Here): Moves {
  const { hero, task } = here;
  if (!isUp(hero)) return [];
  if (here.awaited) return rejoinMoves(here);
  if (!task) return freeMoves(here);
  const back = isOptional(task) || isCasting(here) ? [BACK] : [];
  if (task.kind === "wound") return paymentMoves(here, task.owed);
  if (task.kind === "leave") return [...travelMoves(here, task.shift), ...firstAidMoves(here), ...back];
  return [...(askOf(here) ? cardMoves(here) : []), ...besidesFighting(here), ...toolMoves(here), ...back];
}

/** In a party, only to a hero who could then do something. */
export function cutMoves(here: Here): Moves {
  const { awaited, dream } = here;
  const to = (label: string, { id }: Hero): Move<Command> => ({ label, command: { type: "cut", hero: id } });
  if (!dream.together) return waitingHeroes(dream).map((hero) => to(`Cut to ${hero.name}`, hero));
  if (awaited && isUp(awaited)) return [to(`Back to ${awaited.name}`, awaited)];
  return waitingHeroes(dream)
    .filter((hero) => mayTakeOver(here.as(hero)))
    .map((hero) => to(`Let ${hero.name} act`, hero));
}

function unfilledMoves(here: Here): Moves {
  const { dream, hero } = here;
  if (isOver(dream)) return [];
  const begin: Move<Command> = { label: `Begin with ${hero.name}`, command: { type: "begin" } };
  if (dream.stage === "briefing")
    return [{ label: "Put the prologue on the TV", command: { type: "prologue" } }, begin];
  if (dream.stage === "prologue") return [begin];
  const moves = [...sceneMoves(here), ...cutMoves(here)];
  if (moves.length > 0) return moves;
  return dream.heroes
    .filter(({ ending }) => !ending)
    .map(({ id, name }) => ({ label: `Bring ${name} back in`, command: { type: "sit-out", hero: id, out: false } }));
}

export function movesOf(here: Here): Moves {
  return unfilledMoves(here).map(({ label, command }) => ({ label: filledIn(here, label), command }));
}
