import { capitalised } from "../../../util/english.js";
import { STATUSES, type Status, statusInWords } from "../rules/statuses.js";
import type { Character } from "../state.js";
import type { Turn } from "../turn.js";

// What the party gains and loses, by whatever means.

export function spendUse(character: Character): void {
  if (character.uses !== null) character.uses = Math.max(0, character.uses - 1);
}

export function setLife({ state }: Turn, character: Character, life: number): void {
  if (life === 0 && character.life > 0) character.fellAt = state.turned;
  character.life = life;
}

/** Heals a character, and returns how much life they gained. */
export function heal({ house }: Turn, character: Character, amount: number): number {
  const healed = Math.max(0, Math.min(amount, house.life - character.life));
  character.life += healed;
  return healed;
}

/** There is one card of each status, so it leaves whoever had it, even for someone who cannot keep it. */
export function giveStatus(turn: Turn, character: Character, status: Status): void {
  const { skill } = STATUSES[status];
  const holder = turn.state.party.find((each) => each !== character && each.status?.id === status);
  const canKeep = turn.ownRank(character, skill) !== undefined;
  character.status = canKeep ? { id: status, left: turn.house.statusLasts } : null;
  if (holder) holder.status = null;
  turn.announce(
    canKeep
      ? `${turn.subject(character)} is ${statusInWords(status)}`
      : `${turn.subject(character)} has no ${skill}, so ${capitalised(status)} ends at once`,
  );
  if (holder) turn.record(`${turn.subject(holder)} is no longer ${capitalised(status)}`);
}

/** Counts one encounter off every status, whoever faced it. */
export function ageStatuses(turn: Turn): void {
  for (const character of turn.state.party) {
    if (!character.status || --character.status.left > 0) continue;
    turn.record(`${turn.subject(character)} is no longer ${capitalised(character.status.id)}`);
    character.status = null;
  }
}

export function giveUp({ state }: Turn, loot: string): void {
  state.loot = state.loot.filter((id) => id !== loot);
}

/** Gives the party an item: the one named, or else a random one that it lacks. */
export function findItem(turn: Turn, named: string | null): void {
  const { lackedItems, content, chance, state } = turn;
  const item = named ?? (lackedItems.length > 0 ? chance.pick(lackedItems) : null);
  if (item === null) turn.announce("The party already has one of everything");
  else if (state.loot.includes(item)) turn.announce(`The party already has the ${content.loot(item).name}`);
  else {
    state.loot.push(item);
    turn.announce(`The party gains the ${content.loot(item).name}`);
  }
}
