import type { JournalCover } from "../../../engine/game.js";
import { capitalised } from "../../../util/english.js";
import { isOver, type Query } from "../query.js";
import { fateName } from "./handout.js";

/** A journal waits for the whole table's night to end, so that it can hold the hero's epilogue. */
export function journalCoverOf(query: Query): JournalCover | undefined {
  const { dream, hero, content } = query;
  if (!isOver(dream)) return undefined;
  const subtitle = [capitalised(hero.role), fateName(query, hero)].filter(Boolean).join(" · ");
  return { title: `${hero.name}'s ${content.sitting}`, subtitle };
}
