// A recap is a "previously": a few beats, each a sentence or two over the picture of where it happened. A game says
// what has happened and how much it weighs, from its state alone, so that Undo and Hold need no thought here.
import * as z from "zod";

export const beatSchema = z.object({
  /** Where it happened, as the TV called it. It may be blank. */
  title: z.string(),
  picture: z.string().nullable(),
  text: z.string(),
});
export type Beat = z.infer<typeof beatSchema>;

export interface Recap {
  /** The state of play: what is due, and what is hidden. */
  narrator: string[];
  /** Only what the players have been told or shown. There are none until the game has begun. */
  players: Beat[];
}

/** Picks one of several wordings, and a different one the next time that it is given the same key. */
export type Vary = (key: string, ...wordings: string[]) => string;

/** Something that a recap could tell. */
export interface Episode extends Omit<Beat, "text"> {
  /** From 0, for what only fills a short recap, to about 9 for a death. */
  weight: number;
  /** Whom it mentions. */
  who?: readonly string[];
  /** What sort of thing it is. One that is like another in the recap counts for less. */
  gist?: string;
  /** It is worded only once it has been chosen, so that no two in a row have one shape. */
  tell(vary: Vary): string;
}

const MOST_BEATS = 6;

/** What an episode loses for each one like it that is already to be told. */
const STALENESS = 3;

/** Everyone is mentioned once before anyone is twice. Of two that weigh the same, the later is fresher. */
function weightiest(episodes: readonly Episode[], room: number): Episode[] {
  const chosen: Episode[] = [];
  const worth = ({ weight, gist }: Episode): number =>
    weight - STALENESS * chosen.filter((each) => gist && each.gist === gist).length;
  const bringsIn = ({ who = [] }: Episode): boolean =>
    who.some((name) => !chosen.some((each) => each.who?.includes(name)));
  while (chosen.length < Math.min(room, episodes.length)) {
    const left = episodes.filter((each) => !chosen.includes(each));
    const pool = left.some(bringsIn) ? left.filter(bringsIn) : left;
    chosen.push(pool.reduce((best, each) => (worth(each) >= worth(best) ? each : best)));
  }
  return episodes.filter((episode) => chosen.includes(episode));
}

/** The episodes that there is room for, in the order given, and then the beats that say where play stopped. */
export function previously(episodes: readonly Episode[], ...leftOff: Beat[]): Beat[] {
  const asked: string[] = [];
  const vary: Vary = (key, ...wordings) => {
    const times = asked.filter((each) => each === key).length;
    asked.push(key);
    return wordings[times % wordings.length] ?? "";
  };
  const told = weightiest(episodes, MOST_BEATS - leftOff.length);
  return [...told.map(({ title, picture, tell }) => ({ title, picture, text: tell(vary) })), ...leftOff];
}
