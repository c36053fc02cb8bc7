import { facesOf } from "../../../engine/dice.js";
import type { House } from "../content/house.js";
import { characterOf, type Piece, type Position, type Protection } from "./position.js";

const FACES: readonly number[] = facesOf(6);
const SAVES_ON: Record<Protection, number | null> = { none: null, helmet: 6, shield: 5, armour: 4 };
const MOST_GOLD = 10;

/** One part of what is added to a die. */
export type Term = readonly [name: string, amount: number];

/** A die each, and what is added to it. */
export interface Contest {
  attacker: Term[];
  defender: Term[];
  /** In an attack a 6 against a 1 always hits. In a feint it need not win. */
  isAttack: boolean;
  /** The lowest roll that saves the Life, if there is a save. */
  savesOn: number | null;
}

export function totalOf(terms: readonly Term[]): number {
  return terms.reduce((total, [, amount]) => total + amount, 0);
}

export function wins({ attacker, defender, isAttack }: Contest, mine: number, theirs: number): boolean {
  return (isAttack && mine === 6 && theirs === 1) || mine + totalOf(attacker) > theirs + totalOf(defender);
}

/** In how many of the 36 rolls the attacker wins. */
export function oddsOf(contest: Contest): number {
  let odds = 0;
  for (const mine of FACES) for (const theirs of FACES) odds += Number(wins(contest, mine, theirs));
  return odds;
}

export function scoresOf({ strength, craft, effects }: Piece): Pick<Piece, "strength" | "craft"> {
  return effects.toad ? { strength: 1, craft: 1 } : { strength, craft };
}

function hasGear({ role, effects }: Piece): boolean {
  return role === "character" && !effects.toad;
}

export function strengthTerms({ sheet }: Position, piece: Piece): Term[] {
  return [
    ["Strength", scoresOf(piece).strength ?? 0],
    ["weapon", Number(hasGear(piece) && sheet.isArmed)],
    ["Psionic Blast", hasGear(piece) && piece.effects.blasting ? sheet.startingCraft : 0],
  ];
}

/** Drops the modifiers that are 0. The score itself is always kept. */
function nonZeroTerms(terms: Term[]): Term[] {
  return terms.filter(([, amount], place) => place === 0 || amount !== 0);
}

export function attackOf(
  position: Position,
  house: House,
  attacker: Piece,
  defender: Piece,
  isSpectacular = false,
): Contest {
  const isByCraft = attacker.strength === null || defender.strength === null;
  const base = (piece: Piece): Term[] =>
    isByCraft ? [["Craft", scoresOf(piece).craft ?? 0]] : strengthTerms(position, piece);
  return {
    attacker: nonZeroTerms([
      ...base(attacker),
      ["ability", attacker.effects.toad ? 0 : attacker.attack],
      ["spectacular", isSpectacular ? -house.spectacular.penalty : 0],
      ["awe", defender.effects.awesome ? -house.spectacular.awe : 0],
    ]),
    defender: nonZeroTerms([
      ...base(defender),
      ["ability", defender.effects.toad ? 0 : defender.defence],
      ["feint", defender.effects.feinted ? -house.feint.penalty : 0],
    ]),
    isAttack: true,
    savesOn: hasGear(defender) && !isByCraft ? SAVES_ON[position.sheet.protection] : null,
  };
}

export function feintOf(house: House, attacker: Piece, defender: Piece): Contest {
  const craftOf = (piece: Piece): Term[] => [["Craft", scoresOf(piece).craft ?? house.feint.craft]];
  return { attacker: craftOf(attacker), defender: craftOf(defender), isAttack: false, savesOn: null };
}

export function mercyNumber({ tally }: Position): number {
  return tally.livesLost + tally.followersLost + tally.destroyed + tally.spectacular + tally.spectacularInVain;
}

const THREE_DICE = FACES.flatMap((first) => FACES.flatMap((second) => FACES.map((third) => first + second + third)));

/** In how many of the 216 rolls mercy is granted. */
export function mercyOdds(position: Position): number {
  return THREE_DICE.filter((total) => mercyNumber(position) > total).length;
}

export function mayAskMercy(position: Position): boolean {
  const { side, isEmperorMad, hasAskedMercy, hasAttacked } = position;
  return side === "arena" && characterOf(position).lives === 1 && !isEmperorMad && !hasAskedMercy && !hasAttacked;
}

export function rewardFor(roll: number, { tally }: Position): number {
  return Math.min(MOST_GOLD, roll + tally.spectacular);
}
