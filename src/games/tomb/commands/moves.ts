import type { Audience, Move } from "../../../engine/game.js";
import type { Query } from "../query.js";
import type { State } from "../state.js";
import { type Offer, offersOnPhone, offersTo } from "./offers.js";
import type { Command } from "./schema.js";
import { waysOf } from "./ways.js";

/** Fleeing, or taking something back, could go on for ever. So each is offered, but is never a move. */
const RETREATS: readonly Command["type"][] = ["flee", "withdraw", "lower", "back-out"];

export function movesOf(query: Query, audience: Audience): Move<Command>[] {
  const { players, stage } = query.state;
  const moves = (offers: Offer[], prefix = ""): Move<Command>[] =>
    offers
      .flatMap((offer) => offer.faces ?? [offer])
      .filter(({ command }) => !RETREATS.includes(command.type))
      .map(({ label, command }) => ({
        label: `${prefix}${command.type === "ready" ? "Ready " : ""}${label}`,
        command,
      }));
  if (audience !== "narrator")
    return players.flatMap((player) => (player.id === audience.seat ? moves(offersOnPhone(query, player)) : []));
  if (stage === "gathering") return [{ label: "Set out", command: { type: "begin" } }];
  // Shrines come first, so that always taking the last move cannot pace between two of them.
  const ways = waysOf(query).sort(
    (one, other) => Number(other.leads === "to a shrine") - Number(one.leads === "to a shrine"),
  );
  return [
    ...players.flatMap((player) => moves(offersTo(query, player), `${player.character?.name ?? player.name}: `)),
    ...ways.map(({ room, words }): Move<Command> => ({ label: words, command: { type: "go", room } })),
  ];
}

/**
 * A phone may fill in its own character, flee, take back what it has declared, and be asked for a real die.
 * `play` says if it is the time for it.
 */
export function allows({ settings }: State, seat: string, command: Command): boolean {
  if ("die" in command && settings.dice !== "real") return false;
  return (
    ["make", "refresh", "shrine", "reroll", ...RETREATS].includes(command.type) &&
    "who" in command &&
    command.who === seat
  );
}
