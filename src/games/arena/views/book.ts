import { andList, compact, counted, signed } from "../../../util/english.js";
import { enemyFrom, followerFrom, type Recruit } from "../commands/muster.js";
import { MOST_TYPED } from "../commands/schema.js";
import type { Content } from "../content/content.js";
import type { Cards, House } from "../content/house.js";
import { livesInWords } from "../queries/words.js";
import { characterOf, PROTECTIONS } from "../rules/position.js";
import { SPELLS, spellLimit } from "../rules/spells.js";
import type { State } from "../state.js";

/** What a form can choose among, as ids and names. */
export interface Stock {
  followers: [string, string][];
  enemies: [string, string][];
  spells: [string, string][];
  protections: readonly string[];
}

interface CharacterView {
  id: string;
  name: string;
  about: string;
  scores: string;
}

type CardView = Pick<Recruit, "name" | "strength" | "craft" | "pace"> & { copies: number; figure: string | null };

export interface BookView {
  title: string;
  house: House;
  characters: CharacterView[];
  followers: CardView[];
  enemies: CardView[];
  otherCards: number;
  spells: { name: string; does: string }[];
}

export interface SetupView extends Pick<State, "enemy" | "dice"> {
  character: string;
  characters: CharacterView[];
  stock: Stock;
  mostTyped: number;
}

export function stockOf({ cards }: Content): Stock {
  return {
    followers: Object.entries(cards.followers).map(([id, { name }]) => [id, name]),
    enemies: Object.entries(cards.enemies).map(([id, { name, strength, craft }]) => [
      id,
      `${name}, ${strength === undefined ? `Craft ${craft}` : `Strength ${strength}`}`,
    ]),
    spells: SPELLS.map((id) => [id, cards.spells[id].name]),
    protections: PROTECTIONS,
  };
}

function charactersIn(cards: Cards): CharacterView[] {
  return Object.entries(cards.characters).map(([id, { name, about, ...sheet }]) => {
    const has = compact(
      sheet.isArmed && "a weapon",
      sheet.protection !== "none" && (sheet.protection === "armour" ? "armour" : `a ${sheet.protection}`),
      spellLimit(sheet.craft) > 0 && counted(spellLimit(sheet.craft), "spell"),
      sheet.attack !== 0 && `${signed(sheet.attack)} in attack`,
      sheet.defence !== 0 && `${signed(sheet.defence)} in defence`,
      ...sheet.followers.map((card) => `the ${cards.followers[card]?.name}`),
    );
    const scores = `Strength ${sheet.strength}, Craft ${sheet.craft}, ${livesInWords(sheet.lives)}`;
    return { id, name, about, scores: `${scores}${has.length > 0 ? `, with ${andList(has)}` : ""}.` };
  });
}

export function bookOf(content: Content): BookView {
  const { manifest, house, cards } = content;
  const shown = ({ card, role, name, strength, craft, pace }: Recruit, copies: number): CardView => ({
    ...{ name, strength, craft, pace, copies },
    figure: content.figure(card, role),
  });
  return {
    title: manifest.title,
    house,
    characters: charactersIn(cards),
    followers: Object.entries(cards.followers).map(([card, { copies }]) =>
      shown(followerFrom(cards, { card, isArmed: false }, false), copies),
    ),
    enemies: Object.entries(cards.enemies).map(([card, { copies }]) =>
      shown(enemyFrom(cards, { card, isSwift: false }), copies),
    ),
    otherCards: cards.otherCards,
    spells: SPELLS.map((id) => cards.spells[id]),
  };
}

export function setupOf(content: Content, state?: State): SetupView {
  return {
    enemy: state?.enemy ?? "bot",
    dice: state?.dice ?? "rolled",
    character: (state && characterOf(state.position).card) ?? "",
    characters: charactersIn(content.cards),
    stock: stockOf(content),
    mostTyped: MOST_TYPED,
  };
}
