import { capitalised, counted } from "../../../util/english.js";
import { entryOf } from "../../../util/input.js";
import { askOf } from "../commands/ask.js";
import { bonusInWords } from "../commands/bonuses.js";
import { hasEscaped } from "../commands/fight/ranks.js";
import { withNames } from "../content/marks.js";
import type { Past } from "../content/roster.js";
import { artsOf, lastingScore, pointsLeft, scoreOf } from "../queries/hero.js";
import { filledIn, siteLabel } from "../queries/names.js";
import { isDreaming, type Query } from "../query.js";
import { ABILITIES, ABILITY_TABLE, type Ability } from "../rules/abilities.js";
import { facesOf } from "../rules/cards.js";
import type { Art } from "../rules/spells.js";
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
  looks: Hero["looks"];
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

export function belongingsOf({ content, hero }: Query): Pick<SheetView, "gear" | "bonuses"> {
  return {
    gear: hero.gear.map((held) => ({
      id: held.id,
      text: `${gearInWords(held, held.count)}${held.brittle ? ", will break" : ""}`,
    })),
    bonuses: hero.boons.map((boon) => ({ id: boon.id, text: bonusInWords(boon, content) })),
  };
}

export function sheetOf(query: Query): SheetView {
  const { hero } = query;
  const { id, name, role, codes, wealth, handSize, strain, past, looks, sittingOut } = hero;
  return {
    id,
    name,
    role,
    codes,
    wealth,
    handSize,
    strain,
    looks,
    past,
    sittingOut,
    abilities: abilitiesOf(hero),
    hand: facesOf(hero.hand).map(cardView),
    cards: hero.hand.length,
    magic: magicOf(hero),
    ended: hero.ending !== null,
    ...belongingsOf(query),
  };
}

function endingName({ content, hero }: Query): string | undefined {
  return hero.ending ? content.ending(hero.ending.id).name : undefined;
}

/** Where a hero is, or how their night ended. */
export function whereIs(query: Query): string {
  return endingName(query) ?? (query.hero.sittingOut ? "Sitting out" : siteLabel(query, query.scene.site));
}

/** What keeps a hero of a party from fighting like the rest. */
export function plightOf(query: Query): string | null {
  const { ending, hand, slain, stance } = query.hero;
  if (ending || !query.dream.together) return null;
  if (hand.length === 0) return slain ? "Slain" : "Unconscious";
  if (stance.swallowedBy !== null) return "Swallowed";
  if (stance.paralysis) return "Paralysed";
  return hasEscaped(query, query.hero) ? "Got away" : stance.away > 0 ? "Fleeing" : null;
}

/** A party is all in one place, so its tabs say how each hero is. */
export function howIs(query: Query): string {
  const { hero } = query;
  if (!isDreaming(hero)) return whereIs(query);
  return plightOf(query) ?? `${hero.hand.length} of ${counted(hero.handSize, "card")}`;
}

export function pendingFor(query: Query): string | null {
  const { dream, task, scene } = query;
  if (dream.together && !task) return null;
  if (task?.kind === "wound") return `owes ${task.owed} damage`;
  if (scene.fight) return "in a fight";
  if (task?.kind === "leave") return "moving on";
  const ask = askOf(query);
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

export function lossInWords(ability: Ability, score: number, was: number): string {
  return `${capitalised(ability)} ${score} (was ${was})`;
}

export function lossesOf(hero: Hero): string[] {
  return ABILITIES.filter((ability) => hero.lost[ability]).map((ability) =>
    lossInWords(ability, lastingScore(hero, ability), hero.abilities[ability]),
  );
}

function lossesCarried({ content, hero, dream }: Query): string {
  const losses = lossesOf(hero).join(", ");
  if (!losses) return "No ability has changed.";
  return dream.lossesFade
    ? `These losses fade${content.uses.dawn ? " at dawn" : ""}: ${losses}.`
    : `For good: ${losses}.`;
}

export function fateOf(query: Query): FateView {
  const { content, dream, hero } = query;
  const ending = entryOf(content.endings, hero.ending?.id ?? "");
  const isSpared = ending?.at === "death" && dream.lossesFade;
  const isLost = ending?.at === "death" && !isSpared;
  const spared = content.uses.dawn
    ? "Losses fade at dawn, and this death with them: the hero goes back to the campaign alive."
    : "Losses fade, and this death with them.";
  const means = isSpared ? spared : ending?.means;
  const gear = hero.gear.map((held) => gearInWords(held, held.count));
  return {
    id: hero.id,
    name: hero.name,
    fate: whereIs(query),
    epilogue: (hero.ending?.epilogue ?? []).map((line) => filledIn(query, line)),
    carries: [
      ...(means ? [filledIn(query, withNames(means))] : []),
      ...(isLost && lossesOf(hero).length === 0 ? [] : [lossesCarried(query)]),
      ...(content.startsOver
        ? [`Wounds and gear from ${content.uses.dawn ? "tonight" : "this game"} stay behind.`]
        : []),
      ...(gear.length > 0 ? [`Gear: ${gear.join(", ")}.`] : []),
    ],
  };
}
