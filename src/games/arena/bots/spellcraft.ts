import type { House } from "../content/house.js";
import { type Option, optionsFor } from "../rules/options.js";
import { foesOf, isMarked, type Piece, type Position, pieceAt, piecesOf } from "../rules/position.js";
import type { Spell } from "../rules/spells.js";
import { distance, span } from "../rules/squares.js";
import { best, chanceOf, dangerTo, priceOf, threatOf } from "./judging.js";
import { bestStrike } from "./tactics.js";

/** A spell is kept until it is worth this much of a hit. */
const WORTH_A_SPELL = 0.5;

/** The best of these castings, if any is worth the card. */
export function bestCasting(position: Position, house: House, caster: Piece, options: Option[]): Option | undefined {
  if (options.length === 0) return undefined;
  const danger = dangerTo(position, house, caster);
  const strike = bestStrike(optionsFor(position, house, caster));
  const enemies = foesOf(position, caster);
  const harmFrom = (foe: Piece): number =>
    Math.max(...piecesOf(position, "arena").map((piece) => threatOf(position, house, foe, piece) * priceOf(piece)));
  const menace = new Map(enemies.map((foe) => [foe, harmFrom(foe)]));

  function worthOf(spell: Spell, option: Option): number {
    const { target = caster, to = caster.at } = option;
    const threat = menace.get(target) ?? 0;
    switch (spell) {
      case "destruction":
      case "finger-of-death":
        return priceOf(target) - 0.5 + threat;
      case "fireball":
        return chanceOf(option) * priceOf(target);
      case "healing":
        return caster.lives <= 2 ? 4 - caster.lives : 0;
      case "invisibility":
        return danger * priceOf(caster) * 0.5;
      case "psionic-blast":
        return strike?.target?.strength ? 1 - chanceOf(strike) + danger * 0.5 : 0;
      case "temporal-warp":
        return strike ? 2 : 0;
      case "immobility":
      case "lightning-bolt":
        return threat * 0.6;
      case "slow-motion":
        return distance(target.at, caster.at) > 2 ? threat : 0;
      case "weakness":
        return target.strength ? threat : 0;
      case "displacement":
      case "misdirection":
        if (target.role !== "enemy") return 0;
        return isMarked(position, to, "hex") ? priceOf(target) : (threat * span(to, caster.at)) / 10;
      case "teleport":
        return isMarked(position, to, "hex") ? 0 : (danger - dangerTo(position, house, caster, to)) / caster.lives;
      case "barrier":
      case "hex":
        // Both act on entry, so they are wasted where nobody would enter.
        if (pieceAt(position, to) || position.marks.some(({ at }) => at === to)) return 0;
        return distance(to, caster.at) === 1 ? enemies.filter(({ at }) => distance(at, to) <= 2).length * 0.3 : 0;
      case "speed":
        return target === caster && !caster.isDone && danger > 0.5 ? danger : 0;
      case "random":
        return caster.lives === 1 && position.hasAskedMercy ? 1 : 0;
      case "preservation":
        return 0;
    }
  }
  return best(options, (option) =>
    option.action.type === "cast" ? worthOf(option.action.spell, option) - WORTH_A_SPELL : 0,
  );
}
