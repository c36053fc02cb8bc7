import type { Terrain } from "./terrain.js";

/** Every space that some run of rolls could lead to, with no relic. A door counts as open, since any die opens it. */
export function reachFrom(terrain: Terrain, start: number, isOpen: (space: number) => boolean): Set<number> {
  const reach = new Set([start, ...terrain.holding("orb-teleporter").filter(isOpen)]);
  for (const space of reach) {
    const { feature } = terrain.on(space);
    if (feature === "stairs") continue;
    const twin = feature === "teleporter" ? terrain.twinOf(space) : undefined;
    if (twin !== undefined && isOpen(twin)) reach.add(twin);
    for (const { beyond, barrier } of terrain.sidesOf(space))
      if (barrier !== "wall" && isOpen(beyond)) reach.add(beyond);
  }
  return reach;
}
