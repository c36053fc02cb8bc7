import { guardAt, removeHeld, type Weapon, weaponAt } from "../../queries/gear.js";
import { scoreOf } from "../../queries/hero.js";
import { mention } from "../../queries/names.js";
import { isStanding, type Query } from "../../query.js";
import type { Outcome } from "../../rules/attempt.js";
import { creatureDamage, type Damage, drops, heroDamage, TO } from "../../rules/combat.js";
import { isMissile } from "../../rules/ranges.js";
import type { Creature } from "../../state.js";
import type { Turn } from "../../turn.js";
import { wound } from "../harm.js";
import { fell } from "./ends.js";
import { type Manoeuvre, sayOneOf } from "./manoeuvre.js";
import { manoeuvre } from "./strikes.js";

// Attack and defence.

export function damageTo({ hero }: Query, foe: Creature, weapon: Weapon): Damage {
  if (foe.traits.onlySpellsHarm) return { amount: 0, sum: "Only spells can harm it: 0 damage" };
  const might = isMissile(weapon.reach)
    ? (["Agility", scoreOf(hero, "agility")] as const)
    : (["Strength", scoreOf(hero, "strength")] as const);
  return heroDamage(might, weapon.bonus, foe);
}

export function damageFrom({ hero, scene }: Query, foe: Creature): Damage {
  const { armour, shield } = guardAt(hero, scene.range);
  return creatureDamage(foe, armour?.armour ?? 0, shield?.shield ?? 0);
}

export function hurt(turn: Turn, foe: Creature, damage: number): void {
  if (isStanding(foe) && foe.traits.scatters) {
    turn.logOpenly(`${turn.hero.name} drove off ${mention(turn, foe)}`);
    foe.presence = "gone";
    return;
  }
  foe.damage += damage;
  if (isStanding(foe) && drops(foe, foe.damage)) fell(turn, foe);
}

function tellOfHit(turn: Turn, foe: Creature, damage: number): void {
  const them = mention(turn, foe);
  if (foe.presence === "gone") turn.say(`One hit is enough to drive off ${them}.`);
  else if (!isStanding(foe)) turn.say(`You strike true, and bring ${them} down.`);
  else if (damage === 0) turn.say(`You hit ${them} squarely, and it makes no difference at all.`);
  else sayOneOf(turn, `Your blow lands on ${them}.`, `You hit ${them}, and feel it tell.`, `That one hurts ${them}.`);
}

const attack: Manoeuvre = {
  deed: (foe) => `Attack ${foe}`,
  action({ hero, scene }) {
    const weapon = weaponAt(hero, scene.range);
    if (!weapon) return undefined;
    return isMissile(weapon.reach) ? TO.attackAtRange(scene.range) : TO.attackHandToHand();
  },
  uses: ({ hero, scene }) => [weaponAt(hero, scene.range)?.held],
  settle(turn, foe, outcome) {
    const them = mention(turn, foe);
    const weapon = turn.broken.length > 0 ? undefined : weaponAt(turn.hero, turn.scene.range);
    if (weapon?.held && weapon.reach === "thrown") removeHeld(turn.hero, weapon.held);
    if (outcome === "success") {
      const { amount, sum } = damageTo(turn, foe, weapon ?? { bonus: 0, reach: "light" });
      turn.sum(sum);
      hurt(turn, foe, amount);
      tellOfHit(turn, foe, amount);
    } else if (outcome === "mishap") {
      turn.say(`You miss, overreach, and leave yourself wide open to ${them}.`);
      turn.next({ kind: "strike", foe: foe.key });
    } else {
      sayOneOf(turn, `You miss ${them}.`, "Your attack finds only air.", `You cannot get through to ${them}.`);
    }
  },
};

function defend(turn: Turn, foe: Creature, outcome: Outcome, handToHand: boolean): void {
  const them = mention(turn, foe);
  if (outcome === "success") {
    sayOneOf(turn, `You fend off ${them}.`, "The answering blow goes wide.", `You are too quick for ${them}.`);
    return;
  }
  const { amount, sum } = damageFrom(turn, foe);
  turn.sum(sum);
  if (amount === 0) turn.say(`You take a hit from ${them}, and hardly feel it.`);
  else sayOneOf(turn, `You take a hit from ${them}.`, `You are too slow for ${them}, and it hurts.`);
  // A foe that has dropped lands its last blow, but cannot follow it up.
  if (outcome === "mishap" && isStanding(foe)) {
    turn.say("You reel, and a second blow is already on its way.");
    turn.next(manoeuvre(handToHand ? "parry" : "dodge", foe));
  }
  if (handToHand && isStanding(foe) && foe.traits.swallows) turn.next(manoeuvre("swallow", foe));
  if (isStanding(foe) && foe.traits.paralysis) turn.next(manoeuvre("paralysis", foe));
  wound(turn, amount);
}

function defence(handToHand: boolean): Manoeuvre {
  return {
    deed: (foe) => `Defend against ${foe}`,
    action: ({ scene }) => (handToHand ? TO.defendHandToHand() : TO.defendAtRange(scene.range)),
    uses: ({ hero, scene }) => Object.values(guardAt(hero, scene.range)),
    threat: (query, foe) => damageFrom(query, foe).amount,
    settle: (turn, foe, outcome) => defend(turn, foe, outcome, handToHand),
  };
}

export const BLOWS = { attack, parry: defence(true), dodge: defence(false) } satisfies Record<string, Manoeuvre>;
