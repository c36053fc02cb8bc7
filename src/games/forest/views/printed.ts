import type { Content } from "../content/content.js";
import type { Danger, House } from "../content/house.js";
import type { Manifest } from "../content/manifest.js";
import { hauntInWords } from "../rules/abilities.js";
import { STATUS_IDS, statusInWords } from "../rules/statuses.js";
import { type CodaView, codasOf, type ParagraphView, paragraphOf } from "./book.js";
import { type CallingView, callingOf, type LootView, lootOf } from "./party.js";

// All that it takes to play with no screen.

interface PrintedBook {
  title: string;
  house: House;
  quests: { title: string; paragraph: number; halfway: number | null; grants: string }[];
  endings: Manifest["endings"];
  nobodyHome: number | null;
  loot: LootView[];
  homecomings: { home: string }[];
  statuses: string[];
  paragraphs: ParagraphView[];
  codas: { title: string; codas: CodaView[] }[];
  shades: { name: string; does: string }[];
}

interface PrintedCard {
  title: string;
  danger: Danger | null;
  picture: string | null;
  scene: number | null;
  /** Where each leads is left to the book, since the pattern of the numbers would show which skills suit. */
  skills: { skill: string; label: string }[];
  item: { name: string; label: string };
}

function bookOf(content: Content): PrintedBook {
  const { manifest, house } = content;
  return {
    title: manifest.title,
    house,
    quests: Object.values(manifest.quests).map(({ title, paragraph, halfway = null, grants }) => {
      return { title, paragraph, halfway, grants: content.loot(grants).name };
    }),
    endings: manifest.endings,
    nobodyHome: manifest.nobodyHome ?? null,
    loot: Object.keys({ ...house.items, ...house.artefacts }).map((id) => lootOf(content, id)),
    homecomings: Object.values({ ...house.items, ...house.artefacts }).flatMap(({ home }) => (home ? [{ home }] : [])),
    statuses: STATUS_IDS.map(statusInWords),
    paragraphs: content.paragraphs.map((paragraph) => paragraphOf(content, paragraph)),
    codas: Object.entries(manifest.encounters)
      .map(([id, { title }]) => ({ title, codas: codasOf(content, id) }))
      .filter(({ codas }) => codas.length > 0)
      .sort((one, other) => one.title.localeCompare(other.title, "en")),
    shades: Object.values(house.characters).map(({ name, haunt }) => ({
      name,
      does: hauntInWords(haunt, house.haunts),
    })),
  };
}

function cardOf(content: Content, id: string): PrintedCard {
  const { title, danger = null } = content.encounter(id);
  const scene = content.paragraphs.find(({ encounter, leads }) => encounter === id && leads.length > 0);
  const leads = scene?.leads ?? [];
  const item = leads.find(({ by }) => Object.hasOwn(content.house.items, by));
  const skills = new Map(leads.filter(({ by }) => by !== item?.by).map(({ by, label }) => [by, label]));
  return {
    ...{ title, danger, picture: content.pictureFor("pictures", id), scene: scene?.number ?? null },
    skills: [...skills].map(([skill, label]) => ({ skill, label })),
    item: { name: item ? content.loot(item.by).name : "", label: item?.label ?? "" },
  };
}

export interface Printed {
  book: () => PrintedBook;
  cards: () => PrintedCard[];
  sheets: () => { life: number; callings: CallingView[] };
}

export function printedOf(content: Content): Printed {
  const { manifest, house } = content;
  return {
    book: () => bookOf(content),
    cards: () => Object.keys(manifest.encounters).map((id) => cardOf(content, id)),
    sheets: () => ({ life: house.life, callings: Object.keys(house.characters).map((id) => callingOf(content, id)) }),
  };
}
