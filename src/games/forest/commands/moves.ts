import { isDeepStrictEqual } from "node:util";
import type { Move } from "../../../engine/game.js";
import { memoize } from "../../../util/memoize.js";
import type { Query } from "../query.js";
import { Turn } from "../turn.js";
import { halfwayAhead } from "./arriving.js";
import { facingOffers } from "./facing.js";
import { gatheringOffers } from "./gathering.js";
import { layingOffers } from "./laying.js";
import { type Offer, onwards } from "./offer.js";
import { mayPropose } from "./proposals.js";
import { restingOffers } from "./resting.js";
import { ritualOffers } from "./ritual.js";
import type { Command, Decision } from "./schema.js";
import { settlingOffers } from "./settling.js";
import { bettingOffers, fateOffers } from "./shades.js";

function walkingOffers(query: Query): Offer[] {
  const { phase, ahead } = query;
  return phase === "settled"
    ? [
        onwards(
          halfwayAhead(query) ? "Walk on" : ahead.length > 0 ? "Turn up the next card" : "Reach the Finishing Post",
        ),
      ]
    : [];
}

const CHAPTERS = [
  gatheringOffers,
  layingOffers,
  walkingOffers,
  bettingOffers,
  facingOffers,
  settlingOffers,
  ritualOffers,
  restingOffers,
  fateOffers,
];

function workOutOffers(query: Query): Offer[] {
  return CHAPTERS.flatMap((offers) => offers(query));
}

const standingOffers = memoize(workOutOffers);

/** All that is on offer. It is memoized, except during a turn, when the state is still changing. */
export function offersOf(query: Query): Offer[] {
  return query instanceof Turn ? workOutOffers(query) : standingOffers(query);
}

/** The Narrator enters a bet that the Shades have agreed, and so has no use for each Shade's own pick. */
export function narratorsOffers(query: Query): Offer[] {
  return offersOf(query).filter(({ command }) => command.type !== "bet" || command.player === undefined);
}

export function asMove({ label, command }: Offer): Move<Command> {
  return { label, command };
}

/** What a player can do, or propose, in their own right. Another player's proposal never changes these. */
export function playersMoves(query: Query, player: string): Move<Command>[] {
  const { state } = query;
  const proposed = state.proposals.find((proposal) => proposal.player === player)?.decision;
  const isLiving = state.players.some(({ id, fate }) => id === player && fate === "living");
  return offersOf(query).flatMap((offer): Move<Command>[] => {
    if (offer.by === "player" ? offer.player === player : offer.by === "anyone" && isLiving)
      return [{ label: offer.asked ?? offer.label, command: offer.command }];
    if (!mayPropose(state, player, offer)) return [];
    const decision = offer.command as Decision;
    return isDeepStrictEqual(decision, proposed)
      ? [{ label: `Withdraw: ${offer.label}`, command: { type: "propose", player } }]
      : [{ label: `Propose: ${offer.label}`, command: { type: "propose", player, decision } }];
  });
}

export function hostsOffers(query: Query): Offer[] {
  return offersOf(query).filter(({ by }) => by === "host" || by === "party");
}
