import { arrange } from "../table/arranging.js";
import { claim } from "../table/seating.js";
import type { Table } from "../table/table.js";
import { linksOf, pathTo, type Viewer } from "./links.js";

/** Seats these phones at the next table under the same names. Gives their links, by their old seats. */
async function seatsAt(from: Table, to: Table, present: readonly string[]): Promise<Map<string, string>> {
  const links = new Map<string, string>();
  const free = to.game.seats(to.state);
  for (const { id, name } of from.game.seats(from.state).filter((seat) => present.includes(seat.id))) {
    const place = free.findIndex((seat) => seat.name === name);
    const [seat] = place < 0 ? [] : free.splice(place, 1);
    if (!seat) continue;
    links.set(id, pathTo("seat", to, await claim(to, seat.id)));
    if (from.live.desk.host === id) await arrange(to, { host: seat.id });
  }
  return links;
}

/** Where each viewer of a finished table goes next. A phone whose name is not in the new game goes to join it. */
export async function followersOf(from: Table, to: Table, viewers: readonly Viewer[]): Promise<(string | undefined)[]> {
  const seats = await seatsAt(
    from,
    to,
    viewers.flatMap((viewer) => (viewer.screen === "seat" ? [viewer.seat] : [])),
  );
  const { handout, join } = linksOf(to);
  return viewers.map((viewer) =>
    viewer.screen === "seat"
      ? (seats.get(viewer.seat) ?? join)
      : { console: undefined, tv: handout, join }[viewer.screen],
  );
}
