import type { Move } from "../../../engine/game.js";
import type { Command, Decision } from "./schema.js";

/** Something that can be done just now. The Narrator can make any of them; `by` says what a phone can. */
export interface Offer extends Move<Command> {
  /**
   * - player: one player's own, such as an ability
   * - anyone: harmless, and so open to every player
   * - party: a player proposes it, and the host confirms it
   * - host: it moves the whole table on
   * - console: no phone has it
   */
  by: "player" | "anyone" | "party" | "host" | "console";
  /** Whose it is, or who alone may propose it. */
  player?: string;
  /** How its own player's phone words it, where the label would speak of them as someone else. */
  asked?: string;
}

export function own(player: string, label: string, command: Command): Offer {
  return { by: "player", player, label, command };
}

export function decision(label: string, command: Decision, player?: string): Offer {
  return { by: "party", label, command, ...(player && { player }) };
}

export function onwards(label: string): Offer {
  return { by: "host", label, command: { type: "continue" } };
}
