import type { House } from "../content/house.js";
import { CHAPTERS, type Chapter } from "../content/maps/map.js";
import type { Terrain } from "../content/maps/terrain.js";
import { GROUND, type Position, RELICS } from "./position.js";

type Kept = Pick<Position, "doom" | "hasOrb" | "stones" | "monsters" | "crosses" | "relics">;

export function chapterAfter(chapter: Chapter): Chapter | undefined {
  return CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
}

export function emptyHanded(chapter: Chapter): Kept {
  return { doom: 1, hasOrb: chapter !== "garden", stones: [], monsters: 0, crosses: [], relics: [] };
}

function strengthOf({ base, monster, stone }: House["bram"], { monsters, stones }: Kept): number {
  return Math.max(1, base + monster * monsters + stone * stones.length);
}

/** What each side would start the last fight with. */
export function lastFight(house: House, kept: Kept): Pick<Position, "bram" | "fortitude"> {
  return { bram: strengthOf(house.bram, kept), fortitude: strengthOf(house.hero, kept) };
}

/** A chapter's first position: a fresh Terror track, every relic refreshed, and its own cards added to the deck. */
export function opening(terrain: Terrain, house: House, kept: Kept): Position {
  const { chapter } = terrain.map;
  const { doom, hasOrb, stones, monsters, crosses, relics } = kept;
  const isChamber = chapter === "chamber";
  const [start = null, ...otherStarts] = terrain.holding("start");
  const hasJoined = (joins: Chapter): boolean => CHAPTERS.indexOf(joins) <= CHAPTERS.indexOf(chapter);
  return {
    ...{ chapter, round: 1, doom, terror: 0, at: otherStarts.length === 0 ? start : null },
    ground: terrain.everywhere
      .map((space) => (isChamber && crosses.includes(space) ? GROUND.rubble : GROUND.whole))
      .join(""),
    ...{ openDoors: [], owesJump: false, dice: [], activated: 0, stride: null },
    ...{ hasOrb, stones, openLocks: [], keys: 0, monsters, crosses },
    ...(isChamber ? lastFight(house, kept) : { bram: 0, fortitude: 0 }),
    relics: relics.map(({ id }) => ({ id, isSpent: false })),
    deck: RELICS.filter((id) => hasJoined(house.relics[id].joins) && !relics.some((held) => held.id === id)),
    ...{ toDraw: 0, declared: [], isGloved: false, wielding: null, beganHemmedIn: false, fate: null },
  };
}
