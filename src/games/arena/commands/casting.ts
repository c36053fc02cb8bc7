import { counted } from "../../../util/english.js";
import { attackOf } from "../rules/combat.js";
import type { Option } from "../rules/options.js";
import type { Effect, Mark, Piece } from "../rules/position.js";
import { type Spell, spellLimit } from "../rules/spells.js";
import type { Square } from "../rules/squares.js";
import type { Turn } from "../turn.js";
import { attack } from "./fighting.js";
import { enter, harm, spend } from "./harm.js";
import { beginWarp } from "./rounds.js";

const HEALED_TO = 4;
const TOAD_TURNS = 3;

interface Casting {
  turn: Turn;
  /** Such as "Mab casts Fireball on Wolf". */
  deed: string;
  /** The caster, if the spell names nobody else. */
  target: Piece;
  to: Square;
}
type Works = (casting: Casting) => void;

function lay(kind: Mark["kind"], { turn, deed, to }: Casting, rounds: number): void {
  const others = turn.position.marks.filter((mark) => mark.kind !== kind || mark.at !== to);
  turn.position.marks = [...others, { kind, at: to, rounds }];
  turn.announce(`${deed} on ${to}`);
}

function lasting(effect: Effect, turns: number): Works {
  return ({ turn, deed, target }) => {
    target.effects[effect] = turns;
    turn.announce(deed);
  };
}

function shift({ turn, deed, target, to }: Casting): void {
  turn.announce(`${deed}, from ${target.at} to ${to}`);
  enter(turn, target, to);
}

/** The six faces of Random. */
const FORTUNES: readonly ((turn: Turn, caster: Piece) => string)[] = [
  (turn, { effects }) => {
    effects.toad = TOAD_TURNS;
    turn.cue("toad");
    return "becomes a toad for three turns";
  },
  ({ position }, caster) => {
    caster.strength = Math.min(caster.strength ?? 0, position.sheet.startingStrength);
    return `is back to Strength ${caster.strength}`;
  },
  ({ position, state }, caster) => {
    caster.craft = Math.min(caster.craft ?? 0, position.sheet.startingCraft);
    const lost = state.hand.splice(spellLimit(caster.craft)).length;
    return `is back to Craft ${caster.craft}${lost > 0 ? `, too little for ${counted(lost, "spell")}` : ""}`;
  },
  ({ position }) => {
    position.sheet.gold = 0;
    return "loses all gold";
  },
  (_, caster) => {
    caster.strength = (caster.strength ?? 0) + 1;
    return "gains a Strength";
  },
  (_, caster) => {
    caster.lives++;
    return "gains a Life";
  },
];

/** Preservation is not here: it is cast at the moment of harm. */
const WORKS: Partial<Record<Spell, Works>> = {
  barrier: (casting) => lay("barrier", casting, 1),
  destruction: ({ turn, deed, target }) => turn.announce(`${deed}: ${harm(turn, target)}`),
  displacement: shift,
  "finger-of-death": ({ turn, deed, target }) => turn.announce(`${deed}: ${harm(turn, target, true)}`),
  fireball({ turn, deed, target }) {
    attack(turn, turn.character, target, attackOf(turn.position, turn.house, turn.character, target), deed);
  },
  healing({ turn, deed, target }) {
    target.lives = Math.max(target.lives, HEALED_TO);
    turn.announce(`${deed}, and has ${target.lives} Lives`);
  },
  hex: (casting) => lay("hex", casting, casting.turn.house.hexRounds),
  immobility: lasting("immobile", 1),
  invisibility: lasting("invisible", 1),
  "lightning-bolt": lasting("stunned", 1),
  misdirection: shift,
  "psionic-blast": lasting("blasting", 1),
  random({ turn, deed, target }) {
    const die = turn.die("arena", `${deed}. Roll for it`);
    turn.announce(`${deed}, rolls a ${die} and ${FORTUNES[die - 1]?.(turn, target)}`);
  },
  "slow-motion": lasting("slowed", 2),
  speed: lasting("hasted", 1),
  teleport: shift,
  "temporal-warp"({ turn, deed }) {
    beginWarp(turn);
    turn.announce(`${deed}, and takes three turns alone`);
  },
  weakness({ turn, deed, target }) {
    if (target.strength !== null) target.strength = Math.max(0, target.strength - 1);
    turn.announce(
      `${deed}, ${target.strength === null ? "to no effect" : `who is down to Strength ${target.strength}`}`,
    );
  },
};

export function cast(turn: Turn, spell: Spell, { piece, target, to = piece.at }: Option): void {
  spend(turn, spell);
  turn.cue("spell");
  const deed = `${piece.name} casts ${turn.cards.spells[spell].name}${target ? ` on ${target.name}` : ""}`;
  WORKS[spell]?.({ turn, deed, target: target ?? piece, to });
}
