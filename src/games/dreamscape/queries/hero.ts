import { klona } from "klona/json";
import { filled } from "../../../util/input.js";
import type { Roster, Sheet } from "../content/roster.js";
import { ABILITIES, type Ability, handSizeFor } from "../rules/abilities.js";
import type { Means } from "../rules/actions.js";
import type { Modifier } from "../rules/attempt.js";
import { ART_TABLE, ARTS, type Art, poolOf, schoolsFor } from "../rules/spells.js";
import type { Condition, Dream, Hero, Stance } from "../state.js";

export const MOST_HEROES = 6;
const ORDINARY = 5;
/** Enough for five cards, as the ready-made heroes hold. */
const USUAL_QUESTS = 7;

export function atEase(): Stance {
  return { intent: "attack", readied: null, awed: false, paralysis: null, away: 0, feared: false, swallowedBy: null };
}

/** A sheet, and what no form gives: what its hero brings from a party, or the seat that they already have. */
export type Recruit = Sheet & { brought?: Hero["brought"]; id?: string };

/** A hero with no cards or gear yet. */
export function newHero(
  sheet: Recruit,
  { heroes, handSize }: Pick<Dream, "heroes" | "handSize">,
  roster: Roster,
): Hero {
  const blank = roster.blanks[heroes.length % roster.blanks.length] as Roster["blanks"][number];
  const abilities = Object.fromEntries(ABILITIES.map((ability) => [ability, sheet.abilities?.[ability] ?? ORDINARY]));
  const ownHandSize = sheet.handSize ?? handSizeFor(sheet.quests ?? USUAL_QUESTS);
  return {
    id: sheet.id ?? `h${heroes.length + 1}`,
    name: sheet.name || blank.name,
    role: sheet.role ?? "",
    abilities: abilities as Record<Ability, number>,
    codes: { reason: "C", spirit: "C", ...filled(sheet.codes) },
    wealth: sheet.wealth ?? ORDINARY,
    handSize: handSize ?? ownHandSize,
    ownHandSize,
    past: { ...blank.past, foes: blank.past.foes ?? "", ...filled(sheet.past) },
    kit: sheet.gear ?? [],
    hand: [],
    lost: {},
    strain: 0,
    spent: { sorcery: 0, mysticism: 0 },
    gear: [],
    wields: null,
    boons: [],
    memories: { journey: {}, night: {} },
    visits: {},
    trail: [],
    beaten: [],
    deaths: 0,
    stance: atEase(),
    slain: false,
    sittingOut: false,
    ending: null,
    untold: [],
    lastSeen: null,
    looks: sheet.looks ?? {},
    shapes: {},
    deeds: [],
    lastBusy: 0,
    lastOnStage: 0,
    knockedAt: null,
    ...filled({ brought: sheet.brought }),
  };
}

export function conditionOf({ hand, lost, strain, spent, gear, boons, ending }: Hero): Condition {
  return klona({ hand, lost, strain, spent, gear, boons, ending });
}

/** A hero as the players know them, without whatever has befallen them out of the spotlight. */
export function asLastSeen(hero: Hero): Hero {
  return { ...hero, ...hero.lastSeen };
}

/** An ability after what has been lost for good. */
export function lastingScore(hero: Hero, ability: Ability): number {
  return Math.max(0, hero.abilities[ability] - (hero.lost[ability] ?? 0));
}

/** An ability as it stands now. Dragons paid for wounds never take it below 1. */
export function scoreOf(hero: Hero, ability: Means): number {
  if (ability === "wealth") return hero.wealth;
  const lasting = lastingScore(hero, ability);
  return Math.max(Math.min(1, lasting), lasting - hero.strain);
}

export function isSpent(hero: Hero): boolean {
  return lastingScore(hero, "spirit") === 0 || lastingScore(hero, "reason") === 0;
}

export function modifiersOf({ boons }: Hero): Modifier[] {
  return boons
    .filter(({ actions, delayed }) => actions !== 0 && !delayed)
    .map(({ name, actions }) => ({ name, amount: actions }));
}

export function artsOf(hero: Hero): Art[] {
  return ARTS.filter((art) => schoolsFor(hero.codes[ART_TABLE[art].ability]) > 0);
}

export function pointsLeft(hero: Hero, art: Art): number {
  return Math.max(0, poolOf(lastingScore(hero, ART_TABLE[art].ability)) - hero.spent[art]);
}

export function isWounded({ hand, handSize }: Hero): boolean {
  return hand.length < handSize;
}

/** How many scenes a hero has had, the present one included. */
export function scenesPlayedBy({ visits }: Hero): number {
  return Object.values(visits).reduce((sum, each) => sum + each, 0);
}

/** The sheet that would make this hero again, without what they have won or lost since. */
export function sheetOnArrival({ name, role, abilities, codes, wealth, ownHandSize, past, looks, kit }: Hero): Sheet {
  return { name, role, abilities, codes, wealth, handSize: ownHandSize, past, looks, gear: kit };
}
