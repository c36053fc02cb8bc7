import type { Chapter, FortressMap } from "../content/maps/map.js";

export type Legend = [sign: string, name: string][];

const NAMES = {
  hero: "You",
  start: "Start",
  orb: "The Orb",
  "orb-next": "Its next spot",
  "orb-spot": "Orb spot",
  gate: "Gate",
  stone: "Lore Stone",
  lock: "Lock",
  "lock-ready": "You have its stone",
  key: "Key",
  monster: "Monster",
  stairs: "Stairs",
  relic: "Relic",
  doomed: "Bram's target",
  rubble: "Destroyed",
  trap: "Trap",
  teleporter: "Teleporter",
  "orb-teleporter": "Orb teleporter",
  door: "Door",
  wall: "Wall",
  pit: "Crumbled",
  cross: "Blocked by an X",
  "bram-small": "Bram",
};

/** What play adds to the features that are drawn on the map. */
const IN_PLAY: Record<Chapter, (keyof typeof NAMES)[]> = {
  garden: ["orb", "orb-next", "doomed", "rubble"],
  crypt: ["lock-ready", "doomed", "rubble"],
  tower: ["cross"],
  chamber: ["cross", "bram-small"],
};

/** Every sign that this map can show. It stays the same through a chapter, so that the board above it keeps its size. */
export function legendOf({ chapter, spaces, doors, walls }: FortressMap): Legend {
  const signs = new Set<string>(["hero", "pit", ...IN_PLAY[chapter], ...spaces.map(({ feature }) => feature)]);
  if (doors.length > 0) signs.add("door");
  if (walls.length > 0) signs.add("wall");
  return Object.entries(NAMES).filter(([sign]) => signs.has(sign));
}
