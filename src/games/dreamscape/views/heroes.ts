import { entryOf } from "../../../core/input.js";
import { capitalised } from "../../../core/words.js";
import type { Past } from "../adventure/roster.js";
import { askOf } from "../ask.js";
import { bonusInWords } from "../boons.js";
import { ABILITIES, ABILITY_TABLE, type Ability } from "../fate/abilities.js";
import { facesOf } from "../fate/cards.js";
import type { Art } from "../fate/spells.js";
import type { Here } from "../here.js";
import { artsOf, lastingScore, pointsLeft, scoreOf } from "../hero.js";
import { withNames } from "../marks.js";
import { filledIn, siteLabel } from "../names.js";
import type { Hero } from "../state.js";
import { gearInWords } from "./beliefs.js";
import { type CardView, cardView } from "./cards.js";

export interface AbilityView {
  id: Ability;
  name: string;
  short: string;
  score: number;
  /** Without what Dragons have cost at this site. */
  lasting: number;
  usual: number;
}

export interface SheetView {
  id: string;
  name: string;
  role: string;
  abilities: AbilityView[];
  codes: Hero["codes"];
  wealth: number;
  handSize: number;
  /** Empty when the cards are real. */
  hand: CardView[];
  cards: number;
  magic: { art: Art; points: number }[];
  gear: { id: string; text: string }[];
  bonuses: { id: string; text: string }[];
  strain: number;
  past: Past;
  sittingOut: boolean;
  ended: boolean;
}

export function abilitiesOf(hero: Hero): AbilityView[] {
  return ABILITIES.map((id) => ({
    id,
    name: capitalised(id),
    short: ABILITY_TABLE[id].short,
    score: scoreOf(hero, id),
    lasting: lastingScore(hero, id),
    usual: hero.abilities[id],
  }));
}

export function magicOf(hero: Hero): SheetView["magic"] {
  return artsOf(hero).map((art) => ({
    art,
    points: pointsLeft(hero, art),
  }));
}

export function sheetOf({ hero }: Here): SheetView {
  const { id, name, role, codes, wealth, handSize, strain, past, sittingOut } = hero;
  return {
    ...{ id, name, role, codes, wealth, handSize, strain, past, sittingOut },
    abilities: abilitiesOf(hero),
    hand: facesOf(hero.hand).map(cardView),
    cards: hero.hand.length,
    magic: magicOf(hero),
    gear: hero.gear.map((held) => ({
      id: held.id,
      text: `${gearInWords(held, held.count)}${held.brittle ? ", will break" : ""}`,
    })),
    bonuses: hero.boons.map((boon) => ({ id: boon.id, text: bonusInWords(boon) })),
    ended: hero.ending !== null,
  };
}

function endingName({ adventure, hero }: Here): string | undefined {
  return hero.ending ? (entryOf(adventure.endings, hero.ending.id)?.name ?? capitalised(hero.ending.id)) : undefined;
}

/** Where a hero is, or how their night ended. */
export function whereIs(here: Here): string {
  return endingName(here) ?? (here.hero.sittingOut ? "Sitting out" : siteLabel(here, here.scene.site));
}

export function pendingFor(here: Here): string | null {
  const { task, scene } = here;
  if (task?.kind === "wound") return `owes ${task.owed} damage`;
  if (scene.fight) return "in a fight";
  if (task?.kind === "leave") return "moving on";
  const ask = askOf(here);
  return ask ? `${capitalised(ask.action.ability)} card due` : null;
}

export interface FateView {
  id: string;
  name: string;
  fate: string;
  epilogue: string[];
  /** What the hero takes back to their campaign. */
  carries: string[];
}

export function lossesOf(hero: Hero): string[] {
  return ABILITIES.filter((ability) => hero.lost[ability]).map(
    (ability) => `${capitalised(ability)} ${lastingScore(hero, ability)} (was ${hero.abilities[ability]})`,
  );
}

function lossesCarried({ hero, dream }: Here): string {
  const losses = lossesOf(hero).join(", ");
  if (!losses) return "No ability has changed.";
  return dream.lossesFade ? `These losses fade at dawn: ${losses}.` : `For good: ${losses}.`;
}

export function fateOf(here: Here): FateView {
  const { adventure, dream, hero } = here;
  const ending = entryOf(adventure.endings, hero.ending?.id ?? "");
  const isSpared = ending?.at === "death" && dream.lossesFade;
  const means = isSpared
    ? "Losses fade at dawn, and this death with them: the hero wakes where they began."
    : ending?.means;
  return {
    id: hero.id,
    name: hero.name,
    fate: whereIs(here),
    epilogue: (hero.ending?.epilogue ?? []).map((line) => filledIn(here, line)),
    carries: [
      ...(means ? [filledIn(here, withNames(means))] : []),
      lossesCarried(here),
      "Wounds and gear from tonight stay behind.",
    ],
  };
}
