import type { Query } from "../query.js";

export interface ScoutedView {
  /** 1 for the next card. */
  place: number;
  title: string;
  /** The skills and the item on its face. */
  offers: string[];
}

/** The faces of the cards that the Ranger has seen. They are not for the TV. */
export function scoutedOf({ ahead, content }: Query): ScoutedView[] {
  return ahead.flatMap(({ encounter, scouted }, index) => {
    if (!scouted) return [];
    const leads = content.paragraphs.flatMap((paragraph) => (paragraph.encounter === encounter ? paragraph.leads : []));
    const offers = [...new Set(leads.map(({ by }) => content.house.items[by]?.name ?? by))];
    return [{ place: index + 1, title: content.encounter(encounter).title, offers }];
  });
}
