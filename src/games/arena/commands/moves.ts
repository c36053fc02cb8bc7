import type { Audience, Move } from "../../../engine/game.js";
import { labelOf, ORDER_NAMES } from "../queries/words.js";
import type { Query } from "../query.js";
import { mayAskMercy, mercyOdds } from "../rules/combat.js";
import { castings, type Option, optionsFor, placings } from "../rules/options.js";
import { piecesOf } from "../rules/position.js";
import { ORDERS, SPELLS, spellLimit } from "../rules/spells.js";
import type { Command } from "./schema.js";

/** A typed-in character picks spells on their phone, since typing them at the console would show them. */
export function mayChooseSpells({ state, character }: Query): boolean {
  return state.stage === "placing" && character.card === null;
}

export function spellChoices(query: Query, audience: Audience): Move<Command>[] {
  if (audience === "narrator" || !query.knowsHand(audience) || !mayChooseSpells(query)) return [];
  const { state, cards, character } = query;
  const toHold = state.hand.length < spellLimit(character.craft ?? 0) ? SPELLS : [];
  return [
    ...[...new Set(state.hand)].map(
      (spell): Move<Command> => ({ label: `Put back ${cards.spells[spell].name}`, command: { type: "drop", spell } }),
    ),
    ...toHold.map((spell): Move<Command> => ({ label: cards.spells[spell].name, command: { type: "hold", spell } })),
  ];
}

/** What the side's pieces can do, and its spells for whoever may know of them. */
export function optionsOf(query: Query, audience: Audience): Option[] {
  const { state, position, house } = query;
  if (!query.isToMove(audience)) return [];
  const pieces = piecesOf(position, position.side);
  if (state.stage === "placing") return pieces.flatMap((piece) => placings(position, piece));
  const spells = query.knowsHand(audience) ? [...new Set(state.hand)] : [];
  return [
    ...pieces.flatMap((piece) => optionsFor(position, house, piece)),
    ...spells.flatMap((spell) => castings(position, house, spell)),
  ];
}

export function mercyMove({ state, position }: Query): Move<Command> | undefined {
  if (state.stage !== "fighting" || !mayAskMercy(position)) return undefined;
  return { label: `Ask for mercy (${mercyOdds(position)}/216)`, command: { type: "mercy" } };
}

/** End the turn, once for each Preservation order. An order sent by itself would reveal the spell. */
export function closingMoves(query: Query, audience: Audience): Move<Command>[] {
  const { state, position, cards } = query;
  if (state.stage === "placing") return [{ label: "Ready", command: { type: "ready" } }];
  if (position.warp) return [{ label: "End this Warp turn", command: { type: "end-turn" } }];
  const hasOrders = position.side === "arena" && query.knowsHand(audience) && state.hand.includes("preservation");
  if (!hasOrders) return [{ label: "End the turn", command: { type: "end-turn" } }];
  return ORDERS.map((preserve) => ({
    label: `End the turn, with ${cards.spells.preservation.name} for ${ORDER_NAMES[preserve]}`,
    command: { type: "end-turn", preserve },
  }));
}

export function movesOf(query: Query, audience: Audience): Move<Command>[] {
  if (!query.isToMove(audience)) return spellChoices(query, audience);
  // Placing a piece again gets nowhere, so it is listed only for a seat, which can send nothing but its moves.
  const isListed = ({ action, piece }: Option): boolean =>
    audience !== "narrator" || action.type !== "place" || piece.moved === 0;
  const options = optionsOf(query, audience)
    .filter(isListed)
    .map((option) => ({ label: labelOf(query.cards, option), command: option.action }));
  const [mercy, closing] = [mercyMove(query) ?? [], closingMoves(query, audience)];
  if (query.state.stage === "placing") return [...closing, ...options, ...spellChoices(query, audience)];
  return [options, mercy, closing].flat();
}
