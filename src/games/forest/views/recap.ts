import type { Recap } from "../../../engine/game.js";
import { allOf, counted, sentences } from "../../../util/english.js";
import { isAlive, type Journey } from "../query.js";
import { statusInWords } from "../rules/statuses.js";
import type { Character } from "../state.js";
import { scoreCardOf } from "./quests.js";

export function whereTheyStand(journey: Journey): string {
  const { state, book, living } = journey;
  const score = scoreCardOf(journey);
  if (state.stage === "gathering") return `${counted(state.players.length, "player")}, choosing a quest`;
  if (state.stage === "laying") return `${book.quest(state.quest ?? "").title}: laying the path`;
  if (journey.isOver) return score ? `${score.homecoming}, with ${counted(score.points, "point")}` : "Nobody came home";
  const { title } = book.encounter(journey.card.encounter);
  return `Card ${state.turned} of ${state.cards.length}, ${title}: ${living.length} of ${state.party.length} alive`;
}

function conditionOf(journey: Journey, character: Character): string {
  const { life, status } = character;
  if (isAlive(character))
    return `${journey.subject(character)} has ${life} life${status ? `, and is ${statusInWords(status.id)}` : ""}.`;
  return `${journey.subject(character)} has fallen${journey.player(character.player).fate === "shade" ? ", and is a Shade" : ""}.`;
}

export function recapOf(journey: Journey): Recap {
  const { state, book, ahead } = journey;
  const behind = state.cards.slice(0, state.turned).filter(({ mark }) => mark !== null);
  const titles = (cards: typeof behind): string => allOf(cards.map(({ encounter }) => book.encounter(encounter).title));
  const failed = behind.filter(({ mark }) => mark === "failed");
  const players = [
    sentences(
      state.quest && `Your quest: ${book.quest(state.quest).title}.`,
      behind.length > 0 && `You have come through ${counted(behind.length, "encounter")}.`,
      failed.length > 0 && `It went badly at ${titles(failed.slice(-3))}.`,
      `${whereTheyStand(journey)}.`,
    ),
    sentences(
      ...state.party.map((character) => conditionOf(journey, character)),
      state.loot.length > 0 && `You carry ${allOf(state.loot.map((id) => `the ${book.loot(id).name}`))}.`,
    ),
  ].filter(Boolean);
  const toCome = state.narrator && !journey.isOver && ahead.length > 0 ? [`Still face down: ${titles(ahead)}.`] : [];
  return { players, narrator: [...players, ...toCome] };
}
