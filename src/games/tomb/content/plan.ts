import { unknownWord } from "../../../util/english.js";
import type { Fault } from "../../../util/faults.js";
import { entryOf } from "../../../util/input.js";
import type { YamlDraft } from "../../../util/yaml.js";
import { bearing, neighboursOf, type Place } from "./compass.js";
import type { Manifest } from "./manifest.js";

/** What is wrong with a dungeon's map and its rooms' contents, as far as its adventure.yaml can be read. */
export function faultsInPlan({ draft, faultAt, isUnsure }: YamlDraft<Manifest>): Fault[] {
  const { rooms = {}, start, goal } = draft ?? {};
  const ids = Object.keys(rooms);
  const faults: Fault[] = [];
  const complain = (message: string, ...path: (string | number)[]): void => void faults.push(faultAt(path, message));
  let isWhole = !isUnsure("rooms");

  function isRoom(id: string | undefined, ...path: (string | number)[]): id is string {
    if (id !== undefined && ids.includes(id)) return true;
    if (id !== undefined && !isUnsure("rooms")) complain(unknownWord(id, "a room", ids), ...path);
    isWhole = false;
    return false;
  }
  function placeOf(id: string): Place | undefined {
    const { column, row } = entryOf(rooms, id) ?? {};
    return column && row ? { column, row } : undefined;
  }

  const taken = new Map<string, string>();
  for (const [id, room = {}] of Object.entries(rooms)) {
    const place = placeOf(id);
    const where = place && `column ${place.column}, row ${place.row}`;
    if (where && taken.has(where)) complain(`${taken.get(where)} is at ${where} too. Move one.`, "rooms", id, "column");
    if (where) taken.set(where, id);
    if (isUnsure("rooms", id, "ways")) isWhole = false;
    for (const [index, to] of (room.ways ?? []).entries()) {
      const path = ["rooms", id, "ways", index];
      const there = isRoom(to, ...path) && placeOf(to);
      if (to === id) complain("A way cannot lead to the room that it leaves. Take it out.", ...path);
      else if (place && there && !bearing(place, there))
        complain(`${to} is not next to ${id}. Put them side by side, or corner to corner.`, ...path);
    }
    if (room.monster && room.trap) complain("A room has a monster or a trap, not both. Move one.", "rooms", id, "trap");
    for (const [name, trick] of Object.entries(room.tricks ?? {})) {
      if (trick?.damage && !room.monster && !isUnsure("rooms", id, "monster"))
        complain(
          "There is no monster here to damage. Add one, or take this out.",
          "rooms",
          id,
          "tricks",
          name,
          "damage",
        );
    }
  }

  if (isRoom(goal, "goal") && !rooms[goal]?.monster && !isUnsure("rooms", goal, "monster"))
    complain(`The game is won by beating the monster in ${goal}, which has none. Give it one.`, "goal");
  if (!isRoom(start, "start") || !isWhole) return faults;
  // The game ends in the goal, so nobody goes on through it.
  const reached = new Set([start]);
  for (const id of reached) if (id !== goal) for (const next of neighboursOf(rooms, id)) reached.add(next);
  for (const id of ids.filter((each) => !reached.has(each)))
    complain(`No way leads from ${start} to ${id} before the game is won. Add it to a neighbour's ways.`, "rooms", id);
  return faults;
}
