import type { Seat } from "../../../engine/game.js";
import { isNameTaken } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { nameAtTable } from "../query.js";
import type { State } from "../state.js";
import type { Turn } from "../turn.js";
import { make } from "./making.js";
import { LARGEST_PARTY } from "./schema.js";

/** Until the party sets out, a ready-made player only keeps a place, and has no seat. */
export function seatsOf({ players, stage }: State): Seat[] {
  return players
    .filter(({ name }) => name || stage !== "gathering")
    .map((player) => ({ id: player.id, name: nameAtTable(player) }));
}

export function hasRoom(state: State): boolean {
  return seatsOf(state).length < LARGEST_PARTY;
}

/**
 * With no name, a ready-made player. Those step aside for the first person to join, and later only to make room.
 * Someone who was dismissed has their character back as they left it.
 */
export function join(turn: Turn, name = ""): void {
  const { state } = turn;
  if (name && state.stage === "gathering") {
    const standIns = state.players.filter((player) => !player.name);
    const leaving =
      standIns.length === state.players.length
        ? standIns
        : state.players.length < LARGEST_PARTY
          ? []
          : standIns.slice(-1);
    state.players = state.players.filter((player) => !leaving.includes(player));
  }
  if (state.players.length >= LARGEST_PARTY) refuse(`The party has ${LARGEST_PARTY} already. Remove someone first.`);
  if (name && isNameTaken(state.players, name))
    refuse(`Someone here is already called ${name}. If that is you, tap the name. If not, add an initial.`);
  const id = `p${++state.joined}`;
  const before = name ? state.absent.find((each) => isNameTaken([each], name)) : undefined;
  state.absent = state.absent.filter((each) => each !== before);
  state.players.push({ id, name, marks: before?.marks ?? 0, character: before?.character ?? null });
  if (before?.character) {
    // They roll from the next round, so that leaving buys no second roll.
    const hasRolled = state.peril !== null && before.character.standing === "alive";
    Object.assign(before.character, { hasRolled, declared: [], trick: null, held: null, ruling: null });
  }
  if (name) turn.log.public(`${name} joins`);
  else make(turn, { type: "make", who: id });
}

export function dismiss(turn: Turn, who: string): void {
  const { state } = turn;
  const player = turn.player(who);
  const staying = state.stage === "gathering" ? state.players : turn.living;
  if (staying.every(({ id }) => id === who))
    refuse(`${nameAtTable(player)} is the last one standing. Add someone first, or concede.`);
  if (state.stage !== "gathering" && player.name) state.absent.push(player);
  state.players = state.players.filter(({ id }) => id !== who);
  turn.log.public(`${nameAtTable(player)} leaves`);
}
