import { capitalised, compact, counted } from "../../../util/english.js";
import type { Traits } from "../content/manifest.js";
import { spellPointsLeft } from "../queries/creatures.js";
import { creatureLabel } from "../queries/names.js";
import { portraitOf } from "../queries/shapes.js";
import type { Query } from "../query.js";
import type { Scores } from "../rules/abilities.js";
import type { Creature } from "../state.js";

export interface CreatureView extends Scores {
  key: number;
  /** Its id in the adventure, whatever its shape or name; null if the Narrator made it up. */
  kind: string | null;
  name: string;
  portrait: string | null;
  damage: number;
  presence: Creature["presence"];
  /** Such as "not yet seen" or "dropped". */
  standing: string[];
  traits: string[];
  vision: boolean;
  fighting: boolean;
}

export function traitsInWords(traits: Traits): string[] {
  const { spell, shoots, paralysis, drains, escapeAt, escapeIs } = traits;
  return compact(
    spell && `${spell.name}, ${spell.damage} damage`,
    shoots && `attacks as far as ${shoots} range`,
    paralysis && `paralysis: ${paralysis.minutes} minutes at ${paralysis.damage} damage`,
    drains && `drains ${capitalised(drains)}`,
    traits.swallows && "swallows whole",
    traits.breath && "breath",
    traits.awe && "dragonawe",
    traits.dives && "dives",
    traits.fear && "fear",
    traits.onlySpellsHarm && "only spells harm it",
    traits.holdsNobody && "holds nobody",
    traits.scatters && "any hit drives it off",
    escapeIs && `fleeing is ${escapeIs}`,
    escapeAt && `escape is at ${escapeAt} range`,
  );
}

function magicLeft(creature: Creature): string[] {
  const { spell } = creature.traits;
  if (!spell) return [];
  if (spell.casts) return [`${counted(Math.max(0, spell.casts - creature.casts), "spell")} left`];
  return [`${spellPointsLeft(creature, spell.art)} spell points`];
}

function standingOf({ presence, health, grown }: Creature): string[] {
  const seen = { hidden: ["not yet seen"], shown: [], gone: ["gone"] }[presence];
  return [...seen, ...(health === "standing" ? [] : [health]), ...(grown ? ["+1 for a return"] : [])];
}

/** A stranger from Ideas keeps their manner and their want in view. */
function mannerOf({ content, scene }: Query, { name }: Creature): string[] {
  const stranger = name ? content.extrasAt(scene.site).strangers.find(({ who }) => who === name) : undefined;
  return stranger ? [`${stranger.manner} Wants: ${stranger.want}`] : [];
}

export function creatureView(query: Query, creature: Creature): CreatureView {
  const { key, co, ph, es, dmg, def, damage, presence, traits } = creature;
  return {
    key,
    kind: creature.kind,
    name: creatureLabel(query, creature),
    co,
    ph,
    in: creature.in,
    es,
    dmg,
    def,
    portrait: portraitOf(query, creature, creature.kind),
    damage,
    presence,
    standing: standingOf(creature),
    traits: [...traitsInWords(traits), ...magicLeft(creature), ...mannerOf(query, creature)],
    vision: traits.vision ?? false,
    fighting: query.scene.fight?.foes.includes(key) ?? false,
  };
}
