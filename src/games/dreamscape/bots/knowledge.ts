import type { Move } from "../../../engine/game.js";
import { askOf } from "../commands/ask.js";
import { movesOf } from "../commands/moves.js";
import type { Command } from "../commands/schema.js";
import { openOffers } from "../commands/unnarrated/moves.js";
import type { Appeal } from "../content/tags.js";
import { scenesPlayedBy, scoreOf } from "../queries/hero.js";
import { siteTitle } from "../queries/names.js";
import type { Query } from "../query.js";
import type { Attempt } from "../rules/attempt.js";
import { ALL_CARDS, type Card, facesOf } from "../rules/cards.js";

export interface Offer {
  command: Command;
  /** What the player would say that they do. */
  deed?: string;
  /** Which choice it is, however it is worded now. */
  path?: string;
  seems?: Appeal | undefined;
  /** The hero's score in the ability that it calls for. */
  score?: number;
  /** How often the hero has seen it fail, on this visit. */
  failed?: number;
}

/** All that the bot is given: what a player at the table knows. It has no target, creature's score or chart. */
export interface Observation {
  /** Whose memory this is. A party has one between them. */
  hero: string;
  /** The title on the TV. */
  place: string;
  /** Changes whenever this hero comes to a site. */
  visit: number;
  hand: readonly Card[];
  cardsLost: number;
  deaths: number;
  betterAtSpells: boolean;
  asked: "wound" | "travel" | Pick<Attempt, "ability" | "trumpBonus"> | null;
  /** The choice that is waiting for its card. */
  trying: string | null;
  /** How many exchanges have been fought. */
  fight: { exchanges: number; fleeing: boolean } | null;
  offers: Offer[];
}

function offerOf({ scene, hero }: Query, { command }: Move<Command>): Offer {
  const choice = command.type === "choose" ? scene.choices[command.choice] : undefined;
  if (!choice) return { command };
  return {
    command,
    deed: choice.label,
    path: choice.path,
    seems: choice.seems,
    failed: scene.failures.find(({ label }) => label === choice.label)?.times ?? 0,
    ...(choice.action && { score: scoreOf(hero, choice.action.ability) }),
  };
}

function askedOf(query: Query): Observation["asked"] {
  if (query.task?.kind === "wound") return "wound";
  if (query.task?.kind === "leave") return "travel";
  const attempt = askOf(query)?.attempt;
  return attempt ? { ability: attempt.ability, trumpBonus: attempt.trumpBonus } : null;
}

/** With a real deck the bot holds nothing, and makes do with a spread of the cards that have not been seen. */
function standIns({ dream, hero }: Query): Card[] {
  const unseen = ALL_CARDS.filter((card) => !dream.deck.discards.includes(card));
  return hero.hand.flatMap((_, place) => unseen[(dream.deck.pile.length * 7 + place * 13) % unseen.length] ?? []);
}

export function knowledgeOf(query: Query): Observation {
  const { dream, hero, scene, task } = query;
  return {
    hero: dream.together ? "party" : hero.id,
    place: siteTitle(query, scene.site, scene.scenery),
    visit: Math.max(...query.party.map(scenesPlayedBy)),
    hand: dream.cards === "real" ? standIns(query) : facesOf(hero.hand),
    cardsLost: hero.handSize - hero.hand.length,
    deaths: query.party.reduce((sum, { deaths }) => sum + deaths, 0),
    betterAtSpells: Math.max(scoreOf(hero, "reason"), scoreOf(hero, "spirit")) > scoreOf(hero, "strength") + 2,
    asked: askedOf(query),
    trying: task?.kind === "choice" ? task.label : null,
    fight: scene.fight && { exchanges: scene.fight.exchange, fleeing: hero.stance.intent === "flee" },
    offers: (dream.narrator ? movesOf(query) : openOffers(query)).map((move) => offerOf(query, move)),
  };
}

export function find({ offers }: Observation, matches: (command: Command) => boolean): Command | undefined {
  return offers.find(({ command }) => matches(command))?.command;
}
