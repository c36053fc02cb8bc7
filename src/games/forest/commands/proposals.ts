import { isDeepStrictEqual } from "node:util";
import type { State } from "../state.js";
import type { Offer } from "./offer.js";
import type { Decision } from "./schema.js";

export interface Proposal {
  player: string;
  label: string;
  decision: Decision;
}

/** Only a living player may propose, and never that another player's character should try. */
export function mayPropose({ players }: State, player: string, offer: Offer): boolean {
  const isLiving = players.some(({ id, fate }) => id === player && fate === "living");
  return offer.by === "party" && isLiving && player === (offer.player ?? player);
}

/** The proposals that could still be carried out, in the words of their offers. */
export function proposalsAmong(state: State, offers: readonly Offer[]): Proposal[] {
  return state.proposals.flatMap(({ player, decision }) => {
    const offer = offers.find(({ command }) => isDeepStrictEqual(command, decision));
    return offer && mayPropose(state, player, offer) ? [{ player, label: offer.label, decision }] : [];
  });
}
