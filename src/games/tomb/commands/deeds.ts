import { isDeepStrictEqual } from "node:util";
import { oneOf } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import type { Delver } from "../query.js";
import { ABILITY_WORDS, FRIEND_ABSORBS, spellDamage } from "../rules/abilities.js";
import { ARROWS, MARKS_FOR_A_REROLL } from "../rules/character.js";
import { FLIGHT_CHALLENGE } from "../rules/reckoning.js";
import type { Turn } from "../turn.js";
import { heal, wound } from "./harm.js";
import { make, refresh } from "./making.js";
import { type Offer, offersTo } from "./offers.js";
import { finishTrick, resolve, roll } from "./rolling.js";
import type { Deed, Of } from "./schema.js";

type Offered = Exclude<Deed, { type: "make" | "refresh" }>;
type Handlers = { [Type in Offered["type"]]: (turn: Turn, player: Delver, command: Of<Type>, label: string) => void };

/** After these, the character is likely the next to roll. */
const PREPARATIONS: readonly Deed["type"][] = ["declare", "withdraw", "aim", "lower", "flee", "back-out", "ability"];

function useAbility(
  turn: Turn,
  { character }: Delver,
  { ability: id, special, ally }: Of<"ability">,
  label: string,
): void {
  const ability = character.abilities.find((each) => each.id === id && !each.isUsed) ?? refuse("That has been used.");
  const friend = turn.ally(ally)?.character;
  ability.isUsed = true;
  turn.announce(`${character.name} uses a Rascal ability: ${label}`);
  turn.log.reached("abilities", ABILITY_WORDS[id].name);
  switch (id) {
    case "useful-spell":
    case "ninja":
      if (character.trick) finishTrick(turn, character, character.trick, true);
      else character.hasRolled = true;
      break;
    case "damaging-spell":
      wound(turn, spellDamage(ability));
      break;
    case "restore":
      if (friend) heal(turn, friend, friend.most);
      break;
    case "borrow":
      if (special)
        character.declared.push({ id: special, isGood: true, level: 1, ally: ally ?? null, isBorrowed: true });
      break;
    case "friend":
      character.friend += FRIEND_ABSORBS;
  }
}

const HANDLERS: Handlers = {
  ready(turn, { character }, { special: id }, label) {
    for (const special of character.specials) if (special.id === id) special.state = "ready";
    character.owed--;
    turn.log.public(`${character.name} readies ${label}`);
  },
  declare(turn, { character }, { special, ally = null }, label) {
    for (const { id, isGood, level } of character.specials)
      if (id === special) character.declared.push({ id, isGood, level, ally, isBorrowed: false });
    turn.log.public(`${character.name} declares ${label}`);
  },
  withdraw(turn, { character }, { special }, label) {
    character.declared = character.declared.filter(({ id, isBorrowed }) => id !== special || isBorrowed);
    turn.log.public(`${character.name} takes back ${label}`);
  },
  ability: useAbility,
  aim(turn, { character }) {
    character.isAiming = true;
    turn.log.public(`${character.name} draws the bow`);
  },
  lower(turn, { character }) {
    character.isAiming = false;
    turn.log.public(`${character.name} puts the bow away`);
  },
  flee(turn, { character }) {
    character.trick = { challenge: FLIGHT_CHALLENGE, written: null, isFlight: true };
    turn.announce(`${character.name} looks for the way out: a trick at ${FLIGHT_CHALLENGE}`);
  },
  "back-out"(turn, { character }) {
    character.trick = null;
    turn.announce(`${character.name} thinks better of it`);
  },
  roll: (turn, player, { die }) => roll(turn, player, die),
  keep: (turn, player) => resolve(turn, player, player.character.held ?? refuse("No die is waiting.")),
  reroll(turn, player, { die }) {
    player.marks -= MARKS_FOR_A_REROLL;
    turn.log.public(`${player.character.name} spends ${MARKS_FOR_A_REROLL} marks`);
    roll(turn, player, die);
  },
  shrine(turn, { id, character }, { die: called }) {
    const die = called ?? turn.die(id, `${character.name} uses the shrine`);
    character.blessings.push(turn.state.room);
    turn.showRoll(die, `${character.name} rolls ${die} at the shrine`);
    heal(turn, character, die);
    turn.quip("blessed");
  },
  "take-bow"(turn, { character }) {
    character.arrows += ARROWS;
    turn.visit.isBowTaken = true;
    turn.announce(`${character.name} takes the bow, and ${ARROWS} arrows`);
  },
};

function whyNot(turn: Turn, { character }: Delver, { type }: Offered, offers: Offer[]): string {
  const { name, standing, hasRolled } = character;
  if (turn.state.stage === "gathering") return "The party is still outside. Set out first.";
  if (standing !== "alive")
    return standing === "dead" ? `${name} is dead. Make another character.` : `${name} joins in the next room.`;
  if (type === "roll" && hasRolled && !character.held)
    return `${name} has rolled already. The others roll first, unless the Narrator excuses them.`;
  const others = offers.slice(0, 4).map(({ label }) => `"${label}"`);
  return `That is not open to ${name} just now. ${others.length > 0 ? `Try ${oneOf(others)}.` : "The Narrator can call for a trick."}`;
}

export function perform(turn: Turn, deed: Deed): void {
  if (deed.type === "make") make(turn, deed);
  else if (deed.type === "refresh") refresh(turn, deed);
  else {
    const player = turn.delver(deed.who);
    const offers = offersTo(turn, player);
    const asked = "die" in deed ? { type: deed.type, who: deed.who } : deed;
    const { label } =
      offers.find(({ command }) => isDeepStrictEqual(command, asked)) ?? refuse(whyNot(turn, player, deed, offers));
    if (PREPARATIONS.includes(deed.type)) turn.state.spotlight = player.id;
    (HANDLERS[deed.type] as (turn: Turn, player: Delver, deed: Offered, label: string) => void)(
      turn,
      player,
      deed,
      label,
    );
  }
}
