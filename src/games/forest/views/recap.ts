import { type Beat, previously, type Recap } from "../../../engine/recap.js";
import { andList, compact, counted, quotedLast, sentences, spelledOut, titleInProse } from "../../../util/english.js";
import { cardPicture, settingOf } from "../queries/setting.js";
import { isAlive, type Query } from "../query.js";
import { statusInWords } from "../rules/statuses.js";
import type { Character, State } from "../state.js";
import { episodesOf } from "./episodes.js";
import { scoreCardOf } from "./quests.js";

/** With no more life than this, a character is one bad card from falling. */
const FRAIL = 3;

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

function inTheAir(query: Query): string {
  const { phase, living, isHalfway, state } = query;
  const frail = living.filter(({ life }) => life <= FRAIL).map((each) => query.nameOf(each));
  if (!isHalfway && (phase === "opening" || phase === "result") && state.encounter?.attempt) {
    const actor = state.party.find(({ id }) => id === state.encounter?.attempt?.character);
    if (actor) return `${query.subject(actor)} had stepped forward, and nothing is settled yet.`;
  }
  if (frail.length > 0) return `There was not much life left in ${andList(frail)}.`;
  return phase === "betting" || phase === "choosing" ? "Who will step forward?" : "The path goes on.";
}

function leftOffOf(query: Query): Beat {
  const { state, living, ahead } = query;
  const { heading: title, picture } = settingOf(query);
  const names = andList(living.map((each) => query.nameOf(each)));
  const isWhole = living.length === state.party.length;
  const toGo =
    ahead.length > 0
      ? `with ${spelledOut(ahead.length, "more trial")} between you and home`
      : "with home almost in sight";
  const endings: Partial<Record<State["stage"], string>> = {
    laying: "We left you at the edge of the trees, with the whole forest still to cross.",
    home: `And at last the trees thinned, and ${isWhole ? "every one of you" : names} came home.`,
    lost: "And nobody came home. The forest kept you all.",
  };
  const place = query.isHalfway
    ? "halfway through the forest"
    : `${query.phase === "settled" ? "just beyond" : "at"} ${titleInProse(title)}, ${toGo}`;
  return { title, picture, text: endings[state.stage] ?? `We left you ${place}. ${inTheAir(query)}` };
}

function forPlayers(query: Query): Beat[] {
  const { state, content } = query;
  if (state.stage === "gathering" || !state.quest) return [];
  const { title } = content.quest(state.quest);
  const text = `Your quest was done: ${quotedLast(title)} All that was left was the walk home.`;
  const opening = { title, picture: cardPicture(query, state.quest), weight: 2.5, tell: () => text };
  return previously([opening, ...episodesOf(query)], leftOffOf(query));
}

export function recapOf(query: Query): Recap {
  const { state, content, ahead } = query;
  const toCome = andList(ahead.map(({ encounter }) => content.encounter(encounter).title));
  const narrator = compact(
    `${summaryOf(query)}.`,
    sentences(
      ...state.party.map((character) => conditionOf(query, character)),
      state.loot.length > 0 && `They carry ${andList(state.loot.map((id) => `the ${content.loot(id).name}`))}.`,
    ),
    state.narrator && !query.isOver && toCome && `Still face down: ${toCome}.`,
  );
  return { narrator, players: forPlayers(query) };
}
