import type { Query } from "../query.js";
import type { Character } from "../state.js";

export interface NoticeView {
  player: string;
  name: string;
  text: string;
}

/** What each of these characters alone notices, while the party is still deciding. */
export function noticesOf(query: Query, characters: readonly Character[]): NoticeView[] {
  if (query.phase !== "choosing") return [];
  return characters.flatMap(({ id, player, life }) => {
    const text = life > 0 && query.encounter.notices[id];
    return text ? [{ player, name: query.content.calling(id).name, text }] : [];
  });
}
