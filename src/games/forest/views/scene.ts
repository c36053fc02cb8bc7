import { readAloud } from "../../../engine/story-lines.js";
import { compact } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import { standingInWords } from "../commands/facing.js";
import { offersOf } from "../commands/moves.js";
import { type Proposal, proposalsAmong } from "../commands/proposals.js";
import { ritualInWords } from "../commands/ritual.js";
import { counterName, lossesInWords, reckoningOf } from "../commands/settling.js";
import type { Danger } from "../content/house.js";
import { type Setting, settingOf } from "../queries/setting.js";
import type { Query } from "../query.js";
import type { Skill } from "../rules/skills.js";
import { STATUSES, statusInWords } from "../rules/statuses.js";

// What everyone at the table knows of the moment. All three audiences' views start from this.

export interface CardView {
  danger: Danger | null;
  approaches: { skill: Skill; label: string; isTried: boolean }[];
  bypass: { name: string; label: string; isHeld: boolean; isTried: boolean };
}

export interface SceneView extends Setting {
  aloud: string[];
  paragraph: number | null;
  card: CardView | null;
  /** Who faces the encounter, and how they stand. */
  attempt: { character: string; words: string } | null;
  news: string[];
  /** The news is what will happen, unless somebody stops it. */
  isPending: boolean;
}

function cardOf({ encounter, content, state, card }: Query): CardView {
  const { approaches, bypass, attempt } = encounter;
  const { item, label } = bypass;
  return {
    danger: content.encounter(card.encounter).danger ?? null,
    approaches: approaches.map(({ skill, label }) => ({ skill, label, isTried: attempt?.skill === skill })),
    bypass: {
      name: content.loot(item).name,
      label,
      isHeld: state.loot.includes(item),
      isTried: card.mark === "bypassed",
    },
  };
}

function pendingOf(query: Query, actor: string): string[] {
  const { losses, status, finds, theft } = reckoningOf(query);
  const name = query.subject(query.character(actor));
  const falls = losses.some(({ character, life }) => character === actor && life >= query.character(actor).life);
  const canKeep = status && query.ownRank(query.character(actor), STATUSES[status].skill);
  const fortunes = [
    ...lossesInWords(query, losses),
    ...(canKeep && !falls ? [`${name} becomes ${statusInWords(status)}`] : []),
    ...(theft ? ["The party loses an item"] : []),
    ...finds.map((item) => `The party finds ${item ? `the ${query.content.loot(item).name}` : "an item"}`),
  ];
  const played = (query.encounter.attempt?.counters ?? []).map((counter) => `Played: ${counterName(query, counter)}`);
  return [...played, ...(fortunes.length > 0 ? fortunes : [`${name} comes through unharmed`])];
}

/** What stands declared, or is being waited for. */
function standingNewsOf(query: Query): string[] {
  const { phase, state, content } = query;
  const { ritual, encounter } = state;
  const mask = query.artefact("prowess");
  const isChoosing = phase === "choosing";
  return compact(
    phase === "betting" && "The Shades are placing their bet",
    isChoosing && encounter?.bet?.shown === false && "The Shades' bet is sealed",
    isChoosing &&
      encounter?.bet?.shown &&
      !encounter.silenced &&
      `The Shades' bet on ${encounter.bet.skill} still stands`,
    isChoosing && encounter?.ballad && "The Ballad is being sung for whoever faces this",
    isChoosing && encounter?.mask && mask && `The ${content.loot(mask).name} is ready for whoever faces this`,
    ...(ritual && query.isAtRest ? ritualInWords(query, ritual) : []),
  );
}

/** Every screen asks for the same one. */
export const sceneOf = memoize((query: Query): SceneView => {
  const { state, phase } = query;
  const attempt = phase ? query.encounter.attempt : null;
  const actor = state.party.find(({ id }) => id === attempt?.character);
  const isPending = phase === "result";
  return {
    ...settingOf(query),
    aloud: state.said ?? readAloud(state.reading.lines),
    paragraph: state.said ? null : state.reading.number,
    card: phase && !query.isHalfway ? cardOf(query) : null,
    attempt:
      attempt && actor
        ? { character: actor.id, words: `${query.subject(actor)}: ${attempt.skill} at ${standingInWords(attempt)}` }
        : null,
    news: [...state.news, ...(isPending && actor ? pendingOf(query, actor.id) : standingNewsOf(query))],
    isPending,
  };
});

export interface ProposalView extends Proposal {
  name: string;
}

/** Votes for a quest are shown on the quests themselves. */
export function proposalsOf(query: Query): ProposalView[] {
  if (query.state.stage === "gathering") return [];
  return proposalsAmong(query.state, offersOf(query)).map(({ player, label, decision }) => {
    const name = query.playerName(player);
    // Their name stands beside it, and need not be said twice.
    const isOwn = decision.type === "attempt" && label.startsWith(`${name}'s `);
    return { player, name, decision, label: isOwn ? `The ${label.slice(`${name}'s `.length)}` : label };
  });
}
