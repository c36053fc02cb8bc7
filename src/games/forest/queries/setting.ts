import type { Backdrop } from "../../../engine/manifest.js";
import { counted } from "../../../util/english.js";
import type { Query } from "../query.js";

/** Where the party is, as every screen shows it. */
export interface Setting {
  heading: string;
  where: string;
  picture: string | null;
  accent: string | null;
}

/** The picture of a quest or an encounter. */
export function cardPicture({ content }: Query, id: string): string | null {
  return content.pictureFor("pictures", id) ?? content.pictureId(content.manifest.opening.picture);
}

export function settingOf(query: Query): Setting {
  const { state, content } = query;
  const { manifest } = content;
  const framed = ({ title = manifest.title, picture, accent }: Backdrop, where: string): Setting => ({
    heading: title,
    where,
    picture: content.pictureId(picture),
    accent: accent ?? null,
  });
  const carded = (id: string, card: Backdrop, where: string): Setting => ({
    ...framed(card, where),
    picture: cardPicture(query, id),
  });

  if (state.stage === "gathering" || state.quest === null) return framed(manifest.opening, "Choose a quest");
  const quest = content.quest(state.quest);
  if (state.stage === "laying") return carded(state.quest, quest, `${counted(state.cards.length, "card")} from home`);
  if (query.isOver) return framed(state.stage === "home" ? manifest.home : manifest.lost, quest.title);
  if (query.isHalfway) return carded(state.quest, quest, "Halfway home");
  const { encounter: id } = query.card;
  return carded(
    id,
    content.encounter(id),
    `Card ${state.turned} of ${state.cards.length}, from the ${query.encounter.side}`,
  );
}
