import { isNameTaken } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { LARGEST_PARTY } from "../content/house.js";
import type { Character } from "../state.js";
import type { Turn } from "../turn.js";
import { addPlayer, enlist, freeCallings } from "./gathering.js";

// Leaving and joining once the party has set out. A character is kept as it was left, so that neither one heals it.

export function keepPlace(turn: Turn, player: string): void {
  turn.state.absent.push({ ...turn.player(player), characters: turn.charactersOf(player) });
}

function takeOver({ state }: Turn, player: string, character: Character): void {
  // Only one character may hold a status, and the later holder keeps it.
  const isTaken = state.party.some(({ status }) => status?.id === character.status?.id);
  state.party.push({ ...character, player, status: isTaken ? null : character.status });
  for (const each of state.absent) each.characters = each.characters.filter(({ id }) => id !== character.id);
  state.absent = state.absent.filter(({ characters }) => characters.length > 0);
}

/** Gives a latecomer a character: their own from before, else an unplayed one, else the fittest unowned one. */
export function catchUp(turn: Turn, name: string): void {
  const { state } = turn;
  const full = "Every character is taken. Have someone leave first.";
  if (state.party.length >= LARGEST_PARTY) refuse(full);
  const free = freeCallings(turn);
  const left = state.absent.flatMap(({ characters }) => characters).filter(({ id }) => free.includes(id));
  const before = state.absent.findLast((each) => isNameTaken([each], name));
  const own = left.filter((character) => character.player === before?.id).slice(0, LARGEST_PARTY - state.party.length);
  const unplayed = free.find((id) => !left.some((character) => character.id === id));

  const player = addPlayer(turn, name);
  if (own.length > 0) {
    for (const character of own) takeOver(turn, player, character);
    if (before?.fate === "shade") turn.player(player).fate = "shade";
  } else if (unplayed) enlist(turn, player, unplayed);
  else takeOver(turn, player, left.toSorted((one, other) => other.life - one.life)[0] ?? refuse(full));
  for (const character of turn.charactersOf(player))
    turn.announce(`${turn.subject(character)} catches up with the party`);
}
