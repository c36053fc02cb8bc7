import { capitalised } from "../../../util/english.js";
import { bearing } from "../content/compass.js";
import type { Query } from "../query.js";
import type { Character } from "../rules/character.js";

export interface Way {
  room: string;
  /** As the players know it, which names no room that they have not seen. */
  words: string;
  leads: "on" | "from elsewhere" | "to a shrine";
}

export function shrineWouldHelp({ content }: Query, room: string, { hp, most, blessings }: Character): boolean {
  return content.room(room).shrine && hp < most && !blessings.includes(room);
}

/** House: walking back through settled rooms is free. So every way that is left unexplored stays on offer. */
export function waysOf(query: Query): Way[] {
  const { state, content } = query;
  if (state.stage !== "delving" || state.peril) return [];
  const isSettled = (id: string): boolean => query.visitTo(id)?.isSettled ?? false;
  const behind = Object.keys(state.visits)
    .filter((id) => id !== state.room && isSettled(id))
    .reverse();
  const ways = new Map<string, Way>();
  for (const from of [state.room, ...behind]) {
    for (const room of content.neighbours(from).filter((id) => !isSettled(id) && !ways.has(id))) {
      const [here, there] = [content.room(from), content.room(room)];
      const heading = capitalised(bearing(here, there) ?? "");
      const isHere = from === state.room;
      const words = query.visitTo(room) ? `Back to ${there.name}` : isHere ? heading : `${heading} from ${here.name}`;
      ways.set(room, { room, words, leads: isHere ? "on" : "from elsewhere" });
    }
  }
  const shrines = behind
    .filter((room) => query.living.some(({ character }) => shrineWouldHelp(query, room, character)))
    .map((room): Way => ({ room, words: `Back to ${content.room(room).name}`, leads: "to a shrine" }));
  return [...ways.values(), ...shrines];
}
