import type { Externals } from "../../../ink/runner.js";
import { entryOf, wordFrom } from "../../../util/input.js";
import { mark } from "../content/marks.js";
import { PAST } from "../content/roster.js";
import { wholeNumber } from "../content/tags.js";
import { isDreaming, isStanding, type Query } from "../query.js";
import { DIFFICULTIES, eased, MEANS } from "../rules/actions.js";
import { nativeOf } from "./creatures.js";
import { deedsFor, deedsOf } from "./deeds.js";
import { countOf } from "./gear.js";
import { isWounded, scoreOf } from "./hero.js";
import { hasFoes } from "./past.js";
import { hasShape } from "./shapes.js";

/** What a story may ask. Each is declared, with a fallback for Inky, in rules.ink. */
export const QUERIES: Externals<Query>["queries"] = {
  hero: ({ dream, hero }) => mark("hero", dream.together ? hero.id : ""),
  past: ({ dream, hero }, field) =>
    mark("past", wordFrom(PAST, String(field), "a part of a hero's past") + (dream.together ? ` ${hero.id}` : "")),
  the: (_, kind) => mark("the", String(kind)),
  an: (_, kind) => mark("an", String(kind)),
  he: (_, kind) => mark("he", String(kind)),
  him: (_, kind) => mark("him", String(kind)),
  his: (_, kind) => mark("his", String(kind)),
  place: (_, site) => mark("place", String(site)),

  ability: ({ hero }, name) => scoreOf(hero, wordFrom(MEANS, String(name), "an ability")),
  code: ({ hero }, name) => hero.codes[wordFrom(["reason", "spirit"], String(name), "an ability with a code")],
  wounded: ({ hero }) => isWounded(hero),
  weary: ({ hero }) => isWounded(hero) || Object.values(hero.spent).some(Boolean),
  deaths: ({ hero }) => hero.deaths,
  has_foes: ({ hero }) => hasFoes(hero),
  losses_fade: ({ dream }) => dream.lossesFade,
  party_size: ({ party }) => party.filter(isDreaming).length,
  has: ({ party }, item) => party.reduce((total, hero) => total + countOf(hero, String(item)), 0),
  has_bonus: ({ hero }, id) => hero.boons.some((boon) => boon.id === id),
  recall: ({ hero: { memories } }, key) =>
    (entryOf(memories.journey, String(key)) ?? 0) + (entryOf(memories.night, String(key)) ?? 0),

  here: (query, kind) => (nativeOf(query, String(kind))?.presence ?? "gone") !== "gone",
  standing: (query, kind) => {
    const creature = nativeOf(query, String(kind));
    return creature !== undefined && isStanding(creature);
  },
  shaped: (query, shape) => hasShape(query, String(shape)),
  found_trace: ({ scene }, id) => scene.trace === id,
  deeds_done: (query) => deedsOf(query).length,
  deeds_for: (query, virtue) => deedsFor(query, String(virtue)),
  fighting: ({ scene }) => scene.fight !== null,

  setting: ({ length }, name) => entryOf(length?.settings ?? {}, String(name)) ?? 0,
  eased: (_, difficulty, degrees) =>
    eased(wordFrom(DIFFICULTIES, String(difficulty), "a difficulty"), wholeNumber(degrees)),
};
