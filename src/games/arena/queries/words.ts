import { counted } from "../../../util/english.js";
import type { Ending, RUNNERS } from "../commands/schema.js";
import type { Cards } from "../content/house.js";
import { type Contest, mercyNumber, mercyOdds, oddsOf, type Term, totalOf } from "../rules/combat.js";
import type { Option } from "../rules/options.js";
import { characterOf, type Effect, isMarked, type Position, pieceAt } from "../rules/position.js";
import type { Order } from "../rules/spells.js";

export const RUNNER_NAMES: Record<(typeof RUNNERS)[number], string> = {
  bot: "the bot",
  person: "another person",
  narrator: "the Narrator",
};

export const ORDER_NAMES: Record<Order, string> = {
  life: "a Life",
  "last-life": "the last Life",
  company: "anyone but a Slave",
  anyone: "anyone",
};

export const EFFECT_NAMES: Record<Effect, string> = {
  feinted: "off guard",
  winded: "winded",
  awesome: "feared",
  immobile: "immobile",
  stunned: "stunned",
  slowed: "slowed",
  hasted: "double move",
  invisible: "invisible",
  blasting: "Psionic Blast",
  toad: "a toad",
};

/** What follows the die: "+ Strength 4 - spectacular 2 = 7". */
export function sumInWords(die: number, terms: readonly Term[]): string {
  const parts = terms.map(([name, amount]) => `${amount < 0 ? "-" : "+"} ${name} ${Math.abs(amount)}`);
  return `${parts.join(" ")} = ${die + totalOf(terms)}`;
}

export function oddsInWords(contest: Contest): string {
  return `${oddsOf(contest)}/36`;
}

/** "Strength 4 against 3, then saved on 5+". */
export function contestInWords({ attacker, defender, savesOn }: Contest): string {
  const save = savesOn === null ? "" : `, then saved on ${savesOn}${savesOn < 6 ? "+" : ""}`;
  return `${attacker[0]?.[0]} ${totalOf(attacker)} against ${totalOf(defender)}${save}`;
}

export function labelOf(cards: Cards, { action, piece, target, to, contest }: Option): string {
  const odds = contest ? ` (${oddsInWords(contest)})` : "";
  switch (action.type) {
    case "place":
      return `Place ${piece.name} on ${to}`;
    case "move":
      return `Move ${piece.name} to ${to}`;
    case "cast":
      return `Cast ${cards.spells[action.spell].name}${target ? ` on ${target.name}` : ""}${to ? `: ${to}` : ""}${odds}`;
    default: {
      const verb = { attack: "attack", spectacular: "spectacular attack on", feint: "feint at" }[action.type];
      return `${piece.name}: ${verb} ${target?.name}${odds}`;
    }
  }
}

/** Why a move should be thought over, if it should. */
export function warningOf(position: Position, { action, piece, target = piece, to }: Option): string | undefined {
  const spell = action.type === "cast" ? action.spell : undefined;
  if (spell === "healing" && piece.lives >= 4) return `${piece.name} has ${piece.lives} Lives, so it would do nothing.`;
  if (spell === "weakness" && target.strength === null)
    return `${target.name} fights by Craft, so it would do nothing.`;
  if (spell === "speed" && target.isDone) return `${target.name} has finished for this turn, so it would do nothing.`;
  if (to && (spell === "hex" || spell === "barrier")) {
    const standing = pieceAt(position, to);
    return standing && `It acts only on whoever enters ${to}, so ${standing.name} can stay there or leave unharmed.`;
  }
  const isHexed = to && isMarked(position, to, "hex") && (action.type === "move" || target.role !== "enemy");
  if (!isHexed || action.type === "place") return undefined;
  return target.lives > 1 ? `The Hex would cost ${target.name} a Life.` : `The Hex would kill ${target.name}.`;
}

export function mercyWarning(position: Position): string {
  const needs = `Mercy can be asked only once, and needs three dice to total under ${mercyNumber(position)}`;
  if (mercyOdds(position) === 0) return `${needs}. They cannot, so it would be refused.`;
  return `${needs}. If it is granted, the bout ends, and all objects, gold and spells are lost.`;
}

export function verdictOf(position: Position, ending: Ending): string {
  const { name } = characterOf(position);
  const verdicts: Record<Ending, string> = {
    victory: position.isEmperorMad ? `${name} overthrows the Mad Emperor` : `${name} is victorious`,
    mercy: `${name} is shown mercy`,
    death: `${name} dies on the sand`,
    "called-off": "The bout is called off",
  };
  return verdicts[ending];
}

export function livesInWords(lives: number): string {
  return counted(lives, "Life", "Lives");
}
