import { memoize } from "../../../util/memoize.js";
import { chartRowOf } from "../commands/journey.js";
import type { Content } from "../content/content.js";
import { valuesIn } from "../content/spans.js";
import { siteLabel } from "../queries/names.js";
import { isDreaming, type Query } from "../query.js";
import { facesOf, pipsOf } from "../rules/cards.js";
import { type Way, waysBy } from "./book.js";
import { type CardView, cardView } from "./cards.js";

interface Stop {
  name: string;
  /** The hero in the spotlight is here, or can come here next by a card. */
  isHere: boolean;
  isNext: boolean;
  /** Who is here now, and who has been. */
  heroes: { name: string; initials: string; now: boolean }[];
}

export interface ChartView {
  /** The sites, in rows by how many cards they lie from the first. */
  rows: Stop[][];
  trail: string[];
  ways: (Way & { cards: CardView[] })[];
}

const rowsOf = memoize((content: Content): string[][] => {
  const { first, sites } = content.manifest;
  const rows = [[first]];
  for (const row of rows) {
    const placed = rows.flat();
    const next = new Set(
      row.flatMap((site) => Object.values(content.chartRow(site))).filter((site) => !placed.includes(site)),
    );
    if (next.size > 0) rows.push([...next]);
  }
  const offChart = Object.keys(sites).filter((site) => !rows.flat().includes(site));
  return offChart.length > 0 ? [...rows, offChart] : rows;
});

/** One letter, or two where that would be shared. */
function initialsOf(name: string, everyone: readonly Query[]): string {
  const [first = "", second = ""] = name;
  return everyone.filter(({ hero }) => hero.name.startsWith(first)).length > 1 ? first + second : first;
}

export function chartOf(query: Query, everyone: readonly Query[]): ChartView {
  const { content, hero, scene } = query;
  const ways = waysBy(query, chartRowOf(query));
  const stopAt = (site: string): Stop => ({
    name: siteLabel(query, site),
    isHere: site === scene.site,
    isNext: ways.some((way) => way.site === site),
    heroes: everyone
      .filter((each) => each.hero.visits[site])
      .map((each) => ({
        name: each.hero.name,
        initials: initialsOf(each.hero.name, everyone),
        now: each.scene.site === site && isDreaming(each.hero),
      })),
  });
  const leadingBy = ({ span }: Way): CardView[] =>
    facesOf(hero.hand)
      .filter((card) => valuesIn(span).includes(pipsOf(card)))
      .map(cardView);
  return {
    rows: rowsOf(content).map((row) => row.map(stopAt)),
    trail: hero.trail.map((site) => siteLabel(query, site)),
    ways: ways.map((way) => ({ ...way, cards: leadingBy(way) })),
  };
}
