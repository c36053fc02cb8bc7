import type { Status } from "../../../engine/game.js";
import { phrases } from "../../../util/english.js";
import { isOver, type Query } from "../query.js";
import { pendingFor, whereIs } from "./heroes.js";

export function statusOf({ dream, everyone }: Query): Status {
  const standings = everyone.map((each) => `${each.hero.name}: ${phrases(whereIs(each), pendingFor(each))}`);
  if (!isOver(dream)) return { over: false, summary: standings.join(" · ") };
  const endings = [...new Set(dream.heroes.flatMap(({ ending }) => (ending ? [ending.id] : [])))].sort();
  const outcome = endings.length === 1 ? `all ${endings[0]}` : endings.map((id) => `some ${id}`).join(", ");
  return { over: true, outcome, summary: standings.join(" · ") };
}
