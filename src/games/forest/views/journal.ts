import type { JournalCover } from "../../../engine/game.js";
import type { Query } from "../query.js";

export function journalCoverOf(query: Query, seat: string): JournalCover | undefined {
  const { state, content } = query;
  if (!query.isOver || !state.quest || !state.players.some(({ id }) => id === seat)) return undefined;
  return { title: content.quest(state.quest).title, subtitle: `${query.playerName(seat)}'s journal of the walk` };
}
