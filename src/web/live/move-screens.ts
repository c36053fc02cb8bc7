import { isTaken, seatOf, withSeat } from "../../storage/format/attendance.js";
import type { Table } from "../../table/table.js";
import type { Tables } from "../../table/tables.js";
import { updateDesk } from "../../table/update-desk.js";
import { isSameName } from "../../util/english.js";
import { hashOf } from "../../util/hash.js";
import { pathTo, type Viewer } from "../links.js";

// When one game follows another, each screen of the old table moves to the new one: at once if it is open, and
// otherwise when it next connects. So a phone that was asleep catches up, and one that has gone home takes no seat.

/** The old table keeps the new one's links as they are now, so that revoking one there also ends the forwarding. */
export function markFollowed(from: Table, to: Table): Promise<void> {
  return from.amend(() => ({ ...from.save, next: { id: to.id, links: to.save.links } }));
}

/** Seats a phone under the same name, and gives the secret of its new link. It does so only once. */
async function moveSeat(from: Table, to: Table, id: string, mayJoin: boolean): Promise<string | undefined> {
  const { secret: old, device, movedOn } = seatOf(from.save, id);
  const secret = hashOf(`${old} ${to.id}`);
  if (movedOn) return secret;
  const name = from.game.seating.seats(from.state).find((seat) => seat.id === id)?.name ?? "";
  const seat = to.game.seating.seats(to.state).find((each) => isSameName(each.name, name));
  if (!seat || !mayJoin) return undefined;
  // Two tabs on one phone may both be on their way, and a device that played two seats plays both again.
  if (seatOf(to.save, seat.id).secret !== secret) {
    if (isTaken(to.save, seat.id)) return undefined;
    await to.claim(seat.id, { device, secret, claim: secret, mayShare: true });
  }
  if (from.save.desk.host === id && from.isUnnarrated === to.isUnnarrated) await updateDesk(to, { host: seat.id });
  await from.amend(() => withSeat(from.save, id, { movedOn: true }));
  return secret;
}

/** Where a screen of a finished table goes next. A phone whose name is not in the new game goes to join it. */
export async function linkAtNextTable(tables: Tables, from: Table, viewer: Viewer): Promise<string | undefined> {
  const { next } = from.save;
  const to = next && viewer.screen !== "console" && (await tables.get(next.id).catch(() => undefined));
  if (!next || !to) return undefined;
  if (viewer.screen === "tv") return pathTo("tv", to, next.links.handout);
  const mayJoin = to.save.links.join === next.links.join;
  const secret = viewer.screen === "seat" && (await moveSeat(from, to, viewer.seat, mayJoin));
  if (secret) return pathTo("seat", to, secret);
  return mayJoin ? pathTo("join", to, next.links.join) : undefined;
}
