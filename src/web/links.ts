import { Refusal } from "../core/refusal.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { isSameSecret } from "./access.js";

export interface Links {
  console: string;
  handout: string;
  join: string;
  feed: string;
}

/** A player's link is the table's id and a secret. Nothing in it names the game. */
export function linksOf({ id, live: { links } }: Table): Links {
  const handout = `/tv/${id}-${links.handout}`;
  return { console: `/tables/${id}`, handout, join: `/join/${id}-${links.join}`, feed: `${handout}/feed` };
}

export function deadLink(): Refusal {
  return new Refusal("not-found", "This link does not lead to a table. Ask the Narrator for a new one.");
}

/** The table that a player's link opens. A wrong link is told nothing about why. */
export async function tableBehind(tables: Tables, link: string, kind: "handout" | "join"): Promise<Table> {
  const [id = "", secret = "", extra] = link.split("-");
  const table = await tables.get(id).catch(() => undefined);
  if (!table || extra !== undefined || !isSameSecret(secret, table.live.links[kind])) throw deadLink();
  return table;
}
