import { capitalised } from "../../../util/english.js";
import { refuse } from "../../../util/refusal.js";
import { mark } from "../content/marks.js";
import { artsOf, pointsLeft } from "../queries/hero.js";
import { hasKnot } from "../queries/knots.js";
import { mention } from "../queries/names.js";
import { holdsStory } from "../queries/tasks.js";
import { isStanding, type Query } from "../query.js";
import { creatureAbility } from "../rules/abilities.js";
import type { Outcome } from "../rules/attempt.js";
import { isBeyond } from "../rules/ranges.js";
import { ART_TABLE, costOf, effectName, type Spell } from "../rules/spells.js";
import type { Creature, Stance } from "../state.js";
import type { Turn } from "../turn.js";
import { hurt } from "./fight/blows.js";
import { heal } from "./healing.js";

export type Casting = NonNullable<Stance["readied"]>;

/** The creature aimed at, and as many of the other foes as the spell has room for. */
function targetsOf(query: Query, { spell, target }: Casting): Creature[] {
  if (target === null) return [];
  return [query.creature(target), ...query.standingFoes.filter(({ key }) => key !== target)].slice(0, spell.people);
}

export function costIn(query: Query, casting: Casting): number {
  const { resistedBy } = ART_TABLE[casting.spell.art];
  return costOf(
    casting.spell,
    targetsOf(query, casting).map((creature) => creatureAbility(creature, resistedBy)),
  );
}

export function isHarmful({ spell, target }: Casting): boolean {
  return spell.effect.kind === "damage" && target !== null;
}

export function spellName({ name, effect }: Spell): string {
  return `${name || "a spell"} (${effectName(effect)})`;
}

function isOutOfReach({ scene }: Query, { spell, target }: Casting): boolean {
  return target !== null && isBeyond(scene.range, spell.range);
}

/** Cancels a readied spell whose target has since moved out of range. It costs no points. */
export function dropSpellOutOfReach(turn: Turn): void {
  const { scene, hero } = turn;
  if (!hero.stance.readied || !isOutOfReach(turn, hero.stance.readied)) return;
  turn.note(`The spell does not reach ${scene.range} range, and is put down.`);
  hero.stance.readied = null;
}

/** Why the hero cannot cast this, if they cannot. */
export function obstacleTo(query: Query, casting: Casting): string | undefined {
  const { dream, hero, scene } = query;
  const { art, time } = casting.spell;
  if (!artsOf(hero).includes(art)) {
    const ability = capitalised(ART_TABLE[art].ability);
    return `${capitalised(art)} needs ${ability} code A or B. To allow it, edit ${hero.name}'s sheet.`;
  }
  if (scene.fight && time !== "instant" && time !== "1 minute") {
    return `An exchange is about a minute, and this takes ${time}. Make the spell quicker.`;
  }
  if (isOutOfReach(query, casting)) {
    return `The target is at ${scene.range} range, beyond this spell. Give the spell that range.`;
  }
  const ally = query.allyOr(casting.ally);
  if (ally.ending || ally.slain) return `${ally.name} is past any spell's help. Pick another hero.`;
  if (ally !== hero && casting.spell.range === "personal") {
    return `A spell of personal range reaches only its caster. Give it melee range, to reach ${ally.name}.`;
  }
  // House rule: with no Narrator a target's resistance takes what points are left, since a refusal would tell its score.
  const cost = dream.narrator ? costIn(query, casting) : costOf(casting.spell, []);
  const left = pointsLeft(hero, art);
  if (cost <= left) return undefined;
  if (!dream.narrator) return `This costs ${cost} points, and you have ${left}. Make it smaller.`;
  return `This costs ${cost} points, and ${hero.name} has ${left}. Make it smaller, or give the points back on the sheet.`;
}

/** The Narrator may allow a spell `anyway`, whatever the hero's training, points or time. It must still reach. */
export function ready(turn: Turn, casting: Casting, anyway = false): void {
  const isWaived = anyway && !isOutOfReach(turn, casting);
  const obstacle = isWaived ? undefined : obstacleTo(turn, casting);
  if (obstacle)
    refuse(isOutOfReach(turn, casting) || !turn.dream.narrator ? obstacle : `${obstacle} Or allow it anyway.`);
  turn.hero.stance.readied = casting;
  turn.logOpenly(`${turn.hero.name} began ${spellName(casting.spell)}`);
}

function takeEffect(turn: Turn, casting: Casting): void {
  const { effect } = casting.spell;
  const targets = targetsOf(turn, casting);
  if (effect.kind === "heal" && targets.length === 0) {
    const patient = turn.allyOr(casting.ally);
    const whose = patient === turn.hero ? "the" : `${mark("hero", patient.id)}'s`;
    turn.say(
      `The spell takes, and ${whose} pain ebbs.`,
      `Warmth runs down your arms, and ${whose} wounds think better of it.`,
      `You say the words, and ${whose} bruises fade like breath from a window.`,
      `It itches dreadfully, but ${whose} cuts are knitting.`,
      `A smell of clean linen comes from nowhere, and ${whose} aching stops.`,
      `It heals ${whose} hurts.`,
    );
    turn.asEach([patient], () => heal(turn, effect.amount));
  } else if (effect.kind === "damage" && targets.length > 0) {
    turn.sum(`Spell: ${effect.amount} damage, whatever the armour`);
    for (const target of targets) {
      hurt(turn, target, effect.amount);
      turn.say(
        `Your spell strikes ${mention(turn, target)}${isStanding(target) ? "" : ", and that is the end of it"}.`,
      );
    }
  } else {
    turn.say(
      "The spell leaves your hands, and holds.",
      "You say the last word, and the air takes it seriously.",
      "The spell holds.",
    );
    turn.note(
      `It works (${effectName(effect)}, ${casting.spell.duration}). Say what it does, and use Something else to make it so.`,
    );
  }
}

/** House rule: the points are spent whether or not the spell works. */
export function settleSpell(turn: Turn, casting: Casting, outcome: Outcome): void {
  const { hero } = turn;
  const { art, effect } = casting.spell;
  hero.spent[art] += Math.min(costIn(turn, casting), pointsLeft(hero, art));
  hero.stance.readied = null;
  if (outcome === "success") takeEffect(turn, casting);
  else
    turn.say(
      "The spell comes apart in your hands.",
      "You have it, all but one syllable. There is a smell of wet ash.",
      "The words go out, and nothing comes back.",
      "The spell fails.",
    );

  // A story that a fight has interrupted would lose its place by answering.
  if (isHarmful(casting) || !hasKnot(turn, "on_cast") || turn.scene.agenda.some(holdsStory)) return;
  const target = casting.target === null ? undefined : turn.creature(casting.target);
  const set = { outcome, spell: effect.kind, target: (target?.native && target.kind) || "" };
  turn.next({ kind: "tell", knot: "on_cast", set });
}
