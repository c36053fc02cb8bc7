import type { Move } from "../../../engine/game.js";
import { andList } from "../../../util/english.js";
import { apparentId } from "../queries/gear.js";
import { artsOf, isWounded } from "../queries/hero.js";
import { filledIn, mention, siteLabel } from "../queries/names.js";
import { holdsStory, isAttack, isOptional } from "../queries/tasks.js";
import { isDreaming, isOver, isStanding, isUp, type Query, waitingHeroes } from "../query.js";
import { ALL_CARDS, type Card, cardName, facesOf } from "../rules/cards.js";
import { FACTORS, type Spell } from "../rules/spells.js";
import { cheapestPayment } from "../rules/wounds.js";
import type { Creature, Hero } from "../state.js";
import { askOf, forAlly, isCasting } from "./ask.js";
import { type Casting, obstacleTo, spellName } from "./casting.js";
import { fightMoves, rejoinMoves } from "./fight/moves.js";
import { isUndecided } from "./fight/ranks.js";
import { wayBy } from "./journey.js";
import type { Command } from "./schema.js";
import { mayTakeOver } from "./together.js";

type Moves = Move<Command>[];

const BACK: Move<Command> = { label: "Never mind", command: { type: "back" } };

/** The cards that may be played. We do not know a real hand, so it may hold any. */
function playable({ dream, hero }: Query): readonly Card[] {
  return dream.cards === "real" ? ALL_CARDS : facesOf(hero.hand);
}

function cardMoves(query: Query): Moves {
  return playable(query).map((card) => ({ label: `Play the ${cardName(card)}`, command: { type: "play", card } }));
}

function travelMoves(query: Query, shift: number): Moves {
  return playable(query).map((card) => ({
    label: `Leave on the ${cardName(card)}, for ${siteLabel(query, wayBy(query, card, shift).site)}`,
    command: { type: "play", card },
  }));
}

function paymentMoves(query: Query, owed: number): Moves {
  const cheapest = cheapestPayment(facesOf(query.hero.hand), owed);
  const others = playable(query)
    .filter((card) => cheapest.length > 1 || card !== cheapest[0])
    .map((card) => [card]);
  return [cheapest, ...others]
    .filter((cards) => cards.length > 0)
    .map((cards) => ({
      label: `Pay with the ${andList(cards.map(cardName))}`,
      command: { type: "pay", cards },
    }));
}

function choiceMoves({ scene }: Query, inFight: boolean): Moves {
  return scene.choices.flatMap(
    ({ label, anytime, fatal }, choice): Moves =>
      fatal || (inFight && !anytime) ? [] : [{ label, command: { type: "choose", choice } }],
  );
}

function inSight({ scene }: Query): Creature[] {
  return scene.creatures.filter(({ presence, traits }) => presence === "shown" && !traits.vision);
}

function attackMoves(query: Query): Moves {
  return inSight(query).flatMap((creature): Moves => {
    if (creature.health === "dead") return [];
    const [verb, type] = isStanding(creature) ? (["Attack", "attack"] as const) : (["Kill", "finish"] as const);
    return [{ label: `${verb} ${mention(query, creature)}`, command: { type, creature: creature.key } }];
  });
}

function woundedIn(query: Query): Hero[] {
  return query.inTurnFrom().filter((hero) => isDreaming(hero) && isWounded(hero));
}

/** A bolt and a cure, ready built. Any other spell is typed in. */
function spellMoves(query: Query, target: Creature | undefined): Moves {
  const { hero, scene } = query;
  const quick = { time: "instant", duration: "instant", people: 1 } as const;
  const range = FACTORS.range.find((each) => each === scene.range) ?? "artillery";
  return artsOf(hero).flatMap((art): Moves => {
    const bolt: Spell = { ...quick, name: "a bolt", art, range, effect: { kind: "damage", amount: 5 } };
    const cure: Spell = { ...quick, name: "a cure", art, range: "personal", effect: { kind: "heal", amount: 2 } };
    const patients = art === "mysticism" ? woundedIn(query) : [];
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
      .filter((casting) => !obstacleTo(query, casting))
      .map(({ spell, target: key, ally }) => ({
        label: `Cast ${spellName(spell)}${forAlly(query, "on", ally)}${artsOf(hero).length > 1 ? ` by ${art}` : ""}`,
        command: { type: "cast", spell, ...(key !== null && { creature: key }), ...(ally && { ally }) },
      }));
  });
}

function itemMoves({ hero }: Query): Moves {
  const uses = new Map(hero.gear.flatMap((held) => (held.use ? [[apparentId(held), held.use.label] as const] : [])));
  return [...uses].map(([item, label]) => ({ label, command: { type: "use", item } }));
}

