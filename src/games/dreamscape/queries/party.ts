import { isSameName } from "../../../util/english.js";
import { hashOf } from "../../../util/hash.js";
import { entryOf, filled } from "../../../util/input.js";
import type { Content } from "../content/content.js";
import type { Bonus } from "../content/manifest.js";
import { MOST_GEAR, type Sheet } from "../content/roster.js";
import type { Query } from "../query.js";
import { ABILITIES, type Ability } from "../rules/abilities.js";
import type { Held, Hero } from "../state.js";
import { isSpent, lastingScore, sheetOnArrival } from "./hero.js";
import type { Member, Party } from "./party-schema.js";

// What a party takes with it from a table.

function bonusApart({ manifest }: Content, id: string | undefined): Bonus | undefined {
  const bonus = entryOf(manifest.bonuses, id ?? "");
  if (!bonus) return undefined;
  const { seems, ...rest } = bonus;
  return { ...rest, name: entryOf(manifest.bonuses, seems ?? "")?.name ?? bonus.name };
}

/**
 * An item that names nothing in its adventure. It does what it did, under the name that the hero knows it by. Its new
 * id keeps another story from taking it for a key of its own.
 */
function itemApart(content: Content, { id, seems, use, count, brittle, gives, ...item }: Held): Held {
  const bonus = gives ?? bonusApart(content, use?.bonus);
  const apart = {
    ...item,
    name: entryOf(content.manifest.items, seems ?? "")?.name ?? item.name,
    ...(use && { use: { label: use.label, text: use.text, ...filled({ retold: use.retold }) } }),
    ...(bonus && { gives: bonus }),
  };
  return { ...apart, id: id.startsWith("~") ? id : `~${hashOf(id, JSON.stringify(apart))}`, count, brittle };
}

/** Plain things go on the sheet, where they can be edited. The rest would not fit its rows. */
function belongingsOf({ content, hero }: Query): { gear: Sheet["gear"]; finds: Held[] } {
  if (content.startsOver) {
    // Nothing is taken in or out, so the set-up has no rows for gear, and a ready-made hero's is still in the roster.
    const readyMade = hero.brought ? undefined : content.roster.heroes.find(({ name }) => isSameName(name, hero.name));
    return { gear: hero.kit.length > 0 ? hero.kit : (readyMade?.gear ?? []), finds: hero.brought?.finds ?? [] };
  }
  const all = hero.gear.map((held) => itemApart(content, held));
  const plain = all.filter(({ use, count, brittle }) => !use && !brittle && count === 1).slice(0, MOST_GEAR);
  return {
    gear: plain.map(({ name, weapon, reach, armour, shield }) => ({
      name,
      ...filled({ weapon, reach, armour, shield }),
    })),
    finds: all.filter((held) => !plain.includes(held)),
  };
}

function scores(scoreOf: (ability: Ability) => number): Hero["abilities"] {
  // A sheet can hold nothing outside these bounds, though a correction in mid-game may go past them.
  const onSheet = (ability: Ability): number => Math.max(1, Math.min(10, scoreOf(ability)));
  return Object.fromEntries(ABILITIES.map((ability) => [ability, onSheet(ability)])) as Hero["abilities"];
}

/** A hero as they would come to another game: with what they lost for good, unless it faded or killed them. */
function memberOf(query: Query): Member {
  const { content, dream, hero } = query;
  const { gear, finds } = belongingsOf(query);
  const isWhole = dream.lossesFade || isSpent(hero);
  const abilities = scores((ability) => (isWhole ? hero.abilities[ability] : lastingScore(hero, ability)));
  const hasDied = isSpent(hero) || (!!hero.ending && content.ending(hero.ending.id).at === "death");
  return {
    sheet: { ...sheetOnArrival(hero), name: hero.name, abilities, gear },
    cameAs: hero.brought?.name ?? hero.name,
    best: scores((ability) => Math.max(hero.abilities[ability], hero.brought?.best[ability] ?? 0)),
    finds,
    isDead: hasDied && !dream.lossesFade,
  };
}

export function partyOf({ content, dream, everyone }: Query): Party {
  const memories = [{ ...dream.memory, title: content.manifest.title }];
  return { members: everyone.map(memberOf), memories, cards: dream.cards, narrator: dream.narrator };
}

export function mergeParties(earlier: Party, later: Party): Party {
  const tookPart = ({ sheet: { name } }: Member): boolean =>
    later.members.some(({ sheet, cameAs }) => isSameName(sheet.name, name) || isSameName(cameAs, name));
  const older = earlier.memories.filter(({ title }) => !later.memories.some((memory) => memory.title === title));
  return {
    members: [...later.members, ...earlier.members.filter((member) => !tookPart(member))],
    memories: [...older, ...later.memories],
    cards: later.cards,
    narrator: later.narrator,
  };
}
