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
import type { Manoeuvre } from "./manoeuvre.js";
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
  if (foe.presence === "gone")
    turn.say(
      `One hit is enough to drive off ${them}.`,
      `You connect once, and that is the last you see of ${them}.`,
      `That drives off ${them}.`,
    );
  else if (!isStanding(foe))
    turn.say(
      `You strike true, and bring ${them} down.`,
      `It is not even your best blow, but it is the one that fells ${them}.`,
      `You wind up for another, and find that ${them} will not be needing it.`,
      `That fells ${them}.`,
    );
  else if (damage === 0)
    turn.say(
      `You hit ${them} squarely, and it makes no difference at all.`,
      `The shock runs up your arm. None of it seems to reach ${them}.`,
      `It is a fine blow, and you might as well have dusted ${them}.`,
      "It does no harm.",
    );
  else
    turn.say(
      `Your blow lands on ${them}.`,
      `You hit ${them}, and feel it tell.`,
      `That one hurts ${them}.`,
      "You find a gap, and put your weight through it.",
      "It lands with a sound that you feel in your teeth.",
      "You feint high, and it works, to your surprise.",
      `You hit ${them}.`,
    );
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
      turn.say(
        `You miss, overreach, and leave yourself wide open to ${them}.`,
        `Your swing carries you right round, until your back is to ${them}.`,
        "You put everything into it, and there is nothing there to take it. You are left hanging.",
        "You overreach, badly.",
      );
      turn.next({ kind: "strike", foe: foe.key });
    } else {
      turn.say(
        `You miss ${them}.`,
        "Your attack finds only air.",
        `You cannot get through to ${them}.`,
        "It would have been a beauty, a foot to the left.",
        "You swing at where you expected, and are the only one who turns up.",
        "You miss.",
      );
    }
  },
};

function defend(turn: Turn, foe: Creature, outcome: Outcome, handToHand: boolean): void {
  const them = mention(turn, foe);
  if (outcome === "success") {
    turn.say(
      `You fend off ${them}.`,
      "Something whistles past your ear, and you keep the ear.",
      `You are too quick for ${them}.`,
      "You feel the wind of it on your cheek, and nothing more.",
      "You duck before you know why.",
      "It takes a thread from your sleeve.",
      "You are not hit.",
    );
    return;
  }
  const { amount, sum } = damageFrom(turn, foe);
  turn.sum(sum);
  if (amount === 0)
    turn.say(
      `You take a hit from ${them}, and hardly feel it.`,
      "Something thumps you. You wait for it to hurt, and it does not.",
      "It hardly hurts.",
    );
  else
    turn.say(
      `You take a hit from ${them}.`,
      `You are too slow for ${them}, and it hurts.`,
      "You guard the wrong side.",
      "It comes in under your arm, and takes your breath with it.",
      "There is a bright, flat moment, and then it starts to hurt.",
      "You see that one coming, and can only watch.",
      "You are hit.",
    );
  // A foe that has dropped lands its last blow, but cannot follow it up.
  if (outcome === "mishap" && isStanding(foe)) {
    turn.say(
      "You reel, and a second blow is already on its way.",
      "Before you have found your feet, here comes another.",
      "A second blow follows.",
    );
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
