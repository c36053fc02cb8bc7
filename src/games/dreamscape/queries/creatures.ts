import { capitalised } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { refuse } from "../../../util/refusal.js";
import type { Traits } from "../content/manifest.js";
import { isStanding, type Query } from "../query.js";
import type { Scores } from "../rules/abilities.js";
import { isBeyond, type Range } from "../rules/ranges.js";
import { ART_TABLE, costOf, poolOf, type Spell } from "../rules/spells.js";
import type { Creature, Scene } from "../state.js";
import { scoreOf } from "./hero.js";
import { kindInProse } from "./names.js";

export const ORDINARY: Scores = { co: 5, ph: 5, in: 5, es: 5, dmg: 0, def: 0 };

export interface Origin {
  kind: string | null;
  name: string | null;
  native: boolean;
  /** At a site that the hero has seen before, creatures have +1 to Co, Ph, In and Es. */
  grown: boolean;
}

export function addCreature(scene: Scene, scores: Scores, traits: Traits, origin: Origin): Creature {
  const grown = origin.grown && !traits.vision;
  const growth = grown ? 1 : 0;
  const creature: Creature = {
    ...origin,
    grown,
    key: scene.creatures.length,
    co: scores.co + growth,
    ph: scores.ph + growth,
    in: scores.in + growth,
    es: scores.es + growth,
    dmg: scores.dmg,
    def: scores.def,
    traits,
    look: null,
    presence: "hidden",
    health: "standing",
    damage: 0,
    casts: 0,
    spent: 0,
  };
  scene.creatures.push(creature);
  return creature;
}

function isReturn({ content, hero, scene }: Query): boolean {
  return content.startsOver && (hero.visits[scene.site] ?? 0) > 1;
}

export function nativeOf({ scene }: Query, kind: string): Creature | undefined {
  return scene.creatures.find((creature) => creature.native && creature.kind === kind);
}

/** A kind's traits, with any that the night's length changes. */
export function traitsOf({ content, length }: Query, kind: string): Traits {
  return { ...content.kind(kind).traits, ...entryOf(length?.traits ?? {}, kind) };
}

/** The creature that a story names. One that no arrival value brought is made now. */
export function nativeCreature(query: Query, kind: string): Creature {
  const found = nativeOf(query, kind);
  if (found) return found;
  const origin = { kind, name: null, native: true, grown: isReturn(query) };
  return addCreature(query.scene, query.content.kind(kind), traitsOf(query, kind), origin);
}

/** Who opposes a story's action: the site's own creature, even if it has yet to appear. */
export function opponentIn(query: Query): Creature | undefined {
  const { creatures } = query.scene;
  const natives = creatures.filter(({ native }) => native);
  return natives.find(isStanding) ?? natives[0] ?? creatures.find(isStanding);
}

export function isKeptUnseen({ scene }: Query, { key }: Creature): boolean {
  return scene.fight?.unseen.includes(key) ?? false;
}

/** A creature gives itself away when it is noticed or strikes, unless the Narrator has hidden it in mid-fight. */
export function bringIntoSight(query: Query, creature: Creature): void {
  if (!isKeptUnseen(query, creature)) creature.presence = "shown";
}

export function mustBeFightable(query: Query, creature: Creature): void {
  if (creature.traits.vision) {
    refuse(
      `${capitalised(kindInProse(query, creature.kind ?? ""))} is only a vision. Bring in a creature of that name to fight.`,
    );
  }
}

export function spellPointsLeft(creature: Creature, art: Spell["art"]): number {
  return Math.max(0, poolOf(art === "sorcery" ? creature.in : creature.es) - creature.spent);
}

export function costAgainstHero({ hero }: Query, spell: Spell): number {
  return costOf(spell, [scoreOf(hero, ART_TABLE[spell.art].resistedBy)]);
}

export function ownSpell({ traits: { spell } }: Creature): Spell | undefined {
  if (!spell) return undefined;
  const { name, art, range, damage } = spell;
  return {
    name,
    art,
    range,
    time: "instant",
    duration: "instant",
    people: 1,
    effect: { kind: "damage", amount: damage },
  };
}

/** The spell that a creature would cast now, if it has one left that reaches. */
export function readySpell(query: Query, creature: Creature): Spell | undefined {
  const spell = ownSpell(creature);
  if (!spell || isBeyond(query.scene.range, spell.range)) return undefined;
  const casts = creature.traits.spell?.casts;
  const hasOne = casts ? creature.casts < casts : costAgainstHero(query, spell) <= spellPointsLeft(creature, spell.art);
  return hasOne ? spell : undefined;
}

export function escapeRange(foes: readonly Creature[]): Range {
  return foes
    .map(({ traits }) => traits.escapeAt ?? "far missile")
    .reduce((farthest, range) => (isBeyond(range, farthest) ? range : farthest), "personal");
}
