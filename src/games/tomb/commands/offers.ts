import { facesOf } from "../../../engine/dice.js";
import type { Move } from "../../../engine/game.js";
import { phrases } from "../../../util/english.js";
import type { Delver, Query } from "../query.js";
import { ABILITY_WORDS, type AbilityId } from "../rules/abilities.js";
import { type Character, MARKS_FOR_A_REROLL, mayRefresh } from "../rules/character.js";
import { FLIGHT_CHALLENGE, reckon } from "../rules/reckoning.js";
import { fresh, listed, meaningOf, nameOf, needsAlly, type Power } from "../rules/specials.js";
import type { Player } from "../state.js";
import { mayMake } from "./making.js";
import { attemptOf, verdictOn } from "./rolling.js";
import type { Deed } from "./schema.js";
import { shrineWouldHelp } from "./ways.js";

export interface Offer extends Move<Deed> {
  means: string;
  /** The same move with each number of a real die, from 1 to 6. */
  faces?: Move<Deed>[];
}

function offer(label: string, command: Deed, means = ""): Offer {
  return { label, command, means };
}

/** An offer for each ally that a Special could be aimed at, or one with no ally. */
function aimed(query: Query, power: Power, command: Extract<Deed, { type: "declare" | "ability" }>): Offer[] {
  const allies = needsAlly(power) ? query.living.filter(({ id }) => id !== command.who) : [];
  if (allies.length === 0) return [offer(nameOf(power), command, meaningOf(power))];
  return allies.map(({ id, character }) =>
    offer(`${nameOf(power)}: ${character.name}`, { ...command, ally: id }, meaningOf(power)),
  );
}

function usesOf(query: Query, { id: who, character }: Delver, ability: AbilityId): Offer[] {
  const command = { type: "ability", who, ability } as const;
  const { name, means } = ABILITY_WORDS[ability];
  const against = query.facing(character)?.against;
  const when = (isUseful: boolean): Offer[] => (isUseful ? [offer(name, command, means)] : []);
  switch (ability) {
    case "useful-spell":
    case "ninja":
      return when(against === "trap" || against === "trick");
    case "damaging-spell":
      return when(query.state.peril?.kind === "monster");
    case "friend":
      return when(true);
    case "restore":
      return query.living
        .filter((ally) => ally.id !== who && ally.character.hp < ally.character.most)
        .map((ally) => offer(`Restore ${ally.character.name}`, { ...command, ally: ally.id }, means));
    case "borrow":
      return against
        ? listed(true).flatMap((special) => aimed(query, fresh(special, true), { ...command, special }))
        : [];
  }
}

function errandsOf(query: Query, { id: who, character }: Delver): Offer[] {
  const { state, room, visit } = query;
  const waiting = character.owed > 0 ? character.specials.filter((each) => each.state === "waiting") : [];
  const offers = waiting.map((special) =>
    offer(nameOf(special), { type: "ready", who, special: special.id }, meaningOf(special)),
  );
  if (mayRefresh(character)) offers.push(offer("Refresh, keeping what fits", { type: "refresh", who }));
  if (state.peril) return offers;
  if (shrineWouldHelp(query, state.room, character))
    offers.push(offer("Use the shrine", { type: "shrine", who }, "regain a die of hit points, once"));
  if (room.bow && !visit.isBowTaken && character.calling === "rascal")
    offers.push(offer("Take the bow", { type: "take-bow", who }, "a low shot does you no harm"));
  return offers;
}

function rollsOf(query: Query, { id: who, character }: Delver): Offer[] {
  const facing = query.facing(character);
  if (!facing) return [];
  const offers = character.specials
    .filter(({ state }) => state === "ready")
    .flatMap((special) => {
      const declared = character.declared.find(({ id, isBorrowed }) => id === special.id && !isBorrowed);
      if (!declared) return aimed(query, special, { type: "declare", who, special: special.id });
      const label = [nameOf(special), query.ally(declared.ally)?.character.name].filter(Boolean).join(": ");
      return [offer(label, { type: "withdraw", who, special: special.id }, meaningOf(special))];
    });
  const isFighting = facing.against === "monster";
  if (isFighting && character.arrows > 0)
    offers.push(
      offer("Use the bow", { type: character.isAiming ? "lower" : "aim", who }, "a low shot does you no harm"),
    );
  offers.push(offer(`Roll against ${facing.challenge}`, { type: "roll", who }));
  if (isFighting && query.state.retreat)
    offers.push(offer("Flee", { type: "flee", who }, `a trick at ${FLIGHT_CHALLENGE}, which gets everyone out`));
  if (character.trick) offers.push(offer("Think better of it", { type: "back-out", who }));
  return offers;
}

function outcomeOfKeeping(query: Query, character: Character, die: number): string {
  if (!query.facing(character)) return "";
  const attempt = attemptOf(query, character, die);
  const { total, dealt, taken } = reckon(attempt);
  const isFighting = query.state.peril?.kind === "monster";
  return phrases(
    `${total} against ${attempt.challenge}: ${verdictOn(attempt)}`,
    isFighting && dealt > 0 && `deal ${dealt}`,
    taken > 0 && `lose ${taken}`,
  );
}

/** All that can be done for one player. The console, their phone, the bot and `play` all go by this. */
export function offersTo(query: Query, player: Player): Offer[] {
  const { id: who, character, marks } = player;
  if (mayMake(query, player))
    return !character || character.standing === "dead" ? [offer("Make a random character", { type: "make", who })] : [];
  if (query.isOver || !character) return [];
  if (character.held) {
    const again = offer(`Spend ${MARKS_FOR_A_REROLL} marks to roll again`, { type: "reroll", who });
    return [
      offer(`Keep the ${character.held}`, { type: "keep", who }, outcomeOfKeeping(query, character, character.held)),
      ...(marks >= MARKS_FOR_A_REROLL ? [again] : []),
    ];
  }
  const delver = { ...player, character };
  const abilities = new Set(character.abilities.flatMap(({ id, isUsed }) => (isUsed ? [] : [id])));
  return [
    ...errandsOf(query, delver),
    ...[...abilities].flatMap((id) => usesOf(query, delver, id)),
    ...rollsOf(query, delver),
  ];
}

function facesFor({ label, command }: Offer): Offer["faces"] {
  const { type } = command;
  if (type !== "roll" && type !== "reroll" && type !== "shrine" && type !== "refresh") return undefined;
  return facesOf(6).map((die) => ({ label: `${label}: ${die}`, command: { type, who: command.who, die } }));
}

/** With real dice, a phone sends the number with the move. A move without one would make every phone wait for it. */
export function offersOnPhone(query: Query, player: Player): Offer[] {
  const offers = offersTo(query, player);
  if (query.state.settings.dice === "rolled") return offers;
  return offers.map((each) => {
    const faces = facesFor(each);
    return faces ? { ...each, faces } : each;
  });
}
