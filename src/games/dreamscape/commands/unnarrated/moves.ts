import type { Move } from "../../../../engine/game.js";
import { refuse } from "../../../../util/refusal.js";
import { artsOf } from "../../queries/hero.js";
import { isInScene, isOver, isStanding, isUp, Query } from "../../query.js";
import type { Creature } from "../../state.js";
import { mayCastInFight } from "../moves.js";
import type { Command, CommandOf } from "../schema.js";
import { grantMoves, waitingMovesOf } from "../waiting.js";
import { facesUnseen, isCard, offersTo } from "./offers.js";
import { rulingDue } from "./rulings.js";

// What is sent to a seat, and what comes back. A command of the rules' own would tell too much: a gap in the numbers
// of the choices or the creatures is a hidden one. So a seat names only a place in the list that it was shown.

type Moves = Move<Command>[];

function stageOf({ dream, library }: Query): Query {
  return new Query(dream, library);
}

/** A ruling that is due comes before anything that a hero would do. */
export function openOffers(query: Query): Moves {
  return isOver(query.dream) || rulingDue(stageOf(query)) ? [] : offersTo(query);
}

/** This hero's offers, each with the command that their seat sends for it. */
export function sentOffers(query: Query): (Move<Command> & { means: Command })[] {
  const hero = query.hero.id;
  return openOffers(query).map(({ label, command: means }, option) => ({
    label,
    means,
    command: isCard(means) ? { ...means, hero } : { type: "pick", hero, option },
  }));
}

function goOnMoves(stage: Query): Moves {
  const ruling = rulingDue(stage);
  return ruling ? [{ label: ruling.label, command: { type: "go-on" } }] : [];
}

/** The host starts the game, and whoever the words on the screen are for says when they have been read. */
function setsThePace({ dream, hero }: Query, isHost: boolean): boolean {
  if (dream.stage === "briefing") return isHost;
  return dream.together || !isInScene(dream) || hero.id === dream.spotlight;
}

function haltMoves({ dream }: Query): Moves {
  const mayHalt = isInScene(dream) && !isOver(dream) && !dream.scenes.some(({ cameBy }) => cameBy === "dawn");
  return mayHalt ? [{ label: "Bring the game to its end", command: { type: "halt" } }] : [];
}

function ownMoves(query: Query): Moves {
  return sentOffers(query).map(({ label, command }) => ({ label, command }));
}

export function playersMovesOf(query: Query, isHost: boolean): Moves {
  return [
    ...(setsThePace(query, isHost) ? goOnMoves(stageOf(query)) : []),
    ...ownMoves(query),
    ...waitingMovesOf(query),
    ...grantMoves(query),
    ...(isHost ? haltMoves(query) : []),
  ];
}

/** The laptop can move for the hero in the spotlight, whose player may have no phone. */
export function laptopsMovesOf(stage: Query): Moves {
  return [...goOnMoves(stage), ...ownMoves(stage)];
}

export function mayBuildSpell(query: Query): boolean {
  const { dream, hero, scene } = query;
  if (hero.id !== dream.spotlight || !isUp(hero) || artsOf(hero).length === 0 || facesUnseen(query)) return false;
  return (scene.fight ? mayCastInFight(query) : scene.agenda.length === 0) && openOffers(query).length > 0;
}

export function spellTargets({ scene }: Query): Creature[] {
  return scene.creatures.filter((each) => each.presence === "shown" && isStanding(each) && !each.traits.vision);
}

function castingOf(query: Query, { spell, target, ally }: CommandOf<"build-spell">): Command {
  if (!mayBuildSpell(query)) refuse("The moment for a spell has passed.");
  const aimedAt = target === undefined ? undefined : (spellTargets(query)[target] ?? refuse("Pick a target in sight."));
  return { type: "cast", hero: query.hero.id, spell, ...(aimedAt && { creature: aimedAt.key }), ...(ally && { ally }) };
}

/** The rules' own command, for one that a seat has sent. Any other is returned as it is. */
export function meantBy(query: Query, command: Command): Command {
  switch (command.type) {
    case "go-on":
      return rulingDue(stageOf(query))?.command ?? refuse("The story has gone on already.");
    case "halt":
      return { type: "dawn" };
    case "pick": {
      const offer = openOffers(query)[command.option] ?? refuse("That is no longer on offer.");
      return { ...offer.command, hero: query.hero.id };
    }
    case "build-spell":
      return castingOf(query, command);
    default:
      return command;
  }
}
