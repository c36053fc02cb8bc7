import type { Status } from "../../../engine/game.js";
import { phrases } from "../../../util/english.js";
import { isIntroduced } from "../commands/seat-moves.js";
import { siteTitle } from "../queries/names.js";
import { isOver, type Query } from "../query.js";
import { fateName } from "./handout.js";
import { pendingFor, whereIs } from "./heroes.js";

/** With no Narrator, Home is in the players' view. */
function standingOf(query: Query): string {
  const { dream, hero, scene } = query;
  if (dream.narrator) return phrases(whereIs(query), pendingFor(query));
  return fateName(query, hero) ?? (isIntroduced(query) ? siteTitle(query, scene.site, scene.scenery) : "yet to begin");
}

export function statusOf({ dream, everyone }: Query): Status {
  const standings = everyone.map((each) => `${each.hero.name}: ${standingOf(each)}`);
  if (!isOver(dream)) return { over: false, summary: standings.join(" · ") };
  const endings = [...new Set(dream.heroes.flatMap(({ ending }) => (ending ? [ending.id] : [])))].sort();
  const outcome = endings.length === 1 ? `all ${endings[0]}` : endings.map((id) => `some ${id}`).join(", ");
  return { over: true, outcome, summary: standings.join(" · ") };
}
