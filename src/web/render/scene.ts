import type { Snapshot } from "../../table/snapshot.js";
import { linksOf, pathTo } from "../links.js";

type Regions = Record<string, string>;

/** The TV's regions as a seat is shown them. They hold no link but the seat's own, so freeing the seat leaves none. */
export function sceneForSeat(table: Snapshot, tv: Regions, secret: string): Regions {
  const [handout, own] = [linksOf(table).handout, pathTo("scene", table, secret)];
  const regions = Object.entries({ ...tv, invitation: "" });
  return Object.fromEntries(regions.map(([id, html]) => [id, html.replaceAll(handout, own)]));
}
