import { seatOf } from "../storage/format/attendance.js";
import type { Snapshot } from "../table/snapshot.js";
import type { Table } from "../table/table.js";
import type { Tables } from "../table/tables.js";
import { Refusal } from "../util/refusal.js";
import { isSameSecret } from "./access.js";

export interface Links {
  console: string;
  handout: string;
  join: string;
  feed: string;
}

/** Who is looking at a table, and by which secret they came. */
export type Viewer =
  | { screen: "console" }
  | { screen: "tv" | "join"; secret: string }
  | { screen: "seat"; secret: string; seat: string }
  /** The TV's screen, under a seat's link. */
  | { screen: "scene"; secret: string; seat: string };

export type PlayersScreen = Exclude<Viewer["screen"], "console">;

const LINKS = { tv: "handout", join: "join" } as const;

/** A player's link is the table's id and a secret. Nothing in it names the game. */
export function pathTo(screen: PlayersScreen, { id }: Snapshot, secret: string): string {
  return screen === "scene" ? `/seat/${id}-${secret}/scene` : `/${screen}/${id}-${secret}`;
}

export function linksOf(table: Snapshot): Links {
  const { links } = table.save;
  const handout = pathTo("tv", table, links.handout);
  return { console: `/tables/${table.id}`, handout, join: pathTo("join", table, links.join), feed: `${handout}/feed` };
}

const DEAD_LINK = "This link no longer works. Ask the Narrator for a new one, or scan the join code again.";

export function deadLink(): Refusal {
  return new Refusal("not-found", DEAD_LINK);
}

/** A link that opens nothing, and so may be a guess. */
export class WrongLink extends Refusal {
  constructor(readonly link: string) {
    super("not-found", DEAD_LINK);
  }
}

function viewerBy({ save }: Snapshot, screen: PlayersScreen, secret: string): Viewer | undefined {
  if (screen === "tv" || screen === "join") {
    return isSameSecret(secret, save.links[LINKS[screen]]) ? { screen, secret } : undefined;
  }
  const [seat] = Object.entries(save.seats).find(([, each]) => each.secret && isSameSecret(secret, each.secret)) ?? [];
  return seat === undefined ? undefined : { screen, secret, seat };
}

/** False once a link has been revoked. Its holder has shown the secret, so a plain comparison is safe. */
export function isLinkValid({ save }: Snapshot, viewer: Viewer): boolean {
  if (viewer.screen === "console") return true;
  if ("seat" in viewer) return viewer.secret === seatOf(save, viewer.seat).secret;
  return viewer.secret === save.links[LINKS[viewer.screen]];
}

/** The table that a player's link opens. A wrong link is told nothing about why. */
export async function follow<Screen extends PlayersScreen>(
  tables: Tables,
  screen: Screen,
  link: string,
): Promise<{ table: Table; viewer: Viewer & { screen: Screen } }> {
  const [id = "", secret = "", extra] = link.split("-");
  const table = await tables.get(id).catch(() => undefined);
  const viewer = table && extra === undefined && viewerBy(table, screen, secret);
  if (!table || !viewer) throw new WrongLink(link);
  return { table, viewer: viewer as Viewer & { screen: Screen } };
}
