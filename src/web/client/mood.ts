import { one } from "./dom.js";

export interface Mood {
  isOn: boolean;
  volume: number;
  screen: "tv" | "console";
  mix: string[];
  motion: string[];
}

const query = new URLSearchParams(location.search);

/** This page is the TV, the console's small copy of it, or the one beside a player's hand. */
export const COPY_OF: "tv" | "console" | "seat" = query.has("seat") ? "seat" : query.has("copy") ? "console" : "tv";

export function moodNow(): Mood {
  return JSON.parse(one("[data-mood]")?.dataset.mood ?? "") as Mood;
}

export function wantsLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
