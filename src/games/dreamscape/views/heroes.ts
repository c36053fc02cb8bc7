import { capitalised, counted } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import type { Past } from "../adventure/roster.js";
import { askOf } from "../ask.js";
import { bonusInWords } from "../boons.js";
import { ABILITIES, ABILITY_TABLE, type Ability } from "../fate/abilities.js";
import { facesOf } from "../fate/cards.js";
import type { Art } from "../fate/spells.js";
import { hasEscaped } from "../fight/ranks.js";
import { type Here, isDreaming } from "../here.js";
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

export function belongingsOf({ adventure, hero }: Here): Pick<SheetView, "gear" | "bonuses"> {
  return {
    gear: hero.gear.map((held) => ({
      id: held.id,
      text: `${gearInWords(held, held.count)}${held.brittle ? ", will break" : ""}`,
    })),
    bonuses: hero.boons.map((boon) => ({ id: boon.id, text: bonusInWords(boon, adventure) })),
  };
}

export function sheetOf(here: Here): SheetView {
  const { hero } = here;
  const { id, name, role, codes, wealth, handSize, strain, past, sittingOut } = hero;
  return {
    id,
    name,
    role,
    codes,
    wealth,
    handSize,
    strain,
    past,
    sittingOut,
    abilities: abilitiesOf(hero),
    hand: facesOf(hero.hand).map(cardView),
    cards: hero.hand.length,
    magic: magicOf(hero),
    ended: hero.ending !== null,
    ...belongingsOf(here),
  };
}

function endingName({ adventure, hero }: Here): string | undefined {
  return hero.ending ? adventure.ending(hero.ending.id).name : undefined;
}

/** Where a hero is, or how their night ended. */
export function whereIs(here: Here): string {
  return endingName(here) ?? (here.hero.sittingOut ? "Sitting out" : siteLabel(here, here.scene.site));
}

/** What keeps a hero of a party from fighting like the rest. */
export function plightOf(here: Here): string | null {
  const { ending, hand, slain, stance } = here.hero;
  if (ending || !here.dream.together) return null;
  if (hand.length === 0) return slain ? "Slain" : "Unconscious";
  if (stance.swallowedBy !== null) return "Swallowed";
  if (stance.paralysis) return "Paralysed";
  return hasEscaped(here, here.hero) ? "Got away" : stance.away > 0 ? "Fleeing" : null;
}

/** A party is all in one place, so its tabs say how each hero is. */
export function howIs(here: Here): string {
  const { hero } = here;
  if (!isDreaming(hero)) return whereIs(here);
  return plightOf(here) ?? `${hero.hand.length} of ${counted(hero.handSize, "card")}`;
}

export function pendingFor(here: Here): string | null {
  const { dream, task, scene } = here;
  if (dream.together && !task) return null;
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

function lossesCarried({ adventure, hero, dream }: Here): string {
  const losses = lossesOf(hero).join(", ");
  if (!losses) return "No ability has changed.";
  return dream.lossesFade
    ? `These losses fade${adventure.uses.dawn ? " at dawn" : ""}: ${losses}.`
    : `For good: ${losses}.`;
}

export function fateOf(here: Here): FateView {
  const { adventure, dream, hero } = here;
  const ending = entryOf(adventure.endings, hero.ending?.id ?? "");
  const isSpared = ending?.at === "death" && dream.lossesFade;
  const isLost = ending?.at === "death" && !isSpared;
  const spared = adventure.uses.dawn
    ? "Losses fade at dawn, and this death with them: the hero goes back to the campaign alive."
    : "Losses fade, and this death with them.";
  const means = isSpared ? spared : ending?.means;
  const gear = hero.gear.map((held) => gearInWords(held, held.count));
  return {
    id: hero.id,
    name: hero.name,
    fate: whereIs(here),
    epilogue: (hero.ending?.epilogue ?? []).map((line) => filledIn(here, line)),
    carries: [
      ...(means ? [filledIn(here, withNames(means))] : []),
      ...(isLost && lossesOf(hero).length === 0 ? [] : [lossesCarried(here)]),
      ...(adventure.startsOver
        ? [`Wounds and gear from ${adventure.uses.dawn ? "tonight" : "this game"} stay behind.`]
        : []),
      ...(gear.length > 0 ? [`Gear: ${gear.join(", ")}.`] : []),
    ],
  };
}
