import type { House } from "../content/house.js";

export const HOMECOMINGS = ["all", "some", "one"] as const;
export type Homecoming = (typeof HOMECOMINGS)[number];

export interface Haul {
  life: number;
  items: number;
  artefacts: number;
}

export function scoreOf({ life, items, artefacts }: Haul, { score }: House): number {
  return life + items * score.item + artefacts * score.artefact;
}

export function homecomingOf(survivors: number, party: number): Homecoming {
  if (survivors === party) return "all";
  return survivors === 1 ? "one" : "some";
}
