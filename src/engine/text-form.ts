import { compact } from "../util/english.js";

/** What the TV or a board shows, in words, for a player who cannot see it. */
export interface TextForm {
  heading: string;
  /** Each is announced when it changes, so they are few and short. */
  news: string[];
  /** These are only there to be looked up. */
  lists: { heading: string; lines: string[] }[];
}

/** Lists with nothing in them are left out, so that no heading leads nowhere. */
export function textForm(heading: string, news: string[], lists: Record<string, string[]>): TextForm {
  const filled = Object.entries(lists).filter(([, lines]) => lines.length > 0);
  return { heading, news, lists: filled.map(([heading, lines]) => ({ heading, lines })) };
}

/** "2 north and 1 west". */
export function offsetInWords(east: number, south: number): string {
  const parts = compact(
    south !== 0 && `${Math.abs(south)} ${south > 0 ? "south" : "north"}`,
    east !== 0 && `${Math.abs(east)} ${east > 0 ? "east" : "west"}`,
  );
  return parts.join(" and ") || "here";
}