/** Offers to use a brittle item for the waiting action. No other item would change the result. */
function toolMoves(query: Query): Moves {
  const task = askOf(query)?.task;
  if (!task || task.tool) return [];
  const tools = new Map(
    query.hero.gear.flatMap((held) => (held.brittle ? [[apparentId(held), held.name] as const] : [])),
  );
  return [...tools].map(([item, name]) => ({
    label: `Use the ${name} for this (it will break)`,
    command: { type: "apply", item },
  }));
}

function firstAidMoves(query: Query): Moves {
  return woundedIn(query)
    .filter(({ id }) => query.scene.firstAid.includes(id))
    .map(({ id }) => ({
      label: `Give first aid${forAlly(query, "to", id)}`,
      command: { type: "first-aid", ...(id !== query.hero.id && { ally: id }) },
    }));
}

function leaveMoves({ scene, content }: Query): Moves {
  // A story that bars the way, and then runs out of choices, must not hold anyone for ever.
  const isOpen = scene.canLeave || (!content.isDream && scene.choices.every(({ fatal }) => fatal));
  return isOpen && content.isCharted(scene.site) ? [{ label: "Move on", command: { type: "leave" } }] : [];
}

function isAtLeisure(query: Query): boolean {
  const { fight } = query.scene;
  return fight !== null && isUndecided(query, fight) && fight.surprise !== "foe";
}

export function mayCastInFight(query: Query): boolean {
  const { hero, task } = query;
  if (task?.kind !== "manoeuvre" || isOptional(task) || hero.stance.readied) return false;
  return isAttack(task) || isAtLeisure(query);
}

/** What a hero in a fight may do besides play a card. */
function besidesFighting(query: Query): Moves {
  const { scene, task } = query;
  if (!scene.fight || task?.kind !== "manoeuvre" || isOptional(task)) return [];
  const atLeisure = isAtLeisure(query);
  return [
    ...fightMoves(query, scene.fight, task),
    ...(mayCastInFight(query) ? spellMoves(query, query.creature(task.foe)) : []),
    ...(atLeisure || isAttack(task) ? [...choiceMoves(query, true), ...itemMoves(query)] : []),
    ...(atLeisure && query.standingFoes.every(({ traits }) => traits.holdsNobody) && !scene.agenda.some(holdsStory)
      ? leaveMoves(query)
      : []),
  ];
}

function freeMoves(query: Query): Moves {
  const moves = [
    ...choiceMoves(query, false),
    ...leaveMoves(query),
    ...firstAidMoves(query),
    ...itemMoves(query),
    ...attackMoves(query),
    ...spellMoves(query, inSight(query).find(isStanding)),
  ];
  if (query.scene.choices.length > 0 || leaveMoves(query).length > 0) return moves;
  const site = query.content.wakingPlace;
  return [
    { label: `Nothing more here: on to ${siteLabel(query, site)}`, command: { type: "goto", site, value: 1 } },
    ...moves,
  ];
}

/** What this hero can do in their scene. Labels may hold marks. */
export function sceneMoves(query: Query): Moves {
  const { hero, task } = query;
  if (!isUp(hero)) return [];
  if (query.awaited) return rejoinMoves(query);
  if (!task) return freeMoves(query);
  const back = isOptional(task) || isCasting(query) ? [BACK] : [];
  if (task.kind === "wound") return paymentMoves(query, task.owed);
  if (task.kind === "leave") return [...travelMoves(query, task.shift), ...firstAidMoves(query), ...back];
  return [...(askOf(query) ? cardMoves(query) : []), ...besidesFighting(query), ...toolMoves(query), ...back];
}

/** The moves that give the spotlight to another hero. In a party, only to one who could then act. */
export function cutMoves(query: Query): Moves {
  const { awaited, dream } = query;
  const to = (label: string, { id }: Hero): Move<Command> => ({ label, command: { type: "cut", hero: id } });
  if (!dream.together) return waitingHeroes(dream).map((hero) => to(`Cut to ${hero.name}`, hero));
  if (awaited && isUp(awaited)) return [to(`Back to ${awaited.name}`, awaited)];
  return waitingHeroes(dream)
    .filter((hero) => mayTakeOver(query.as(hero)))
    .map((hero) => to(`Let ${hero.name} act`, hero));
}

function unfilledMoves(query: Query): Moves {
  const { dream, hero } = query;
  if (isOver(dream)) return [];
  const begin: Move<Command> = { label: `Begin with ${hero.name}`, command: { type: "begin" } };
  if (dream.stage === "briefing")
    return [{ label: "Put the prologue on the TV", command: { type: "prologue" } }, begin];
  if (dream.stage === "prologue") return [begin];
  const moves = [...sceneMoves(query), ...cutMoves(query)];
  if (moves.length > 0) return moves;
  return dream.heroes
    .filter(({ ending }) => !ending)
    .map(({ id, name }) => ({ label: `Bring ${name} back in`, command: { type: "sit-out", hero: id, out: false } }));
}

export function movesOf(query: Query): Moves {
  return unfilledMoves(query).map(({ label, command }) => ({ label: filledIn(query, label), command }));
}
