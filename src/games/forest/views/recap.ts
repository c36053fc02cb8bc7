import type { Recap } from "../../../engine/game.js";
import { andList, counted, sentences } from "../../../util/english.js";
import { isAlive, type Query } from "../query.js";
import { statusInWords } from "../rules/statuses.js";
import type { Character } from "../state.js";
import { scoreCardOf } from "./quests.js";

export function summaryOf(query: Query): string {
  const { state, content, living } = query;
  const score = scoreCardOf(query);
  if (state.stage === "gathering") return `${counted(state.players.length, "player")}, choosing a quest`;
  if (state.stage === "laying") return `${content.quest(state.quest ?? "").title}: laying the path`;
  if (query.isOver) return score ? `${score.homecoming}, with ${counted(score.points, "point")}` : "Nobody came home";
  const { title } = content.encounter(query.card.encounter);
  return `Card ${state.turned} of ${state.cards.length}, ${title}: ${living.length} of ${state.party.length} alive`;
}

function conditionOf(query: Query, character: Character): string {
  const { life, status } = character;
  if (isAlive(character))
    return `${query.subject(character)} has ${life} life${status ? `, and is ${statusInWords(status.id)}` : ""}.`;
  return `${query.subject(character)} has fallen${query.player(character.player).fate === "shade" ? ", and is a Shade" : ""}.`;
}

export function recapOf(query: Query): Recap {
  const { state, content, ahead } = query;
  const behind = state.cards.slice(0, state.turned).filter(({ mark }) => mark !== null);
  const titles = (cards: typeof behind): string =>
    andList(cards.map(({ encounter }) => content.encounter(encounter).title));
  const failed = behind.filter(({ mark }) => mark === "failed");
  const players = [
    sentences(
      state.quest && `Your quest: ${content.quest(state.quest).title}.`,
      behind.length > 0 && `You have come through ${counted(behind.length, "encounter")}.`,
      failed.length > 0 && `It went badly at ${titles(failed.slice(-3))}.`,
      `${summaryOf(query)}.`,
    ),
    sentences(
      ...state.party.map((character) => conditionOf(query, character)),
      state.loot.length > 0 && `You carry ${andList(state.loot.map((id) => `the ${content.loot(id).name}`))}.`,
    ),
  ].filter(Boolean);
  const toCome = state.narrator && !query.isOver && ahead.length > 0 ? [`Still face down: ${titles(ahead)}.`] : [];
  return { players, narrator: [...players, ...toCome] };
}
