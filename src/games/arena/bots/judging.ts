import type { House } from "../content/house.js";
import { attackOf, oddsOf } from "../rules/combat.js";
import type { Option } from "../rules/options.js";
import { foesOf, type Piece, type Position } from "../rules/position.js";
import { distance, type Square } from "../rules/squares.js";
import { allowanceOf } from "../rules/walking.js";

export function best<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let most = 0;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > most) [found, most] = [item, worth];
  }
  return found;
}

/** What hitting this piece is worth, where an ordinary follower is worth about 1. */
export function priceOf({ role, strength, craft, lives }: Piece): number {
  return role === "character" ? 1.5 + 3 / lives : 0.5 + (strength ?? craft ?? 0) / 5;
}

export function chanceOf({ contest }: Pick<Option, "contest">): number {
  return contest ? (oddsOf(contest) / 36) * (((contest.savesOn ?? 7) - 1) / 6) : 0;
}

/** The chance that this foe would hurt the piece next turn, were it on that square. Nothing is taken to be in the way. */
export function threatOf(position: Position, house: House, foe: Piece, piece: Piece, at: Square = piece.at): number {
  const isHarmless = foe.effects.stunned || foe.effects.immobile || piece.effects.invisible;
  if (isHarmless || distance(foe.at, at) > allowanceOf(foe) + 1) return 0;
  return chanceOf({ contest: attackOf(position, house, foe, piece) });
}

export function dangerTo(position: Position, house: House, piece: Piece, at: Square = piece.at): number {
  return foesOf(position, piece).reduce((total, foe) => total + threatOf(position, house, foe, piece, at), 0);
}
