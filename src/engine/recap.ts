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
  /** It is worded only once it has been chosen, so that no two in a row have one shape. */
  tell(vary: Vary): string;
}

const MOST_BEATS = 6;

/** Everyone's best episode comes before anyone's second. Of two that weigh the same, the later is fresher. */
function weightiest(episodes: readonly Episode[], room: number): Episode[] {
  const ranked = episodes.toReversed().sort((one, other) => other.weight - one.weight);
  const mentioned = new Set<string>();
  const firsts = ranked.filter(({ who = [] }) => {
    const before = mentioned.size;
    for (const name of who) mentioned.add(name);
    return mentioned.size > before;
  });
  const chosen = [...new Set([...firsts, ...ranked])].slice(0, room);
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
