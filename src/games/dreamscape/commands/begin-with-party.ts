import * as z from "zod";
import type { Step } from "../../../engine/log.js";
import type { World } from "../../../engine/world.js";
import { isSameName } from "../../../util/english.js";
import { filled } from "../../../util/input.js";
import { Refusal } from "../../../util/refusal.js";
import { Content } from "../content/content.js";
import type { Sheet } from "../content/roster.js";
import { MOST_HEROES, type Recruit } from "../queries/hero.js";
import { memoryOfAll } from "../queries/memory.js";
import type { Party } from "../queries/party-schema.js";
import type { State } from "../state.js";
import { vocabularyOf } from "../views/setup.js";
import { begin } from "./begin.js";
import type { Setup } from "./schema.js";

// What a party brings to a new table.

/** A member is known by their name. A form asks only for what its adventure uses, so the rest comes from the party. */
function recruitFrom(sheet: Sheet, { members }: Party, content: Content): Recruit {
  const member = members.find((each) => isSameName(each.sheet.name, sheet.name ?? ""));
  if (!member) return sheet;
  const { name, past, looks = {}, gear } = member.sheet;
  const { looks: pictured } = vocabularyOf(content);
  const unasked = Object.entries(looks).filter(([field]) => !Object.hasOwn(pictured, field));
  return {
    ...sheet,
    past: { ...past, ...filled(sheet.past) },
    looks: { ...Object.fromEntries(unasked), ...sheet.looks },
    gear: sheet.gear ?? (content.startsOver ? gear : []),
    brought: { name, best: member.best, finds: member.finds },
  };
}

export function withHeroes(input: unknown, { members, cards }: Party): unknown {
  const given = z.looseObject({}).safeParse(input ?? {}).data;
  if (!given || "heroes" in given) return input;
  const heroes = members.flatMap(({ sheet, isDead }) => (isDead ? [] : [sheet])).slice(0, MOST_HEROES);
  if (heroes.length > 0) return { cards, ...given, heroes };
  throw new Refusal("illegal", "Nobody in this party is left alive. Name some heroes in the set-up.", "heroes");
}

export function beginWithParty(setup: Setup, world: World, party: Party): Step<State> {
  const content = Content.of(world.library.latest());
  const heroes = setup.heroes.map((sheet) => sheet && recruitFrom(sheet, party, content));
  return begin({ ...setup, heroes }, world, memoryOfAll(party.memories));
}
