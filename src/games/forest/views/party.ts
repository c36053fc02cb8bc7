import { capitalised, compact, counted } from "../../../util/english.js";
import { memoize } from "../../../util/memoize.js";
import type { Content } from "../content/content.js";
import { isAlive, type Query } from "../query.js";
import { ABILITY_WORDS, type Ability } from "../rules/abilities.js";
import type { Skill } from "../rules/skills.js";
import { isBad, STATUSES, statusInWords } from "../rules/statuses.js";
import type { Character } from "../state.js";

// The party and its loot lie face up on the table, so everyone may see all of this.

export interface AbilityView {
  id: Ability;
  name: string;
  does: string;
  often: string;
}

export interface CallingView {
  id: string;
  name: string;
  portrait: string | null;
  great: Skill[];
  good: Skill[];
  abilities: AbilityView[];
}

export interface SheetView extends Omit<CallingView, "abilities"> {
  player: string;
  life: number;
  mostLife: number;
  /** What has become of a character with no life left. */
  fate: string | null;
  status: { name: string; skill: Skill; isBad: boolean; left: number } | null;
  ability: AbilityView;
  uses: number | null;
  faced: number;
  /** They have faced the fewest cards, and are not one of many who have. */
  isDue: boolean;
}

export interface LootView {
  id: string;
  name: string;
  does: string;
  isArtefact: boolean;
}

export function abilityOf({ house }: Content, id: Ability): AbilityView {
  const { uses, amount } = house.abilities[id];
  const often = uses === undefined ? "always" : (["once", "twice"][uses - 1] ?? counted(uses, "time"));
  return { id, name: ABILITY_WORDS[id].name, does: ABILITY_WORDS[id].does(amount), often };
}

export function callingOf(content: Content, id: string): CallingView {
  const { name, great, good, abilities } = content.calling(id);
  const portrait = content.pictureFor("portraits", id);
  return { id, name, portrait, great, good, abilities: abilities.map((ability) => abilityOf(content, ability)) };
}

function sheetOf(query: Query, character: Character): SheetView {
  const { content, house } = query;
  const { id, name, portrait, great, good } = callingOf(content, character.id);
  const { life, status, uses } = character;
  const player = query.player(character.player);
  const [faced, all] = [query.cardsFacedBy(character), query.living.map((each) => query.cardsFacedBy(each))];
  const ahead = all.filter((each) => each > faced).length;
  return {
    faced,
    isDue:
      isAlive(character) &&
      !query.isOver &&
      faced === Math.min(...all) &&
      (faced === 0 ? ahead > 0 : 2 * ahead >= all.length),
    id,
    name,
    portrait,
    great,
    good,
    player: player.name,
    life,
    mostLife: house.life,
    fate: isAlive(character) ? null : player.fate === "shade" ? "A Shade" : "Fallen",
    status: status && {
      name: capitalised(status.id),
      skill: STATUSES[status.id].skill,
      isBad: isBad(status.id),
      left: status.left,
    },
    ability: abilityOf(content, character.ability),
    uses,
  };
}

/** Every screen shows these. */
export const sheetsOf = memoize((query: Query): SheetView[] => {
  return query.state.party.map((character) => sheetOf(query, character));
});

export function lootOf(content: Content, id: string): LootView {
  const { name, heals = 0, cures, gives, power } = content.loot(id);
  const powers = {
    mending: `Each survivor heals ${heals}, and sheds a bad status.`,
    prowess: "Its wearer may use any skill on the card, at Great.",
    shelter: "Cancels all the harm of one encounter.",
    passage: "Skips one encounter.",
  };
  const uses = compact(
    heals > 0 && `heals someone ${heals}${cures ? " and lifts a bad status" : ""}`,
    gives && `makes someone ${statusInWords(gives)}`,
    "gets you past a card that names it.",
  );
  const asItem = capitalised(uses.join(", or "));
  return { id, name, does: power ? powers[power] : asItem, isArtefact: power !== undefined };
}

export const heldLootOf = memoize(({ content, state }: Query): LootView[] => {
  return state.loot.map((id) => lootOf(content, id));
});
