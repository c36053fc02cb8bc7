import type { Audience, Move } from "../../engine/game.js";
import type { Command } from "./commands.js";
import type { Delve } from "./delve.js";
import { type Offer, offersOnPhone, offersTo } from "./offers.js";
import type { State } from "./state.js";
import { waysOf } from "./ways.js";

/** Fleeing, or taking something back, could go on for ever. So each is offered, but is never a move. */
const RETREATS: readonly Command["type"][] = ["flee", "withdraw", "lower", "back-out"];

export function movesOf(delve: Delve, audience: Audience): Move<Command>[] {
  const { players, stage } = delve.state;
  const moves = (offers: Offer[], prefix = ""): Move<Command>[] =>
    offers
      .filter(({ command }) => !RETREATS.includes(command.type))
      .map(({ label, command }) => ({
        label: `${prefix}${command.type === "ready" ? "Ready " : ""}${label}`,
        command,
      }));
  if (audience !== "narrator")
    return players.flatMap((player) => (player.id === audience.seat ? moves(offersOnPhone(delve, player)) : []));
  if (stage === "gathering") return [{ label: "Set out", command: { type: "begin" } }];
  // Shrines come first, so that always taking the last move cannot pace between two of them.
  const ways = waysOf(delve).sort(
    (one, other) => Number(other.leads === "to a shrine") - Number(one.leads === "to a shrine"),
  );
  return [
    ...players.flatMap((player) => moves(offersTo(delve, player), `${player.character?.name ?? player.name}: `)),
    ...ways.map(({ room, words }): Move<Command> => ({ label: words, command: { type: "go", room } })),
  ];
}

/** A phone may fill in its own character, flee, and take back what it has declared. `play` says if it is the time for it. */
export function allows(_: State, seat: string, command: Command): boolean {
  return ["make", "refresh", ...RETREATS].includes(command.type) && "who" in command && command.who === seat;
}
