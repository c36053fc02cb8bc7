import { COVERAGE } from "../../../engine/coverage.js";
import { type Character, fullName } from "../rules/character.js";
import type { Turn } from "../turn.js";

export function die(turn: Turn, character: Character): void {
  const { name, title } = character;
  Object.assign(character, { standing: "dead", hp: 0, owed: 0, declared: [], trick: null, held: null, ruling: null });
  turn.state.fallen.push({ name, title, where: turn.room.name });
  turn.announce(`${fullName(character)} is dead`);
  turn.log.reached(COVERAGE.death, turn.state.room);
  turn.quip("death");
}

export function hurt(turn: Turn, character: Character, amount: number): void {
  const absorbed = Math.min(character.friend, amount);
  character.friend -= absorbed;
  if (absorbed > 0)
    turn.announce(`${character.name}'s loyal friend takes ${absorbed}${character.friend > 0 ? "" : ", and goes home"}`);
  if (absorbed === amount) return;
  character.hp = Math.max(0, character.hp - amount + absorbed);
  turn.announce(`${character.name} loses ${amount - absorbed}`);
  if (character.hp === 0) die(turn, character);
}

export function heal(turn: Turn, character: Character, amount: number): void {
  const gained = Math.min(amount, character.most - character.hp);
  character.hp += gained;
  turn.announce(gained > 0 ? `${character.name} regains ${gained}` : `${character.name} was not hurt`);
}

/** Damages the monster, if there is one. */
export function wound(turn: Turn, amount: number): void {
  const { peril } = turn.state;
  if (peril?.kind !== "monster" || amount === 0) return;
  peril.hp = Math.max(0, peril.hp - amount);
  turn.announce(`${peril.name} loses ${amount}`);
}
