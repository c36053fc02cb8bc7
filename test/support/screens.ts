import { newAttendance } from "../../src/storage/format/attendance.js";
import { Store } from "../../src/storage/store.js";
import { Table } from "../../src/table/table.js";
import { writeHere } from "../../src/util/fs/durable.js";
import { screenFor } from "../../src/web/render/screens.js";

export const CONSOLE = { screen: "console" };
export const TV = { screen: "tv" };
export const JOIN = { screen: "join" };
export const seatViewer = (seat) => ({ screen: "seat", seat });

const EMPTY_ROOM = { network: { origin: "http://127.0.0.1:1", lan: false, addresses: [] }, present: [] };

/** All that is put in a viewer's page, and all that their pushes are made from. */
export function screenOf(table, viewer) {
  return screenFor(table, viewer, EMPTY_ROOM);
}

/** A table that is only looked at, so its store is never read or written, and no edition is ever lost. */
export function unsavedTable(game, library, save) {
  const whole = { ...library, inPlay: library, isLost: () => false };
  return new Table(
    { id: "t", game, library: whole, store: new Store("unsaved", writeHere) },
    { ...newAttendance(), ...save },
  );
}
